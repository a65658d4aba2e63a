"""Fenced blocks: a sample is no rule, but a mandated template and a command in a procedure are."""

import re
from collections.abc import Iterator

from compiler.ir.directives import Origin
from compiler.parse.drafts import Draft
from compiler.parse.outline import Node
from compiler.parse.setting import Setting
from grammar.catalogue import Catalogue
from grammar.frames import frame_of
from grammar.meaning import Meaning, read_meaning
from grammar.sentence import Sentence
from solver.terms import Act, Choice, Claim

MAX_LINES = 40
_SHELLS = frozenset({"bash", "sh", "shell", "zsh", "console"})
_TEXTS = frozenset({"", "markdown", "md", "text", "txt", "plaintext"})
_LINE = re.compile(r"^[ \t>]*(?:\$ )?(\S[^\n]*)", re.M)
_FORM = re.compile(r"\b(?:template|format|structure|header|skeleton|layout|convention|pattern)\b")
_MANDATE = re.compile(
    r"\b(?:must|exact(?:ly)?|always|required|follows?|use th(?:is|e following)|mandatory)\b", re.I
)
_WARNED = re.compile(r"❌|#.*\b(?:bad|wrong|never|don't|do not|avoid)\b", re.I)
# The arguments of these are only text.
_MENTIONING = re.compile(r"(?:e?grep|rg|ag|sed|awk|find|echo|printf|ls|cat|which|command|test|if)\b")
_SECTION = re.compile(r"^[ \t]*(?:#{1,4} +([^\n]+)|\*\*([^*\n]+):\*\*)", re.M)
_PLACEHOLDER = re.compile(r"\[[^\]]*\]|\{[^}]*\}|<[^>]*>|[^\w ]|\d")
_ARTIFACTS = {
    "implementation plan": r"(?:implementation )?plans?",
    "pull request description": r"(?:pr|pull request)(?: description| body)?s?",
    "code review": r"(?:code |pr )?review(?: report| comment| output)?s?",
    "bug report": r"bug reports?",
    "decision record": r"adrs?|(?:architecture )?decision records?",
    "changelog": r"changelogs?|release notes",
    "README": r"readme",
    "specification": r"specs?|specifications?|prds?",
    "postmortem": r"post-?mortems?",
}
# A word before the artifact makes it another artifact: a test plan is not an implementation plan.
_FREE = r"(?:^|\b(?:the|a|an|every|each|this|your|for|create|writing|write|draft) )"
_NAMED = {name: re.compile(rf"{_FREE}(?:{words})\b") for name, words in _ARTIFACTS.items()}


def read_fence(node: Node, setting: Setting, catalogue: Catalogue) -> Iterator[Draft]:
    """Lines of the block that take a stance on a catalogued decision."""
    title = frame_of(setting.context.near[0]).words if setting.context.near else ""
    lines = list(_LINE.finditer(node.text))[1:MAX_LINES]
    shell = node.detail in _SHELLS
    form = node.detail in _TEXTS and bool(_FORM.search(title)) and len(lines) < 9
    if not (shell or form) or setting.frame not in ("", "sample", "detail") or _WARNED.search(node.text):
        return
    in_step = setting.step or any(above.place == "step" for above in node.lineage())
    in_step = in_step or any(heading[:1].isdigit() for heading in node.headings[-1:])
    binding = setting.frame != "sample" and (form or in_step)
    for line in lines:
        command = line.group(1).partition(" # ")[0].replace("`", "").rstrip()
        if len(command) < 3 or command[0] in "#~" or _MENTIONING.match(command):
            continue
        sentence = Sentence(f"{'Run' if shell else 'Use'} `{command[:200]}`")
        found = read_meaning(sentence, setting.context, catalogue, generic=False)
        # To run a command is to do what it does. It forbids nothing, and repeats no rule.
        claims: list[Claim] = [
            claim.model_copy(update={"implied": True})
            for claim in found.claims
            if (isinstance(claim, Choice) or (isinstance(claim, Act) and claim.required))
            and (shell or claim.sure)
        ]
        if claims:
            start = node.start + line.start(1)
            meaning = Meaning(claims=claims, type=found.type)
            origin: Origin = "template" if binding else "example"
            yield Draft(node, start, start + len(line.group(1).rstrip()), setting, meaning, "code", origin)


def template_claim(node: Node, setting: Setting, source: str) -> Choice | None:
    """The layout that a block lays down for one kind of document."""
    titles = [frame_of(text).words for text in setting.context.near[:2]]
    if node.detail not in _TEXTS or setting.frame not in ("", "detail") or not any(map(_FORM.search, titles)):
        return None
    found = (" ".join(_PLACEHOLDER.sub("", a or b).lower().split()) for a, b in _SECTION.findall(node.text))
    sections = list(dict.fromkeys(filter(None, found)))
    whole = re.match(r"(?:the )?(?:output|report|response) (?:format|template)|template$", titles[-1])
    for text in (*titles, *[source.replace("-", " ")] * bool(whole)):
        for artifact, pattern in _NAMED.items():
            if len(sections) > 1 and pattern.search(text):
                mandated = any(map(_MANDATE.search, setting.context.near[:2]))
                return Choice(
                    decision=f"template:template of the {artifact}",
                    allowed=(" / ".join(sections[:8]),),
                    sure=mandated or text in titles,
                )
    return None


def attach_template(claim: Choice, setting: Setting, anchor: Node, drafts: list[Draft]) -> None:
    """The line that introduces a template stands for it."""
    draft = next((draft for draft in reversed(drafts) if draft.node is anchor), None)
    if draft is None:
        draft = Draft(anchor, anchor.start, anchor.end, setting, Meaning(), anchor.place)
        drafts.append(draft)
    draft.origin, draft.standalone = "template", False
    draft.meaning.claims.append(claim)
    draft.meaning.type, draft.meaning.complete = "format", False
