"""Directives with their gists and vectors. Both are cached by content, so a warm run loads no model."""

import json
import os
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from compiler import embedding
from compiler.advise.gist import Gist, gist_of, plain
from compiler.cache import cache_key, code_version, recall, remember
from compiler.embedding import DIMENSIONS, Vectors
from compiler.ir.directives import Directive
from compiler.pool import Pool


class Sketch(NamedTuple):
    directive: Directive
    gist: Gist
    vector: Vectors
    setting: Vectors
    """Of the headings and lead-in above it."""
    subject: Vectors
    """Of its source's name and description."""
    lexicon: dict[str, Vectors]
    """Of each word in its document."""


def sketch_all(directives: Sequence[Directive], pool: Pool) -> list[Sketch]:
    """Raises `ModelUnavailable`."""
    known: dict[str, bytes] = {}
    by_document = groupby(directives, lambda directive: directive.path)
    return [sketch for _, group in by_document for sketch in _sketches(list(group), pool, known)]


def _sketches(directives: list[Directive], pool: Pool, known: dict[str, bytes]) -> Iterator[Sketch]:
    source = pool.by_name[directives[0].source]
    subject = source.description or source.name
    texts = [plain(directive.text) for directive in directives]
    settings = [plain(": ".join((*x.headings[-2:], x.lead_in))).strip(": ") or subject for x in directives]
    # Sentences come first: without a model, the grammar is not loaded for nothing.
    vectors = _vectors([subject, *texts, *settings], known)
    gists = _gists(directives)
    lexicon = _vectors([word for gist in gists for word in gist.words], known)
    for directive, gist, text, setting in zip(directives, gists, texts, settings, strict=True):
        yield Sketch(directive, gist, vectors[text], vectors[setting], vectors[subject], lexicon)


def _gists(directives: list[Directive]) -> list[Gist]:
    key = cache_key(code_version(), *(directive.model_dump_json() for directive in directives))
    if not (stored := recall("gists", key)):
        stored = json.dumps([gist_of(directive) for directive in directives]).encode()
        remember("gists", key, stored)
    return [Gist(*fields) for fields in json.loads(stored)]


def _vectors(texts: list[str], known: dict[str, bytes]) -> dict[str, Vectors]:
    """Fresh vectors are rounded as stored ones are, so that the cache never changes the advice."""
    texts = list(dict.fromkeys(texts))
    key = cache_key(embedding.REVISION, os.environ.get("SKILLC_MODEL_DIR", ""), *texts)
    if (stored := recall("vectors", key)) is None:
        new = [text for text in texts if text not in known]
        fresh = embedding.load_encoder().encode(new).astype(np.float16)
        known.update(zip(new, (vector.tobytes() for vector in fresh), strict=True))
        stored = b"".join(known[text] for text in texts)
        remember("vectors", key, stored)
    rows = np.frombuffer(stored, np.float16).reshape(-1, DIMENSIONS).astype(np.float32)
    return dict(zip(texts, rows, strict=True))
