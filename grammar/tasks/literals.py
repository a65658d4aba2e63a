"""The values written into a task. They are arguments, so the grammar does not read inside them."""

import re

_LITERAL = re.compile(
    r"""(?P<block>```.*?(?:```|\Z)|\$\$.{1,2000}?\$\$)
      | (?P<url>\bhttps?://[^\s<>"'`)]*[^\s<>"'`).,;:!?])
      | (?P<email>(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+)
      | (?P<path>["'`]?(?<![\w./~\\-])(?:[A-Z]:)?[\w./~\\-]*(?:\w\w|\w(?=\.\w\w))
          \.(?P<extension>(?!com\b|org\b|net\b|io\b)[a-z][a-z0-9]{0,4})\b["'`]?)
      | (?P<quote>`[^`\n]{1,300}`|"[^"\n]{1,300}"|“[^”\n]{1,300}”|‘[^’\n]{1,300}’
          |(?<!\w)'(?:[^'\n]|'(?=\w)){1,300}+'(?!\w))
      | (?P<data>\[[^\[\]\n]{1,300}\]|\{[^{}]{1,600}\})""",
    re.VERBOSE | re.DOTALL,
)
# spaCy's tokenizer takes quadratic time over a long run of punctuation.
_NO_WORD = re.compile(r"[^\s\u3040-\u9fff]{80,}")
_NUMBER = re.compile(r"(?<![\w.-])[$€£]?\d[\d.,:/-]*+%?(?!\w)")

_PROPER_NAME = re.compile(r"(?<=\s)(?!IDs?\b)[A-Z][A-Za-z]+")
_SAVING = re.compile(r"(?:save|store|write|put|output) (?:\w+ ){0,4}(?:to|into|in|at|as) ", re.IGNORECASE)
_NOT_TEXT = frozenset(
    {"docx", "xlsx", "pptx", "pdf", "png", "jpg", "jpeg", "gif", "mp3", "mp4", "wav", "zip"}
)
_EXCLUSION = re.compile(r"(?<=\s)(?:without|instead of|rather than|but not) \w+ing\b[^,;]*")


def mask(text: str) -> str:
    """The same length, with each literal made one meaningless word and each block blanked."""
    plain = _LITERAL.sub(lambda found: ("\n" if found["block"] else "X") * len(found[0]), text)
    return _NO_WORD.sub(lambda found: "X" * len(found[0]), plain).replace("’", "'")


def gist(text: str, quotes: bool = True) -> str:
    """What is left to match skills against: a value gives way to its kind, and what is ruled out goes."""

    if (path := destination_in(text)) and _SAVING.fullmatch(text.removesuffix(path)):
        extension = extensions_in(path)[0]
        return f"write {extension} file" if extension in _NOT_TEXT else "write file"

    def kind_of(found: re.Match[str]) -> str:
        if found["path"]:
            return f"{found['extension']} file" if _is_file(found[0]) else found[0]
        if found["url"]:
            return "url " + " ".join(found[0].split("/")[2].split(".")[-2:-1])
        if found["block"] or (not quotes and " " in found[0]):
            return ""
        return "email address" if found["email"] else found[0]

    return " ".join(_EXCLUSION.sub("", _NUMBER.sub("", _LITERAL.sub(kind_of, text))).split())


def values_in(text: str) -> set[str]:
    """Literals, numbers and proper names."""
    return {found[0] for pattern in (_LITERAL, _NUMBER, _PROPER_NAME) for found in pattern.finditer(text)}


def extensions_in(text: str) -> list[str]:
    return [found["extension"] for found in _LITERAL.finditer(text) if found["path"]]


def destination_in(text: str) -> str:
    """The file after "to", "into", "in" or "at"."""
    paths = (found for found in _LITERAL.finditer(text) if found["path"] and _is_file(found[0]))
    return next(
        (x[0] for x in paths if text[: x.start()].endswith((" to ", " into ", " in ", " at ", " as "))), ""
    )


def _is_file(path: str) -> bool:
    """As against a name such as "Next.js"."""
    return "/" in path or path.strip("\"'`").islower() or not path.endswith(".js")
