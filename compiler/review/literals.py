"""Generated text may bring in nothing that an agent could run, open or fetch."""

import re
from collections.abc import Iterable

from compiler.terminal import printable

# Load-time commands, substitutions, imports, images, HTML, fences, and text that would start a block.
_ACTIVE = re.compile(r"![`\[]|\$[\w{(]|(?<![^\s(])@\S|<[\w/!?]|&#?\w+;|```|~~~|^(?:[#>|*+-]+|\d+[.)])\s")
_CODE = re.compile(r"`+([^`]+)`+")
_TOKEN = re.compile(r"[^\s`\"'“”‘’()\[\],]+")
_SHAPED = re.compile(r"[/\\|&;=~]|\w[.:]\w|^\.\w|^--?[a-z]|\d", re.IGNORECASE)
_RUN = re.compile(r"\b(?:run|execute|invoke|install|launch)\s+([\w-]+)", re.IGNORECASE)
_PROGRAMS = re.compile(
    r"\b(?:apt|bash|brew|cargo|chmod|chown|curl|dd|docker|eval|gh|git|kubectl|mv|nc|np[mx]|pipx?|pnpm|powershell"
    r"|rm|rsync|scp|sh|ssh|sudo|uvx?|wget|yarn|zsh)\b",
    re.IGNORECASE,
)
_PROSE = {"a", "an", "the", "it", "them", "all", "any", "only", "each", "and", "or", "and/or", "e.g", "i.e"}


def novelty(text: str, originals: Iterable[str]) -> str:
    """Why the text may not stand for the originals; empty if it may."""
    if printable(text) != text or "\n" in text or _ACTIVE.search(_CODE.sub("`code`", text)):
        return "it is not one line of plain text"
    named = (word.casefold() for word in (*_RUN.findall(text), *_PROGRAMS.findall(text)))
    added = _absent([*_literals(text), *named], "\n".join(originals))
    return f"it adds {added!r}, which no original has" if added else ""


def dropped(text: str, originals: Iterable[str]) -> str:
    lost = _absent(_literals("\n".join(originals)), text)
    return f"it leaves out {lost!r}" if lost else ""


def _literals(text: str) -> list[str]:
    return [*_CODE.findall(text), *(token for token in _tokens(text) if _SHAPED.search(token))]


def _absent(literals: Iterable[str], text: str) -> str:
    """Only a whole literal counts: `rm -rf /` is not in `rm -rf /tmp/out`."""
    known = {*_CODE.findall(text), *_tokens(text), *re.findall(r"[\w-]+", text.casefold()), *_PROSE}
    return next((literal for literal in literals if literal not in known), "")


def _tokens(text: str) -> list[str]:
    return [token.rstrip(".:;!?*").lstrip("*") for token in _TOKEN.findall(text)]
