"""Does merging help? A model does the same tasks under four skills: concatenated, rewritten, and compiled.

    python benchmarks/merging.py --llm MODEL --verdicts FILE
    python benchmarks/merging.py --ask ASK --answers ANSWERS --verdicts FILE     (until ASK is empty)

Every method is told the same priority. Code checks the solutions, which means that it runs the model's code.
"""

import argparse
import json
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from merging_checks import Code
from merging_rules import MIXES, PRIORITY, make_pool
from merging_tasks import TASKS

from compiler.commands.llm_options import add_llm_arguments, open_bridge
from compiler.job import Job
from compiler.pipeline import analyse, merge
from compiler.tokens import count_tokens
from llm_bridge.requests import Answer, Request, Undecided

RANKING = f"Where the skills disagree, the earlier in this list wins: {', '.join(PRIORITY)}."
REWRITING = {
    "rewrite": "Merge these agent skills into one SKILL.md. Keep every requirement, settle conflicts by the "
    "stated priority, and remove repeats.",
    "critique": "List the faults of the rewrite as a merge of these skills: lost, changed, invented, "
    "repeated or conflicting requirements.",
    "revise": "Revise the rewrite in the light of the critique, and give the final SKILL.md.",
}
SOLVE = (
    "You are a coding agent with the skills in the input loaded. Do each task as they direct. Give one whole "
    "Python file for each task, in order, without running it."
)


class Text(Answer):
    text: str


class Solutions(Answer):
    files: list[str]


def concatenated(skills):
    return "\n".join([RANKING, "", *(skills[name] for name in sorted(skills))])


def rewritten(skills, bridge):
    shown = concatenated(skills)
    for step, instructions in REWRITING.items():
        answer = bridge.ask(Request(step, instructions, shown, Text))
        if isinstance(answer, Undecided):
            return None
        shown += f"\n\n=== The {step} ===\n{answer.text}"
    return answer.text


def compiled(skills, bridge, *, summarise):
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in skills.items():
            Path(scratch, name).mkdir()
            Path(scratch, name, "SKILL.md").write_text(text, "utf-8")
        own = replace(bridge, undecided={})
        job = Job(
            tuple(Path(scratch, name) for name in skills),
            output=Path(scratch, "python-style"),
            prefer=(PRIORITY,),
            bridge=own,
            summarise=summarise,
        )
        analysis = analyse(job, building=True)
        bridge.undecided.update(own.undecided)
        if analysis.obstacles and not own.undecided:
            raise SystemExit(f"the priority does not settle {analysis.obstacles[0].directives}")
        return None if own.undecided else "\n".join(merge(analysis).layout.texts.values())


def obeyed(rules, task, file):
    try:
        code = Code(file, task.name)
        return sum(bool(rule.obeyed(code)) for rule in rules)
    except (SyntaxError, StopIteration):
        return 0


def solve(skill, rules, bridge, runs):
    def one_each(answer):
        if len(answer.files) != len(TASKS):
            raise ValueError(f"there are {len(TASKS)} tasks")

    tasks = "\n".join(f"{n}. Write `{task.signature}`: {task.wanted}." for n, task in enumerate(TASKS, 1))
    inputs = (f"=== Skills ===\n{skill}\n\n=== Tasks (run {run + 1}) ===\n{tasks}" for run in range(runs))
    answers = bridge.ask_all([Request("solve", SOLVE, text, Solutions, one_each) for text in inputs])
    if any(isinstance(answer, Undecided) for answer in answers):
        return {}
    solutions = [pair for answer in answers for pair in zip(TASKS, answer.files, strict=True)]
    results = [(task.passes(file), obeyed(rules, task, file)) for task, file in solutions]
    return {
        "solutions": len(results),
        "correct": sum(correct for correct, _ in results),
        "compliance": round(sum(count for _, count in results) / len(results) / len(rules), 3),
        "correct_and_fully_compliant": sum(correct and count == len(rules) for correct, count in results),
    }


def preserved(skill, rules, size):
    """A rule that loses a conflict counts as not preserved; a repeat counts with the rule that covers it."""
    kept = [bool(re.search(rule.mention, skill, re.IGNORECASE)) for rule in rules]
    conflicts, repeats, _ = MIXES[size]
    return {
        "intended_rules_preserved": round(sum(kept) / len(rules), 3),
        "source_rules_preserved": round((sum(kept) + sum(kept[conflicts : conflicts + repeats])) / size, 3),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=1, help="times that each task is done; 0 only merges")
    add_llm_arguments(parser)
    args = parser.parse_args()
    with open_bridge(args, Path("merging.verdicts.json")) as bridge:
        if not bridge:
            parser.error("give --llm, --ask or --verdicts")
        for size in MIXES:
            skills, rules = make_pool(size)
            methods = {
                "concatenated": concatenated(skills),
                "rewritten": rewritten(skills, bridge),
                "compiled": compiled(skills, bridge, summarise=False),
            }
            methods["compiled, summarised"] = methods["compiled"] and compiled(skills, bridge, summarise=True)
            for method, skill in methods.items():
                row = {"constraints": size, "method": method}
                if skill:
                    row |= {"tokens": count_tokens(skill), **preserved(skill, rules, size)}
                    row |= solve(skill, rules, bridge, args.runs) if args.runs else {}
                print(json.dumps(row))


if __name__ == "__main__":
    main()
