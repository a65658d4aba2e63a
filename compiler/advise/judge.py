"""Whether a pair is likely to be a repeat or a conflict."""

from compiler.advise.gate import Candidate
from compiler.ir.findings import Interaction


def judge(pair: Candidate) -> Interaction | None:
    return None
