"""Which words of a sentence name something that comes earlier, and which something later."""

from collections.abc import Iterator
from typing import NamedTuple

from grammar.clauses import Clause
from grammar.sentence import Sentence

_EARLY = frozenset({"first", "beforehand", "upfront"})
_LATE = frozenset({"last", "afterwards", "afterward", "later"})


class Precedence(NamedTuple):
    clause: Clause
    earlier: list[int]
    later: list[int]
    """Either side is empty when only the other is named: "Write tests first"."""
    cues: set[int]


def precedence(sentence: Sentence) -> Iterator[Precedence]:
    plain = sentence.plain
    for position, clause in enumerate(sentence.clauses):
        main = clause.main.words
        negated = clause.negated and not clause.removes
        links = clause.having("BEFORE", "AFTER")
        links += [
            part for part in clause.having("UNLESS") if clause.negated and plain[part.link[0]] == "until"
        ]
        links += [
            p for p in clause.having("WITHOUT") if clause.negated and "first" in (plain[i] for i in p.words)
        ]
        for part in links:
            leads = (part.role == "BEFORE" and not negated) or (part.role == "AFTER" and negated)
            if part.words and not part.consent and any(map(sentence.is_content, main)):
                yield Precedence(
                    clause, *((main, part.words) if leads else (part.words, main)), set(part.link)
                )
        if links or clause.negated or not main:
            continue
        following = sentence.clauses[position + 1 : position + 2]
        marks = {index for index in (main[0], *main[-2:]) if plain[index] in _EARLY | _LATE}
        if following and following[0].opener.endswith("then") and not following[0].negated:
            yield Precedence(clause, main, following[0].main.words, marks)
        elif marks and not clause.opener.endswith("then"):
            yield Precedence(clause, *((main, []) if plain[min(marks)] in _EARLY else ([], main)), marks)
