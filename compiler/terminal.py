"""Terminal output in which users' text stays text."""

import os
import re
import sys
from typing import Literal, TextIO

Style = Literal["bold", "dim", "red", "green", "yellow", "cyan"]
_CODES: dict[Style, str] = {
    "bold": "1",
    "dim": "2",
    "red": "1;31",
    "green": "1;32",
    "yellow": "1;33",
    "cyan": "36",
}
# Control characters move the cursor, and bidirectional overrides reorder what is shown.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str, width: int = 160) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= width else flat[: width - 1].rstrip() + "…"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def say(*parts: str | tuple[Style, str], to: TextIO | None = None) -> None:
    """Print one line. A part is plain text or (style, text)."""
    stream = to or sys.stdout
    coloured = stream.isatty() and not os.environ.get("NO_COLOR")
    shown = []
    for part in parts:
        text = printable(part if isinstance(part, str) else part[1])
        shown.append(
            f"\x1b[{_CODES[part[0]]}m{text}\x1b[0m" if coloured and isinstance(part, tuple) else text
        )
    print("".join(shown), file=stream)


def log(*parts: str | tuple[Style, str]) -> None:
    say(*parts, to=sys.stderr)
