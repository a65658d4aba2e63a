"""A directive while its document is still being read."""

from dataclasses import dataclass

from compiler.ir.directives import Origin, Place
from compiler.parse.outline import Node
from compiler.parse.setting import Setting
from grammar.meaning import Meaning


@dataclass(slots=True, eq=False)
class Draft:
    node: Node
    start: int
    end: int
    setting: Setting
    meaning: Meaning
    place: Place
    origin: Origin = "prose"
    standalone: bool = False
    inverted: bool = False

    def doubt(self) -> None:
        self.meaning.claims = [claim.model_copy(update={"sure": False}) for claim in self.meaning.claims]
        self.meaning.complete = False

    def drop_claims(self) -> None:
        self.meaning.claims = []
        self.meaning.complete = False
