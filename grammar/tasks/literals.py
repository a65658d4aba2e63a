"""The values written into a task. They are arguments, so the grammar does not read inside them."""

import re

_LITERAL = re.compile(
    r"""(?P<block>```.*?(?:```|\Z)|\$\$.{1,2000}?\$\$)
      | (?P<url>\bhttps?://[^\s<>"'`)]*[^\s<>"'`).,;:!?])
      | (?P<email>(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+)
      | (?P<path>["'`]?(?<![\w./~\\-])(?:[A-Z]:)?[\w./~\\-]*\w\w\.(?P<extension>[a-z][a-z0-9]{0,4})\b["'`]?)
      | (?P<quote>`[^`\n]{1,300}`|"[^"\n]{1,300}"|“[^”\n]{1,300}”|‘[^’\n]{1,300}’
          |(?<!\w)'(?:[^'\n]|'(?=\w)){1,300}'(?!\w))
      | (?P<data>\[[^\[\]\n]{1,300}\]|\{[^{}]{1,600}\})""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"(?<![\w.-])[$€£]?\d[\d.,:/-]*+%?(?!\w)")


def mask(text: str) -> str:
    """The same length, with each literal made one meaningless word and each block blanked."""
    return _LITERAL.sub(lambda found: ("\n" if found["block"] else "X") * len(found[0]), text).replace(
        "’", "'"
    )


def gist(text: str, quotes: bool = True) -> str:
    """What is left to match skills against: a value gives way to the kind of thing that it is."""

    def kind_of(found: re.Match[str]) -> str:
        if found["path"]:
            if "/" in found[0] or found[0].strip("\"'`").islower():
                return f"{found['extension']} file"
            return found[0]  # "Next.js"
        if found["url"]:
            return "url " + " ".join(found[0].split("/")[2].split(".")[-2:-1])
        if found["block"] or (not quotes and " " in found[0]):
            return ""
        return "email address" if found["email"] else found[0]

    return " ".join(_NUMBER.sub("", _LITERAL.sub(kind_of, text)).split())


def values_in(text: str) -> int:
    return len(_LITERAL.findall(text)) + len(_NUMBER.findall(mask(text)))


def extensions_in(text: str) -> list[str]:
    return [found["extension"] for found in _LITERAL.finditer(text) if found["path"]]
