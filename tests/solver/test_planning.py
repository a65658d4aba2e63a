from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from solver.planning import Rule, choose

STEPS, EXTRAS = [[0, 1], [2, 3, 4], [5]], [6, 7]
OPTIONS = st.sampled_from([each for size in (1, 2, 0) for each in combinations(range(8), size)])
RULES = st.builds(Rule, OPTIONS.filter(bool), OPTIONS | st.just(()), st.none() | st.integers(1, 9))


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 9), min_size=8, max_size=8), st.lists(RULES, max_size=5))
def test_the_choice_is_as_good_as_brute_force(costs, rules):
    def badness(chosen):
        broken = [rule.penalty for rule in rules if not rule.holds(chosen)]
        return broken.count(None), sum(filter(None, broken)) + sum(costs[option] for option in chosen)

    every = [frozenset(picks) - {None} for picks in product(*STEPS, *([None, extra] for extra in EXTRAS))]
    chosen = choose(STEPS, dict(enumerate(costs)), rules)
    assert chosen in every
    assert badness(chosen) == min(map(badness, every))
