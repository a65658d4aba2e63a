"""The searchable form of a library, cached by content."""

import hashlib
import io
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cached_property

import numpy as np

from compiler import __version__
from compiler.cache import cache_key, recall, remember
from compiler.embedding import DIMENSIONS, Encoder, Vectors
from compiler.routing.dense import Neighbours
from compiler.routing.lexical import Field, Lexicon, Rows, build_lexicon
from compiler.routing.plan import Retrieval
from compiler.routing.skills import Skill
from compiler.routing.words import words
from compiler.terminal import log, plural
from compiler.tokens import count_tokens

_SECTION = "routing"
_LONG_WAIT = 2_000


class Index:
    """`place` names the library in the cache, and `content` changes whenever any skill does."""

    def __init__(self, skills: Sequence[Skill], encoder: Encoder | None, place: str, content: str) -> None:
        self.skills = tuple(skills)
        self.row_of = {skill.name: row for row, skill in enumerate(skills)}
        self.encoder = encoder
        self.lexicon = _lexicon(skills, place, content)
        self.neighbours = Neighbours(_vectors(skills, encoder, place)) if encoder else None

    @property
    def retrieval(self) -> Retrieval:
        return "hybrid" if self.encoder else "bm25"

    @property
    def centre(self) -> Vectors:
        return self.neighbours.centre if self.neighbours else np.zeros(DIMENSIONS, np.float32)

    @cached_property
    def tokens(self) -> int:
        return sum(count_tokens(skill.definition) for skill in self.skills)

    def rows(self, names: Iterable[str]) -> list[int]:
        return [self.row_of[name] for name in names if name in self.row_of]

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self.encoder.encode(texts) if self.encoder else np.zeros((len(texts), DIMENSIONS), np.float32)

    def vectors(self, rows: Rows) -> Vectors:
        if self.neighbours is None:
            return np.zeros((len(rows), DIMENSIONS), np.float32)
        return self.neighbours.vectors[rows]

    @cached_property
    def verbs(self) -> frozenset[str]:
        """Words that open both the name and the description of a skill, as "Geocode" would."""
        openers = ((words(skill.short_name)[:1], words(skill.description[:40])[:1]) for skill in self.skills)
        return frozenset(
            name[0].lower()
            for name, said in openers
            if name and said and said[0].lower() in (name[0].lower(), f"{name[0].lower()}s")
        )

    @cached_property
    def guides(self) -> np.ndarray:
        """Which skills are read and not called: folders, and lists in which almost nothing takes input."""
        listed = Counter(skill.source for skill in self.skills)
        called = Counter(skill.source for skill in self.skills if skill.input_schema.get("properties"))
        return np.array([s.kind == "skill" or called[s.source] < listed[s.source] / 10 for s in self.skills])


def _lexicon(skills: Sequence[Skill], place: str, content: str) -> Lexicon:
    key = cache_key("words", __version__, *Field.__members__, place)
    stored = _recall(key)
    if stored and stored.pop("content") == content:
        return Lexicon(vocabulary=json.loads(stored.pop("vocabulary").tobytes()), **stored)
    lexicon = build_lexicon([skill.fields() for skill in skills])
    arrays = {field.name: getattr(lexicon, field.name) for field in fields(lexicon)}
    arrays["vocabulary"] = np.frombuffer(json.dumps(lexicon.vocabulary).encode(), np.uint8)
    _remember(key, content=np.array(content), **arrays)
    return lexicon


def _vectors(skills: Sequence[Skill], encoder: Encoder, place: str) -> Vectors:
    """Only the skills whose text is new are embedded."""
    key = cache_key("vectors", encoder.identity, place)
    texts = [skill.summary for skill in skills]
    digests = [hashlib.sha256(text.encode(errors="replace")).digest() for text in texts]
    stored = _recall(key)
    old_rows = {digest.tobytes(): row for row, digest in enumerate(stored.get("digests", ()))}
    rows = np.array([old_rows.get(digest, -1) for digest in digests])
    vectors = stored["vectors"][rows] if stored else np.empty((len(texts), DIMENSIONS), np.float32)
    if len(new := np.flatnonzero(rows < 0)):
        if len(new) >= _LONG_WAIT:
            log(f"indexing {plural(len(new), 'skill')}, once")
        vectors[new] = encoder.encode([texts[row] for row in new])
        _remember(key, vectors=vectors, digests=np.frombuffer(b"".join(digests), np.uint8).reshape(-1, 32))
    return vectors


def _recall(key: str) -> dict[str, np.ndarray]:
    stored = recall(_SECTION, key)
    return dict(np.load(io.BytesIO(stored))) if stored else {}


def _remember(key: str, **arrays: np.ndarray) -> None:
    packed = io.BytesIO()
    np.savez(packed, allow_pickle=False, **arrays)
    remember(_SECTION, key, packed.getvalue())
