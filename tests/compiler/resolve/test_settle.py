"""Random pools and priorities, judged by brute force rather than by the solver."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from compiler.detect.prove import prove
from compiler.ir.directives import Directive, Reading
from compiler.ir.policy import Policy
from compiler.ir.sources import Activation, Source
from compiler.pool import Pool
from compiler.resolve.settle import settle
from solver.evaluate import applies
from solver.terms import Choice, Facts, Limit, Scope, Situation

FACTS = Facts()
NAMES = ["a", "b", "c", "d"]
SITUATIONS = [
    Situation(values={"path": path, "phase": phase})
    for path, phase in product(["x.py", "x.ts", "src/x.py", "src/x.ts"], ["plan", "edit", "other"])
]
LIMITS = [
    Limit(dimension="artifact", facet="path", values=("**/*.py",)),
    Limit(dimension="artifact", facet="path", values=("src/**",)),
    Limit(dimension="phase", facet="phase", values=("plan",), exclusive=True),
    Limit(dimension="phase", facet="phase", values=("edit",), exclusive=True),
    Limit(dimension="phase", facet="phase", values=("plan",), exclusive=True, negated=True),
]
values = st.lists(st.sampled_from("xyz"), min_size=1, max_size=2, unique=True).map(tuple)
claims = values.map(lambda x: Choice(decision="d", allowed=x)) | values.map(
    lambda x: Choice(decision="d", banned=x)
)
scopes = st.lists(st.sampled_from(LIMITS), max_size=2, unique=True).map(lambda x: Scope(limits=tuple(x)))


def pool_of(rules, order):
    place = {"line": 1, "end_line": 1, "start": 0, "end": 1, "text": "x"}
    always = Activation(mode="always")
    sources = (
        Source(name=name, path=name, format="markdown", digest="", activation=always) for name in NAMES
    )
    readings = (
        Reading(
            path=n, directives=(Directive(id=n, source=n, path=n, scope=scope, claims=(claim,), **place),)
        )
        for n, (scope, claim) in zip(NAMES, rules, strict=True)
    )
    return Pool(tuple(sources), tuple(readings), FACTS, Policy(prefer=order))


def obeyable(directives):
    stances = [directive.claims[0] for directive in directives]
    return any(all((not x.allowed or v in x.allowed) and v not in x.banned for x in stances) for v in "xyzw")


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.tuples(scopes, claims), min_size=4, max_size=4), st.permutations(NAMES))
def test_no_conflict_is_left_and_a_rule_gives_way_only_to_a_stronger_one(rules, order):
    pool = pool_of(rules, order)
    proofs = prove(pool.directives.values(), pool.reasoner)
    for found in proofs.interactions:
        assert all(applies(pool.directives[each].scope, found.witness, FACTS) for each in found.directives)
    settlement = settle(pool, proofs.interactions, [])
    assert not any(found.blocks for found in settlement.interactions)
    for situation in SITUATIONS:
        before = [x for x in pool.directives.values() if applies(x.scope, situation, FACTS)]
        ceded = {
            x.id
            for x in before
            for cut in settlement.of(x.id).carveouts
            if applies(cut.scope, situation, FACTS)
        }
        assert obeyable(x for x in before if x.id not in ceded)
        for loser in ceded:
            assert not obeyable(x for x in before if order.index(x.id) <= order.index(loser))
        assert all(x.id in ceded for x in before if settlement.of(x.id).fate == "overridden")
