"""What a heading or a lead-in does to the items below it, from `frames.yaml`."""

import re
from functools import lru_cache
from typing import NamedTuple

from grammar.lexicon import data_file, load_yaml


def _compile(pattern: str) -> re.Pattern[str]:
    # A line break in the YAML file arrives as a space after "|" or before "(".
    return re.compile(pattern.replace("| ", "|").replace(") ( ", ")( "))


_DATA = load_yaml(data_file("frames.yaml"))
_FRAMES = {name: _compile(pattern) for name, pattern in _DATA["frames"].items()}
_MARKS = [_compile(_DATA[name]) for name in ("softening", "step", "procedure", "stack", "guarding")]
_DECORATION = re.compile(r"[*_`]|\([^()]*\)|^[^\w❌🚫⛔]*(?:\d[\d.)]* )?")


class Frame(NamedTuple):
    kind: str
    """A name from `frames.yaml`, or empty when the items mean what they say."""
    words: str
    soft: bool
    step: bool
    procedure: bool
    stack: bool
    guarding: bool


@lru_cache(maxsize=1 << 12)
def frame_of(title: str) -> Frame:
    last = re.split(r"(?<=[a-z]{2})[.!?]\s+", title[-300:].strip())[-1]
    words = " ".join(_DECORATION.sub("", last.lower().replace("’", "'")).split()).strip(" :.!-—")
    kind = next((name for name, pattern in _FRAMES.items() if pattern.search(words)), "")
    if kind == "banning" and _FRAMES["warning"].search(words) and len(words.split()) < 6:
        kind = "warning"
    if kind in ("banning", "shaming") and re.search(r"\b(do'?s?|practices|patterns) (and|&|vs|/) ", words):
        kind = "warning"
    return Frame(kind, words, *(bool(mark.search(words)) for mark in _MARKS))
