"""Fenced blocks: a sample is no rule, but a mandated format and a command in a procedure are."""

import re
from collections.abc import Iterator

from compiler.ir.directives import Origin
from compiler.parse.drafts import Draft
from compiler.parse.outline import Node
from compiler.parse.setting import Setting
from compiler.parse.templates import TEXT_FENCES
from grammar.catalogue import Catalogue
from grammar.frames import frame_of
from grammar.meaning import Meaning, read_meaning
from grammar.sentence import Sentence
from solver.terms import Act, Choice, Claim

MAX_LINES = 40
_SHELLS = frozenset({"bash", "sh", "shell", "zsh", "console"})
_LINE = re.compile(r"^[ \t>]*(?:\$ )?(\S[^\n]*)", re.M)
_FORM = re.compile(
    r"\b(?:template|format|structure|header|skeleton|layout|convention|pattern|specification)\b"
)
_WARNED = re.compile(r"❌|#.*\b(?:bad|wrong|never|don't|do not|avoid)\b", re.I)
# The arguments of these are only text.
_MENTIONING = re.compile(r"(?:e?grep|rg|ag|sed|awk|find|echo|printf|ls|cat|which|command|test|if)\b")


def read_fence(node: Node, setting: Setting, catalogue: Catalogue) -> Iterator[Draft]:
    """Lines of the block that take a stance on a catalogued decision."""
    title = frame_of(setting.context.near[0]).words if setting.context.near else ""
    lines = list(_LINE.finditer(node.text))[1:MAX_LINES]
    shell = node.detail in _SHELLS
    form = node.detail in TEXT_FENCES and bool(_FORM.search(title)) and len(lines) < 9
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
