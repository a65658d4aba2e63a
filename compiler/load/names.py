"""Names that are valid for a skill and safe as a folder."""

import re
import unicodedata

MAX_NAME_LENGTH = 64


def slug(text: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower())
    return "-".join(words)[:MAX_NAME_LENGTH].strip("-")
