"""Keeps the credentials in a servers file out of everything that skillc shows."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any
from urllib.parse import quote, unquote

MASK = "[hidden by skillc]"

_SHORTEST = 4
_SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth(?!or(?!iz))|cred|cookie|session|signature", re.I)
_SETTING_NAME = re.compile(
    r"(region|host|port|level|mode|env|name|user|org|owner|repo|model|version|project|agent|accept|type)s?$",
    re.I,
)
_SWITCH_OR_PATH = re.compile(r"true|false|(?:~|\.{1,2}|[a-z]:)?[/\\][\w ./\\:@-]*", re.I)
_SHORT_OR_A_WORD = re.compile(r".{0,7}|[a-z]{0,12}|[A-Z]{0,12}")
_URL = re.compile(
    r"[\w+]+://(?:(?:[^/@:]*:)?(?P<password>[^/]*)@)?[^/?]*(?P<path>[^?]*)(?:\?(?P<query>.*))?", re.S
)
_RANDOM_LOOKING = re.compile(r"(?=[\w=-]*\d)[\w=-]{20,}")


def secrets_in(name: str, value: str) -> Iterator[str]:
    """A value is secret unless it is plainly a setting: masking a folder or a region would spoil results."""
    if url := _URL.fullmatch(value):
        yield from (url["password"] or "", unquote(url["password"] or ""))
        yield from _RANDOM_LOOKING.findall(url["path"])
        for key, _, inner in (pair.partition("=") for pair in (url["query"] or "").split("&")):
            yield from secrets_in(key, unquote(inner))
    elif _SECRET_NAME.search(name):
        # One in forty base64 keys begins with a slash.
        if not _SWITCH_OR_PATH.fullmatch(value) or re.fullmatch(r"/[a-zA-Z\d/]{30,}", value):
            yield from _with_parts(value)
    elif not (
        _SETTING_NAME.search(name) or _SWITCH_OR_PATH.fullmatch(value) or _SHORT_OR_A_WORD.fullmatch(value)
    ):
        yield from _with_parts(value)


def secrets_among(arguments: Iterable[str]) -> Iterator[str]:
    """Arguments are mostly not secret: only URLs, and what follows the likes of `--token` or `API_KEY=`."""
    flag = ""
    for argument in arguments:
        named = re.fullmatch(r"([\w-]+)(?:=|:(?!//) ?)(.+)", argument, re.S)
        name, value = named.groups() if named else (flag, argument)
        if _URL.fullmatch(value) or (_SECRET_NAME.search(name) and not value.startswith("-")):
            yield from secrets_in(name, value)
        flag = argument if argument.startswith("-") and not named else ""


def _with_parts(value: str) -> Iterator[str]:
    """Also the token after a scheme, each line of a key, and the tokens inside a cookie or a JSON value."""
    yield value
    yield from re.findall(r"\b(?:bearer|basic|token) +([^\s\"']+)", value, re.I)
    yield from (line.strip() for line in value.splitlines() if len(line.strip()) >= 16)
    yield from re.findall(r"(?=[\w+/.-]*\d)[\w+/.-]{16,}", value)


class Masker:
    def __init__(self, secrets: Iterable[str]) -> None:
        forms = {
            form
            for secret in secrets
            if len(secret) >= _SHORTEST
            for form in (secret, json.dumps(secret)[1:-1], quote(secret, safe="", errors="replace"))
        }
        self._pattern = re.compile("|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)")
        self._is_idle = not forms

    def __call__(self, text: str) -> str:
        return text if self._is_idle else self._pattern.sub(MASK, text)

    def within(self, value: Any, spared: Collection[str] = ()) -> Any:
        """A copy of a JSON value. With `spared` it is protocol: keys stay, and those keys' values."""
        if isinstance(value, str):
            return self(value)
        if isinstance(value, list):
            return [self.within(item, spared) for item in value]
        if isinstance(value, dict) and not spared:
            return {self(key): self.within(item) for key, item in value.items()}
        if isinstance(value, dict):
            return {
                key: item if key in spared and not isinstance(item, dict) else self.within(item, spared)
                for key, item in value.items()
            }
        return value
