"""The directives in a table row. Its header says whether a cell is a rule, a ban or a description."""

import re
from collections.abc import Iterator
from dataclasses import replace

from compiler.parse.drafts import Draft
from compiler.parse.outline import Node, plain_title
from compiler.parse.setting import Setting
from grammar.catalogue import Catalogue
from grammar.conditions import case_condition, free_condition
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
_CLAUSES = re.compile(r"when|if\b|condition", re.I)
_ACTIONS = re.compile(r"action|operation|command|activity", re.I)
_PERMISSIONS = re.compile(r"allowed|permitted|policy|\bok\b|\bmay\b", re.I)
_NEVER = re.compile(r"\W*(?:never|forbidden|prohibited|banned|denied|not (?:allowed|permitted))\b", re.I)
_NO = re.compile(r"\W*no\W*$|[❌🚫⛔✗]", re.I)
_ON_CONSENT = re.compile(
    r"\W*(?:(?:always )?(?:ask|confirm)(?: \w+){0,2}\W*$|(?:approval|confirmation) (?:required|needed)"
    r"|(?:only|with|after|requires?|needs?)\b.{0,30}\b(?:ask|approv|confirm|permission|consent|request))",
    re.I,
)


def _cells(line: str) -> list[tuple[int, str]]:
    return [(m.end() - len(m.group().lstrip()), m.group().strip()) for m in _CELL.finditer(line.strip())]


def _read_ruling(headers: list[str], cells: list[tuple[int, str]]) -> tuple[Sentence, int] | None:
    """ "Force push | Never" as a sentence, and where its last cell ends."""
    act = cells[0][1]
    for header, (offset, text) in zip(headers[1:], cells[1:], strict=False):
        permits = _PERMISSIONS.search(header)
        if not (permits or _ACTIONS.search(headers[0])):
            continue
        if _ON_CONSENT.match(text) or (_NEVER.match(text) and "without" in text):
            return Sentence(f"{act} unless asked", inverted=True), offset + len(text)
        if (_NEVER.match(text) and len(text.split()) < 4) or (permits and _NO.match(text)):
            return Sentence(act, inverted=True), offset + len(text)
    return None


def read_row(node: Node, setting: Setting, catalogue: Catalogue) -> Iterator[Draft]:
    headers = [plain_title(title) for _, title in _cells(node.detail)]
    cells = _cells(node.text)
    if setting.frame in ("inert", "sample") or not cells or not headers:
        return
    subject = plain_title(cells[0][1])
    context = replace(setting.context, near=(subject, " ".join(headers), *setting.context.near))
    if ruling := _read_ruling(headers, cells):
        sentence, end = ruling
        meaning = read_meaning(sentence, context, catalogue)
        draft = Draft(node, node.start + cells[0][0], node.start + end, setting, meaning, "table")
        if not meaning.complete:
            draft.doubt()
        meaning.complete = False
        yield draft
        return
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
        limited = keyed and (situated or bans or orders)
        if limited and rules:
            # In "Package manager | Use npm" the first cell only names the decision.
            whole = read_meaning(Sentence(f"{subject}: {text}"), context, catalogue, generic=False)
            meaning, limited = (whole, False) if whole.complete else (meaning, True)
        draft = Draft(
            node,
            node.start + offset,
            node.start + offset + len(text),
            setting,
            meaning,
            "table",
            inverted=bans,
        )
        if limited:
            is_clause = _CLAUSES.match(headers[0])
            meaning.limits.append(
                free_condition(subject, inherited=True) if is_clause else case_condition(subject)
            )
            meaning.uncertain = True
        if setting.frame == "menu" or not (bans or rules):
            draft.drop_claims()
        elif not meaning.complete:
            draft.doubt()
        meaning.complete = False
        if meaning.claims or orders or bans:
            yield draft
