"""Which sections have been compared with which, and the fewest readings that would compare the rest."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import combinations, groupby
from operator import attrgetter

from compiler.review.batching import pack
from compiler.review.records import Compared
from compiler.review.sections import Section


@dataclass(frozen=True)
class Batch:
    sections: tuple[Section, ...]
    new: frozenset[Section]
    """Every pair that is still open has an end among these."""

    def record(self, by: str, leaving_out: frozenset[Section] = frozenset()) -> Compared | None:
        read = [section for section in self.sections if section not in leaving_out]
        new = tuple(section.key for section in read if section in self.new)
        sources = tuple(tuple(s.key for s in group) for _, group in groupby(read, attrgetter("source")))
        return Compared(by=by, sources=sources, new=new if len(new) < len(read) else ()) if new else None


class Coverage:
    """A set of sections is the bits of an integer: a large project has millions of pairs."""

    def __init__(self, sections: Sequence[Section], apart: Callable[[str, str], bool]) -> None:
        self.sections = sections
        self._bit = {section.key: 1 << position for position, section in enumerate(sections)}
        self._seen = 0
        self._met = dict.fromkeys(self._bit, 0)
        masks = {
            source: self._mask(section.key for section in group)
            for source, group in groupby(sections, attrgetter("source"))
        }
        self._rivals = dict.fromkeys(masks, 0)
        for one, other in combinations(masks, 2):
            if not apart(one, other):
                self._rivals[one] |= masks[other]
                self._rivals[other] |= masks[one]

    def add(self, reading: Compared) -> None:
        groups = [self._mask(keys) for keys in reading.sources]
        everything = self._mask(key for keys in reading.sources for key in keys)
        new = self._mask(reading.new) if reading.new else everything
        self._seen |= everything
        for keys, group in zip(reading.sources, groups, strict=True):
            for key in keys:
                if key in self._bit:
                    self._met[key] |= (everything if self._bit[key] & new else new) & ~group

    def compared(self, one: Section, other: Section) -> bool:
        return bool(self._met[one.key] & self._bit[other.key])

    def is_done(self, section: Section) -> bool:
        met = self._met[section.key]
        return bool(met) and not self._rivals[section.source] & ~met

    def has_open_pair(self, among: Sequence[Section]) -> bool:
        return bool(self._open(among))

    def unreviewed(self) -> list[Section]:
        """The sections that changed or are new to this pool, without those that they must be read beside."""
        new = self._batch(self.sections).new
        return [section for section in self.sections if section in new]

    def plan(self, tokens: int) -> list[Batch]:
        whole = self._batch(self.sections)
        if sum(section.tokens for section in whole.sections) <= tokens:
            return [whole] if whole.sections else []
        planned = copy(self)
        planned._met = dict(self._met)
        batches = []
        blocks = pack(whole.sections, attrgetter("tokens"), tokens // 2)
        for one, other in combinations(blocks, 2):
            batch = planned._batch(one + other)
            if reading := batch.record(by=""):
                planned.add(reading)
                batches.append(batch)
        return batches

    def _mask(self, keys: Iterable[str]) -> int:
        return sum(self._bit.get(key, 0) for key in set(keys))

    def _open(self, among: Sequence[Section]) -> dict[Section, int]:
        present = self._mask(section.key for section in among)
        partners = {s: self._rivals[s.source] & present & ~self._met[s.key] for s in among}
        return {section: mask for section, mask in partners.items() if mask}

    def _batch(self, among: Sequence[Section]) -> Batch:
        partners = self._open(among)
        new = self._mask(section.key for section in partners) & ~self._seen
        for section in sorted(partners, key=lambda section: -partners[section].bit_count()):
            if partners[section] & ~new:
                new |= self._bit[section.key]
        return Batch(tuple(partners), frozenset(s for s in partners if self._bit[s.key] & new))
