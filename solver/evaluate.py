"""Scopes evaluated in plain Python, so that a witness can be replayed without the solver."""

from solver.globs import matches
from solver.terms import LANGUAGE, PATH, Facts, Limit, Scope, Situation


def globs_of(limit: Limit, facts: Facts) -> tuple[str, ...] | None:
    """The files that a limit speaks of, or None if it is not about files."""
    if limit.facet == LANGUAGE:
        return tuple(glob for name in limit.values for glob in facts.languages.get(name, (f"**/*.{name}",)))
    return limit.values if limit.facet == PATH else None


def applies(scope: Scope, situation: Situation, facts: Facts) -> bool:
    return all(_named(limit, situation, facts) != limit.negated for limit in scope.limits)


def _named(limit: Limit, situation: Situation, facts: Facts) -> bool:
    if (globs := globs_of(limit, facts)) is not None:
        return PATH in situation.values and any(matches(glob, situation.values[PATH]) for glob in globs)
    if limit.exclusive:
        return situation.values.get(limit.facet) in limit.values
    return any(atom in limit.values for atom in situation.atoms.get(limit.facet, ()))
