"""One entry of a library: an MCP tool or a skill folder."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from compiler.routing.media import media_words
from compiler.routing.words import spaced, words

Schema = Mapping[str, Any]
_HEADING = re.compile(r"^#{1,3} +(.+)", re.MULTILINE)
_MEDIA = re.compile(r"'contentMediaType': '([^';]+)")
_MAX_DEPTH = 3
_PORT_WORDS = 12
_FIRST_SENTENCE = re.compile(r"(.*?)(?:[.!?]\s|。|\n\s*\n|\Z)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Skill:
    name: str
    """Unique in its library: `own_name`, or "source.own_name" where that would collide."""
    own_name: str
    """What its server or folder calls it."""
    kind: Literal["tool", "skill"]
    source: str
    """The server's label, the tool list's file name, or the folder that holds the skill's folder."""
    description: str = ""
    path: str = ""
    """The skill's main file, or the saved tool list. Empty for a live server's tool."""
    input_schema: Schema = field(default_factory=dict)
    output_schema: Schema = field(default_factory=dict)
    body: str = ""

    @property
    def family(self) -> str:
        """The server that a name such as "github.create_issue" shows, or else the source."""
        return self.own_name.rpartition(".")[0] or self.source

    @property
    def short_name(self) -> str:
        return self.own_name.rpartition(".")[2] or self.own_name

    @property
    def definition(self) -> str:
        """What an agent has to load to use it."""
        if self.kind == "skill":
            return f"{self.name}: {self.description}\n{self.body}"
        tool = {"name": self.name, "description": self.description, "inputSchema": self.input_schema}
        return json.dumps(tool, ensure_ascii=False, separators=(",", ":"))

    @property
    def first_sentence(self) -> str:
        found = _FIRST_SENTENCE.match(self.description[:400])
        return found[1] if found else ""

    @property
    def summary(self) -> str:
        """The text that is embedded. The rest of a tool's description would only blur it."""
        names = (" ".join(name for name, _ in properties(x)) for x in (self.input_schema, self.output_schema))
        ports = " ".join(word for side in names for word in words(side)[:_PORT_WORDS])
        described = self.first_sentence if ports and self.kind == "tool" else self.description
        headings = ", ".join(_HEADING.findall(self.body))
        return f"{spaced(self.name)}: {described} {ports} {headings}".strip()

    def fields(self) -> tuple[str, ...]:
        """The texts that are searched by word, in the order of `lexical.Field`."""
        inputs, outputs = list(properties(self.input_schema)), list(properties(self.output_schema))
        details = [str(schema.get("description", "")) for _, schema in inputs + outputs]
        details += [
            media_words(media) for media in _MEDIA.findall(f"{self.input_schema}{self.output_schema}")
        ]
        details += [str(schema["enum"]) for _, schema in inputs if "enum" in schema]
        return (
            self.short_name,
            self.description,
            " ".join(name for name, _ in inputs),
            " ".join(name for name, _ in outputs),
            " ".join([*details, self.body]),
            self.name.removesuffix(self.short_name),
        )


def properties(schema: Schema, depth: int = 0) -> Iterator[tuple[str, Schema]]:
    """Every named property, nested ones too. Whatever is malformed is passed over."""
    if isinstance(items := schema.get("items"), dict):
        schema = items
    named = schema.get("properties")
    if isinstance(named, dict) and depth < _MAX_DEPTH:
        for name, inner in named.items():
            if isinstance(inner, dict):
                yield name, inner
                if "properties" in inner or "items" in inner:
                    yield from properties(inner, depth + 1)
