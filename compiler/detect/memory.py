"""Z3's answers, kept between runs so that a library is not proved again after each edit."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter

from compiler.cache import cache_key, code_version, recall, remember
from solver.reasoner import Answers, Reasoner

MAX_ANSWERS = 100_000


@contextmanager
def remembered_answers(reasoner: Reasoner) -> Iterator[None]:
    adapter = TypeAdapter(Answers)
    key = cache_key(code_version(), reasoner.facts.model_dump_json(include={"languages"}))
    reasoner.answers |= adapter.validate_json(recall("answers", key) or b"{}")
    known = len(reasoner.answers)
    yield
    if known < len(reasoner.answers) <= MAX_ANSWERS:
        remember("answers", key, adapter.dump_json(reasoner.answers))
