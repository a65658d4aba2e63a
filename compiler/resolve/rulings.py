"""The config's decisions, bound to this pool's directives."""

from compiler.config.read import Config
from compiler.ir.findings import Notice
from compiler.pool import Pool
from compiler.resolve.quotes import Ruling, bind, stale_notice, unmatched


def bind_decisions(pool: Pool, config: Config) -> tuple[list[Ruling], list[Notice]]:
    """A decision whose words have changed is not applied at all: it may no longer be what the user meant."""
    rulings, notices = [], []
    for decision in pool.policy.decisions:
        if rule := unmatched(decision, pool.directives):
            notices.append(stale_notice(decision, rule, str(config.path)))
        else:
            rulings.append(bind(decision, "user", pool.directives))
    return rulings, notices
