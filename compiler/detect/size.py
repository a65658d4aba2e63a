"""When a pool is too large for every pair to be compared."""

from collections import defaultdict

from compiler.errors import SkillcError
from compiler.ir.report import LIBRARY_SIZE
from compiler.pool import Pool

MAX_HOLDERS = 400
MAX_STANCES = 50


def must_sample(pool: Pool, *, building: bool) -> bool:
    """A check can make do with a sample. A merge must reach every loser, so it is refused instead."""
    if len(pool.sources) > LIBRARY_SIZE and not building:
        return True
    claims = defaultdict(list)
    for directive in pool.directives.values():
        for claim in directive.claims:
            claims[claim.decision].append((claim, directive))
    for decision, held in claims.items():
        if len(held) > MAX_HOLDERS or len({claim for claim, _ in held}) > MAX_STANCES:
            if not building:
                return True
            limit = f"a merge takes {MAX_HOLDERS} rules and {MAX_STANCES} different stances on one decision"
            message = (
                f"{held[-1][1].location}: {len(held):,} rules are about "
                f"“{pool.facts.about(decision).title}”; {limit}"
            )
            raise SkillcError(message, "merge fewer sources at a time")
    return False
