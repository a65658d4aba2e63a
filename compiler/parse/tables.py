"""The directives in a table row. Its header says whether a cell is a rule, a ban or a description."""

import re
from collections.abc import Iterator
from dataclasses import replace

from compiler.parse.drafts import Draft
from compiler.parse.outline import Node, plain_title
from compiler.parse.setting import Setting
from grammar.catalogue import Catalogue
from grammar.conditions import free_condition
from grammar.meaning import read_meaning
from grammar.sentence import Sentence

_CELL = re.compile(r"(?:\\.|[^|\\])+")
_BANS = re.compile(
    r"\W*(?:❌.*|don['’]?t|do not|avoid|never|bad|wrong|instead of"
    r"|anti-?patterns?|forbidden|banned)$",
    re.I,
)
_RULES = re.compile(
    r"\W*(?:✅.*|do|use|use instead|prefer|good|rules?|conventions?|(?:naming|case) ?\w*|style|standard"
    r"|requirement|guideline|limit|max\w*|value|choice|technology|tool|format|policy)$",
    re.I,
)
_SITUATIONS = re.compile(
    r"excuse|thought|symptom|problem|mistake|error|issue|situation|scenario|when|if\b|case$|need|task|goal|option",
    re.I,
)


def _cells(line: str) -> list[tuple[int, str]]:
    return [(m.end() - len(m.group().lstrip()), m.group().strip()) for m in _CELL.finditer(line.strip())]


def read_row(node: Node, setting: Setting, catalogue: Catalogue) -> Iterator[Draft]:
    headers = [plain_title(title) for _, title in _cells(node.detail)]
    cells = _cells(node.text)
    if setting.frame in ("inert", "sample") or not cells or not headers:
        return
    subject = plain_title(cells[0][1])
    context = replace(setting.context, near=(subject, " ".join(headers), *setting.context.near))
    keyed = not (_BANS.match(headers[0]) or _RULES.match(headers[0]))
    for column, (header, (offset, text)) in enumerate(zip(headers, cells, strict=False)):
        bans, rules = bool(_BANS.match(header)), bool(_RULES.match(header))
        if not text or not (bans or rules or (column and text[0].isupper() and " " in text)):
            continue
        sentence = Sentence(text, inverted=bans)
        orders = sentence.clauses[0].mood in ("order", "modal")
        if not (bans or rules or (orders and len(sentence.words) > 3)):
            continue
        situated = keyed and bool(_SITUATIONS.search(headers[0]))
        if keyed and rules and not orders and not situated:
            sentence = Sentence(f"{subject}: {text}")
        meaning = read_meaning(sentence, context, catalogue, generic=bans)
        draft = Draft(
            node,
            node.start + offset,
            node.start + offset + len(text),
            setting,
            meaning,
            "table",
            inverted=bans,
        )
        if keyed and (situated or bans or orders):
            meaning.limits.append(free_condition(subject, inherited=True))
            meaning.uncertain = True
        if setting.frame == "menu" or not (bans or rules):
            draft.drop_claims()
        elif not meaning.complete:
            draft.doubt()
        meaning.complete = False
        if meaning.claims or orders or bans:
            yield draft
