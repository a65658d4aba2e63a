"""From drafts to steps: settle each skill, add the steps that were left unsaid, and find fallbacks."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

import networkx as nx

from compiler.routing.bindings import clash
from compiler.routing.choice import Choice, Chooser
from compiler.routing.drafts import MAX_OPTIONS, Draft, Option
from compiler.routing.flows import Pair
from compiler.routing.index import Index
from compiler.routing.media import media_words
from compiler.routing.needs import find_lookups, open_needs, supplies
from compiler.routing.plan import Step
from compiler.routing.ports import signature
from compiler.routing.skills import Skill


def compose(
    index: Index,
    drafts: Sequence[Draft],
    flows: set[Pair],
    order: set[Pair],
    without: Collection[str] = (),
    taken_ids: Collection[str] = (),
) -> list[Step]:
    """`flows` and `order` have no cycle. Drafts keep their ids, and new steps get none of `taken_ids`."""
    choice = Chooser(index, drafts, flows, without).solve()
    drafts, skills = list(drafts), choice.skills
    data: nx.DiGraph[int] = nx.DiGraph(sorted(flows))
    data.add_nodes_from(range(len(drafts)))

    def add(draft: Draft, before: int) -> int:
        drafts.append(draft)
        skills.append(draft.options[0].skill)
        data.add_edge(len(drafts) - 1, before)
        return len(drafts) - 1

    for source, target, chain in choice.converters:
        data.remove_edges_from([(source, target)] if source is not None else [])
        for skill in reversed(chain):
            target = add(Draft(_converts(skill, skills[target]), (Option(skill),), role="converter"), target)
        data.add_edges_from([(source, target)] if source is not None else [])
    for skill, wanted in choice.lookups.items():
        (first, need), names = wanted[0], dict.fromkeys(need.name for _, need in wanted)
        consumer = skills[first]
        rivals = find_lookups(index, consumer, need, without) if consumer else []
        found = (Option(skill), *(Option(rival) for rival in rivals if rival is not skill))[:MAX_OPTIONS]
        lookup = add(
            Draft(f"look up {', '.join(names)} for: {drafts[first].text}", found, role="lookup"), first
        )
        data.add_edges_from((lookup, step) for step, _ in wanted)
    for source, target in sorted(choice.supplied):
        if source > target and data.has_edge(target, source) and (target, source) not in choice.supplied:
            data.remove_edge(target, source)  # what a step must have outweighs a guess from the wording
        if not nx.has_path(data, target, source):
            data.add_edge(source, target)

    graph = data.copy()
    for source, target in sorted(order):
        # A step's helpers wait with it: a look-up may be for something that an earlier step creates.
        helpers = [n for n in nx.ancestors(data, target) if drafts[n].role == "lookup"]
        for node in (*helpers, target):
            if not nx.has_path(graph, node, source) and not nx.has_path(graph, source, node):
                graph.add_edge(source, node)
    direct = nx.transitive_reduction(graph)
    ranks = {n: min([n, *nx.descendants(data, n)]) if drafts[n].role != "task" else n for n in graph}
    ordered = list(nx.lexicographical_topological_sort(graph, key=lambda n: (ranks[n], n)))
    fresh = _fresh_ids(taken_ids)
    ids = {n: drafts[n].id or next(fresh) for n in ordered}
    return [
        Step(
            id=ids[n],
            text="; ".join((drafts[n].text, *drafts[n].joined)),
            skill=chosen.name if (chosen := skills[n]) else None,
            needs=tuple(ids[m] for m in ordered if data.has_edge(m, n)),
            after=tuple(ids[m] for m in ordered if direct.has_edge(m, n) and not data.has_edge(m, n)),
            role=drafts[n].role,
            fallbacks=tuple(_fallbacks(n, drafts, choice, data)),
            done=drafts[n].done,
        )
        for n in ordered
    ]


def _fallbacks(step: int, drafts: Sequence[Draft], choice: Choice, data: "nx.DiGraph[int]") -> Iterator[str]:
    """The options that clash with no neighbour, and leave no input unfilled that the chosen skill fills."""
    skills = choice.skills
    producers = [skill for n in data.predecessors(step) if (skill := skills[n])]
    consumers = [(skill, drafts[n].said) for n in data.successors(step) if (skill := skills[n])]

    def unmet(skill: Skill) -> int:
        own = [
            need
            for need in open_needs(skill, drafts[step].said)
            if not any(supplies(p, skill, need) for p in producers)
        ]
        theirs = [
            need for c, said in consumers for need in open_needs(c, said) if not supplies(skill, c, need)
        ]
        return len(own) + len(theirs)

    chosen = skills[step]
    for rival in (option.skill for option in drafts[step].options if option.skill is not chosen):
        clashes = any(clash(p, rival) for p in producers) or any(clash(rival, c) for c, _ in consumers)
        loaded = {rival, *(skill for n, skill in enumerate(skills) if n != step)}
        conflicts = any(rival in each and each <= loaded for each in choice.conflicts)
        if chosen and not clashes and not conflicts and unmet(rival) <= unmet(chosen):
            yield rival.name


def _converts(skill: Skill, consumer: Skill | None) -> str:
    formats = (media_words(media) for port in signature(skill).outputs for media in port.media)
    gives = " or ".join(dict.fromkeys(words.partition(" ")[0] for words in formats))
    return f"convert to {gives}" + (f" for {consumer.name}" if consumer else "")


def _fresh_ids(taken: Collection[str]) -> Iterator[str]:
    return (f"s{number}" for number in count(1) if f"s{number}" not in taken)
