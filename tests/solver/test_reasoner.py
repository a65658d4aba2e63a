"""Z3 against brute force, over a universe small enough to list and rich enough to decide every question."""

from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import engine
from solver.evaluate import applies
from solver.formulas import Question
from solver.reasoner import Reasoner
from solver.terms import Act, Bound, Choice, Facts, Lean, Limit, Order, Scope, Situation

FACTS = Facts(languages={"python": ("**/*.py",), "typescript": ("**/*.{ts,tsx}",)})
GLOBS = ["**/*.py", "*.py", "src/**", "**/*.ts", "src/*.{ts,py}", "**/test_*"]
PATHS = [
    a + b + c
    for a, b, c in product(["", "src/", "src/x/", "lib/"], ["a", "test_a"], [".py", ".ts", ".tsx", ""])
]
SITUATIONS = [
    Situation(values={"path": path, "phase": phase}, atoms={"tool": tools})
    for path, phase, tools in product(
        PATHS, ["plan", "edit", "other"], [(), ("git",), ("npm",), ("git", "npm")]
    )
]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)


def some_of(options, least=1):
    return st.lists(st.sampled_from(options), min_size=least, max_size=2, unique=True).map(tuple)


def limits(dimension, facet, options, exclusive=False):
    fixed = {"dimension": st.just(dimension), "facet": st.just(facet), "exclusive": st.just(exclusive)}
    return st.builds(Limit, values=some_of(options), negated=st.booleans(), **fixed)


limit = st.one_of(
    limits("artifact", "path", GLOBS),
    limits("artifact", "language", ["python", "typescript"], exclusive=True),
    limits("phase", "phase", ["plan", "edit"], exclusive=True),
    limits("tool", "tool", ["git", "npm"]),
)
scope = st.lists(limit, max_size=3).map(lambda found: Scope(limits=tuple(found)))
end = st.none() | st.sampled_from([1.0, 2.0, 3.0])
CLAIMS = {
    "choice": st.builds(Choice, decision=st.just("d"), allowed=some_of("abc", 0), banned=some_of("abc", 0)),
    "bound": st.builds(
        Bound, decision=st.just("d"), low=end, high=end, low_open=st.booleans(), high_open=st.booleans()
    ),
    "act": st.builds(Act, decision=st.just("d"), required=st.booleans()),
    "lean": st.builds(Lean, decision=st.just("d"), toward=st.sampled_from("ab")),
    "order": st.sampled_from([Order(decision="d", before=a, after=b) for a, b in permutations("abc", 2)]),
}
BEHAVIOURS = {
    "choice": "abcz",
    "lean": "abz",
    "bound": [step / 2 for step in range(1, 8)],
    "act": [True, False],
    "order": [dict(zip("abc", times, strict=True)) for times in product(range(3), repeat=3)],
}


def obeys(behaviour, claim):
    match claim:
        case Choice():
            return (not claim.allowed or behaviour in claim.allowed) and behaviour not in claim.banned
        case Lean():
            return behaviour == claim.toward
        case Act():
            return behaviour == claim.required
        case Order():
            return behaviour[claim.before] < behaviour[claim.after]
    above = claim.low is None or behaviour > claim.low or (behaviour == claim.low and not claim.low_open)
    below = claim.high is None or behaviour < claim.high or (behaviour == claim.high and not claim.high_open)
    return above and below


def ways_to_obey(kind, claims):
    return [behaviour for behaviour in BEHAVIOURS[kind] if all(obeys(behaviour, claim) for claim in claims)]


@seeded
@given(st.lists(scope, min_size=1, max_size=3), st.lists(scope, max_size=2))
def test_overlap_agrees_with_brute_force_and_its_witness_replays(inside, outside):
    def fits(situation):
        return all(applies(x, situation, FACTS) for x in inside) and not any(
            applies(x, situation, FACTS) for x in outside
        )

    expected = any(map(fits, SITUATIONS))
    with_shortcuts = Reasoner(FACTS).witness(inside, outside)
    z3_alone = engine.find_situation(Question(inside, outside), FACTS)
    for witness in (with_shortcuts, z3_alone):
        assert (witness is not None) == expected
        assert witness is None or fits(witness)


@seeded
@given(scope, scope)
def test_implication_agrees_with_brute_force(outer, inner):
    expected = all(applies(outer, x, FACTS) for x in SITUATIONS if applies(inner, x, FACTS))
    assert Reasoner(FACTS).covers(outer, inner) == expected


@pytest.mark.parametrize("kind", CLAIMS)
@settings(seeded, max_examples=60)
@given(data=st.data())
def test_claims_agree_with_brute_force(kind, data):
    *premises, conclusion = claims = data.draw(st.lists(CLAIMS[kind], min_size=2, max_size=4))
    reasoner = Reasoner(FACTS)
    assert reasoner.consistent(claims) == bool(ways_to_obey(kind, claims))
    follows = all(obeys(behaviour, conclusion) for behaviour in ways_to_obey(kind, premises))
    assert reasoner.entails(premises, [conclusion]) == follows


@pytest.mark.parametrize("kind", ["choice", "order"])
@settings(seeded, max_examples=40)
@given(data=st.data())
def test_every_minimal_core_is_found(kind, data):
    claims = data.draw(st.lists(CLAIMS[kind], min_size=3, max_size=5))
    subsets = (subset for size in range(1, 6) for subset in combinations(range(len(claims)), size))
    impossible = [subset for subset in subsets if not ways_to_obey(kind, [claims[n] for n in subset])]
    minimal = {subset for subset in impossible if not any(set(other) < set(subset) for other in impossible)}
    assert set(engine.minimal_cores([[claim] for claim in claims], known=[])) == minimal


def files(*globs):
    return Scope(limits=(Limit(dimension="artifact", facet="path", values=globs),))


def test_a_witness_is_a_path_that_a_person_would_write():
    assert Reasoner(FACTS).witness([files("src/**"), files("**/*.py")]).values == {"path": "src/example.py"}


def test_z3_finds_the_path_when_no_natural_one_fits():
    scopes = [files("**/é*x"), files("**/*\\u*"), files("[0-9]/**")]
    witness = Reasoner(FACTS).witness(scopes)
    assert all(applies(scope, witness, FACTS) for scope in scopes)


def test_running_out_of_work_is_undecided_rather_than_an_answer(monkeypatch):
    monkeypatch.setattr(engine, "WORK_LIMIT", 1)
    with pytest.raises(engine.UndecidedError):
        Reasoner(FACTS).witness([files("a/**"), files("b/**")])
