"""A layout that is laid down for one kind of document: as a fence, as a list of sections, or as headings."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from compiler.parse.drafts import Draft
from compiler.parse.outline import Node, plain_title
from compiler.parse.setting import Setting, Surroundings
from grammar.frames import frame_of
from grammar.meaning import Meaning
from solver.terms import Choice

TEXT_FENCES = frozenset({"", "markdown", "md", "text", "txt", "plaintext"})
FORM = re.compile(r"\b(?:template|format|structure|header|skeleton|layout|schema|outline|sections)\b")
_MANDATE = re.compile(
    r"\b(?:must|exact(?:ly)?|always|required|follows?|use th(?:is|e following)|mandatory)\b", re.I
)
_SECTION = re.compile(r"^[ \t]*(?:#{1,4} +([^\n]+)|\*\*([^*\n]+):\*\*)", re.M)
_PLACEHOLDER = re.compile(r"\[[^\]]*\]|\{[^}]*\}|<[^>]*>|[^\w ]|\d")
# These say that a layout follows, and leave it to the source's name to say of what.
_UNNAMED = re.compile(
    r"^(?:the |required )?(?:(?:output|report|document) (?:format|template|structure)|template)$"
)
_INTRODUCING = re.compile(r"\b(?:following|these|this(?: exact)?) (?:sections|structure|template)\b")
_ARTIFACTS = {
    "implementation plan": r"(?:implementation )?plans?",
    "pull request description": r"(?:pr|pull request) (?:description|body|template)s?",
    "code review": r"(?:code |pr )?review(?: report| comment| output)?s?",
    "bug report": r"bug reports?",
    "decision record": r"adrs?|(?:architectur(?:e|al) )?decision records?",
    "changelog": r"changelogs?|release notes",
    "README": r"readme",
    "requirements document": r"prds?|product requirements? documents?",
    "specification": r"specs?|specifications?",
    "postmortem": r"post-?mortems?",
}
# A word before the artifact makes it another artifact: a test plan is not an implementation plan.
_FREE = r"(?:^|\b(?:the|a|an|every|each|this|your|for|create|writing|write|draft|strict|standard) )"
_NAMED = {name: re.compile(rf"{_FREE}(?:{words})\b") for name, words in _ARTIFACTS.items()}
_MAX_SECTIONS = 8
_REACH = 200


def add_templates(nodes: list[Node], surroundings: Surroundings, source: str, drafts: list[Draft]) -> None:
    """The heading or the line that introduces a template stands for it."""
    last = {draft.node: draft for draft in drafts}
    for position, node in enumerate(nodes):
        if node.kind != "heading" and not (node.kind == "text" and node.text.rstrip("*_").endswith(":")):
            continue
        title, setting = frame_of(node.text), surroundings.of(node)
        if (
            not FORM.search(title.words)
            or title.kind not in ("", "conditional")
            or setting.frame not in ("", "detail")
        ):
            continue
        found = (
            " ".join(_PLACEHOLDER.sub("", text).lower().split()) for text in _sections(node, nodes, position)
        )
        sections = list(dict.fromkeys(filter(None, found)))[:_MAX_SECTIONS]
        if len(sections) > 1 and (claim := _claim(node, setting, source, sections)):
            if node not in last:
                drafts.append(
                    last.setdefault(node, Draft(node, node.start, node.end, setting, Meaning(), node.place))
                )
            draft = last[node]
            draft.origin, draft.standalone = "template", False
            draft.meaning.claims.append(claim)
            draft.meaning.type, draft.meaning.complete = "format", False


def _sections(node: Node, nodes: list[Node], position: int) -> Iterator[str]:
    own = (*node.headings, plain_title(node.text)) if node.kind == "heading" else node.headings
    following = nodes[position + 1 : position + _REACH]
    below = list(takewhile(lambda other: other.headings[: len(own)] == own, following))
    fences = [other for other in islice(below, 2) if other.kind == "fence" and other.parent in (None, node)]
    items = [other for other in node.introduces if other.listed]
    if fences:
        text = fences[0].text if fences[0].detail in TEXT_FENCES else ""
        yield from (heading or label for heading, label in _SECTION.findall(text))
    elif items:
        yield from (" ".join(item.text.partition(":")[0].split()[:4]) for item in items)
    elif below and any(other.kind == "heading" for other in below[:2]):
        yield from (other.text for other in below if other.kind == "heading" and other.headings == own)


def _claim(node: Node, setting: Setting, source: str, sections: list[str]) -> Choice | None:
    title = frame_of(node.text).words
    texts = [title]
    if _UNNAMED.match(title) or _INTRODUCING.search(title):
        texts += [*(frame_of(text).words for text in setting.context.near[:1]), *_tails(source)]
    for text in texts:
        for artifact, pattern in _NAMED.items():
            if pattern.search(text):
                sure = bool(_MANDATE.search(node.text))
                return Choice(
                    decision=f"template:template of the {artifact}",
                    allowed=(" / ".join(sections),),
                    sure=sure,
                )
    return None


def _tails(source: str) -> list[str]:
    """A name such as "breakdown-feature-prd" ends in what it makes."""
    words = source.lower().split("-")
    return [" ".join(words), *[words[-1]] * (words[-1] not in ("plan", "spec", "review", "specification"))]
