"""What the grammar can say about a directive even when it takes no stance on a known decision."""

import re
from typing import TYPE_CHECKING, NamedTuple

from compiler.ir.directives import Directive

if TYPE_CHECKING:
    from grammar.sentence import Sentence

ORDERS = ("order", "modal")
_MARKUP = re.compile(r"\]\([^()\s]*\)|[*`#\[\]|]+")
# These parts illustrate or justify a rule, and demand nothing.
_ASIDES = ("REASON", "EXAMPLE", "ASIDE")
_CHOOSING = ("use", "leverage", "utilize", "employ", "prefer")
_CONDITIONS = ("IF", "UNLESS", "SETTING")


class Gist(NamedTuple):
    """Words are lemmas, in the order of the text."""

    words: list[str]
    """All content words but those of reasons and examples."""
    asides: list[str]
    wanted: list[str]
    unwanted: list[str]
    conditions: list[str]
    earlier: list[str]
    later: list[str]
    names: list[str]
    """Code, and capitalised words that do not open a clause."""
    means: list[str]
    """The names of what it says to use."""
    end: list[str]
    """What it says to use them for."""
    verb: str
    negation: str
    """A verb that only negates, such as "avoid"."""
    negated: bool
    sets_terms: bool
    """It bans a thing only to ask for another, as "never X without Y" and "remove unused X" do."""
    mood: str
    amounts: list[tuple[str, float | None, float | None]]
    """Units, with the least and the most that the rule allows."""


def plain(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split())


def gist_of(directive: Directive) -> Gist:
    from grammar.orderings import precedence
    from grammar.quantities import find_quantities
    from grammar.sentence import Sentence

    sentence = Sentence(directive.text, inverted=directive.inverted)
    words, first = sentence.words, sentence.clauses[0]
    content = [i for i, word in enumerate(words) if word.low[0].isalnum() and sentence.is_content(i)]
    role = {i: sentence.home[i][1].role if i in sentence.home else "ASIDE" for i in content}
    core = [i for i in content if role[i] not in _ASIDES or sentence.sign[i]]
    orders = list(precedence(sentence))
    means, end = _means_and_end(sentence)
    openers = {part.words[0] for clause in sentence.clauses for part in clause.parts if part.words}

    def lemmas(indices: "list[int] | set[int]") -> list[str]:
        return list(dict.fromkeys(words[i].lemma for i in content if i in indices))

    return Gist(
        words=lemmas(core),
        asides=lemmas(set(content) - set(core)),
        wanted=lemmas({i for i in core if sentence.sign[i] > 0}),
        unwanted=lemmas({i for i in core if sentence.sign[i] < 0}),
        conditions=lemmas({i for i in core if role[i] in _CONDITIONS}),
        earlier=lemmas({i for order in orders for i in order.earlier}),
        later=lemmas({i for order in orders for i in order.later}),
        names=lemmas(
            {
                i
                for i in core
                if words[i].code or (words[i].text[0].isupper() and i not in openers and role[i] != "LABEL")
            }
        ),
        means=lemmas(means),
        end=lemmas(end),
        verb="" if first.verb is None else words[first.verb].lemma,
        negation=next((words[i].lemma for i in first.main.negations), ""),
        negated=first.negated,
        sets_terms=first.negated and bool(first.having("WITHOUT", "RELATIVE")) and not first.needs_consent,
        mood=first.mood,
        amounts=[("".join(x.units[:1]), x.low, x.high) for x in find_quantities(sentence)],
    )


def _means_and_end(sentence: "Sentence") -> tuple[list[int], list[int]]:
    """In "Use Moq for mocking", the name and the words from "for" on."""
    words, clause = sentence.words, sentence.clauses[0]
    if clause.verb is None or clause.mood != "order" or words[clause.verb].lemma not in _CHOOSING:
        return [], []
    parts = clause.having("MAIN", "PURPOSE")
    rest = sorted(index for part in parts for index in (*part.link, *part.words) if index > clause.verb)
    link = next((index for index in rest if sentence.plain[index] in ("for", "to")), None)
    if link is None or clause.negated or clause.strength == "may" or clause.having("IF"):
        return [], []
    names = [i for i in rest if i < link and (words[i].code or any(map(str.isupper, words[i].text)))]
    return names, [index for index in rest if index > link]
