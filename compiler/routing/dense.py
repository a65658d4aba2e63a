"""Nearest neighbours among the skills' vectors."""

import faiss
import numpy as np

from compiler.embedding import DIMENSIONS, Vectors
from compiler.routing.lexical import Rows

EXACT_UP_TO = 20_000
_SKETCH_SHORTLIST = 1_000


class Neighbours:
    """Exact in a small library. A large one is first cut down by one bit per dimension."""

    def __init__(self, vectors: Vectors) -> None:
        self.vectors = vectors
        self.centre = vectors.mean(axis=0)
        self._exact = len(vectors) <= EXACT_UP_TO
        self._index = faiss.IndexFlatIP(DIMENSIONS) if self._exact else faiss.IndexBinaryFlat(DIMENSIONS)
        self._index.add(vectors if self._exact else self._sketch(vectors))

    def nearest(self, queries: Vectors, count: int) -> list[Rows]:
        # Waking FAISS's threads takes longer than a search. The setting is the calling thread's own.
        faiss.omp_set_num_threads(1)
        if self._exact:
            return list(self._index.search(queries, min(count, len(self.vectors)))[1])
        wide = min(max(count, _SKETCH_SHORTLIST), len(self.vectors))
        shortlists = self._index.search(self._sketch(queries), wide)[1]
        return [
            rows[np.argsort(-(self.vectors[rows] @ query), kind="stable")[:count]]
            for rows, query in zip(shortlists, queries, strict=True)
        ]

    def _sketch(self, vectors: Vectors) -> np.ndarray:
        return np.packbits(vectors > self.centre, axis=1)
