"""Small coding tasks for the merging benchmark, with the cases that a solution must pass."""

import subprocess
import sys
import tempfile
from typing import NamedTuple


class Task(NamedTuple):
    signature: str
    wanted: str
    cases: list[tuple[tuple[object, ...], object]]

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    def passes(self, code: str) -> bool:
        """This runs the model's code, in a process of its own with an empty environment."""
        checks = f"\nassert all({self.name}(*given) == wanted for given, wanted in {self.cases!r})"
        with tempfile.TemporaryDirectory() as scratch:
            try:
                command = [sys.executable, "-I", "-c", code + checks]
                done = subprocess.run(command, cwd=scratch, env={}, capture_output=True, timeout=10)
            except subprocess.TimeoutExpired:
                return False
        return done.returncode == 0


TASKS = [
    Task(
        "run_lengths(text)",
        "encode runs of equal characters: 'aaab' gives 'a3b1'",
        [(("",), ""), (("aaab",), "a3b1"), (("abba",), "a1b2a1"), (("x" * 12,), "x12")],
    ),
    Task(
        "second_largest(numbers)",
        "the second largest distinct number, or None",
        [(([3, 1, 3],), 1), (([5, 5],), None), (([],), None), (([-4, -2, -9],), -4)],
    ),
    Task(
        "is_balanced(text)",
        "whether the brackets (), [] and {} nest properly; ignore other characters",
        [(("",), True), (("a(b[c]{})",), True), (("(]",), False), ((")(",), False), (("((",), False)],
    ),
    Task(
        "merge_ranges(ranges)",
        "merge unsorted [low, high] lists that overlap or touch, and return them in order",
        [
            (([],), []),
            (([[5, 6], [1, 3], [2, 4]],), [[1, 4], [5, 6]]),
            (([[1, 9], [2, 3], [9, 10]],), [[1, 10]]),
        ],
    ),
    Task(
        "commonest_word(text)",
        "the commonest space-separated word, lower-cased; the first alphabetically on a tie; '' if none",
        [(("",), ""), (("b a B",), "b"), (("pear fig",), "fig")],
    ),
    Task(
        "to_roman(number)",
        "the Roman numeral for 1 to 3999",
        [((4,), "IV"), ((1994,), "MCMXCIV"), ((3888,), "MMMDCCCLXXXVIII")],
    ),
    Task(
        "rotate(items, steps)",
        "a new list, rotated right by steps, which may be negative",
        [(([], 3), []), (([1, 2, 3], 1), [3, 1, 2]), (([1, 2, 3], -4), [2, 3, 1])],
    ),
    Task(
        "window_peaks(numbers, width)",
        "the largest number of each window of that width, in order",
        [(([1, 3, 2, 5, 4], 2), [3, 3, 5, 5]), (([1], 2), []), (([-3, -1, -2], 3), [-1])],
    ),
    Task(
        "prime_factors(number)",
        "the prime factors of a positive integer, ascending, with repeats",
        [((1,), []), ((360,), [2, 2, 2, 3, 3, 5]), ((97,), [97]), ((1024,), [2] * 10)],
    ),
    Task(
        "edit_distance(first, second)",
        "the Levenshtein distance between two strings",
        [(("", "abc"), 3), (("kitten", "sitting"), 3), (("flaw", "lawn"), 2), (("a", "a"), 0)],
    ),
]
