"""The chosen skills as one text, made in memory by the same passes as a build."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from compiler.analysis import Analysis
from compiler.commands.llm_options import VERDICTS_NAME, recorded_bridge
from compiler.config.read import find_config, read_config
from compiler.emit.framing import LOAD_TIME_COMMAND
from compiler.emit.grants import tools
from compiler.emit.layout import Inline, Layout, Plan
from compiler.emit.quoting import flat
from compiler.errors import SkillcError
from compiler.ir.directives import Directive
from compiler.ir.policy import Chains, Step
from compiler.ir.sources import Source
from compiler.job import Job
from compiler.load.files import real_path
from compiler.pipeline import analyse, draft
from compiler.report.wording import capitalised, code, listed
from compiler.routing.skills import Skill
from compiler.serve.bundles import VIRTUAL_FOLDER, folder_of
from compiler.terminal import one_line, plural

_CONFLICTS_SHOWN = 25
_RULES_SHOWN = 6


@dataclass(frozen=True)
class Loader:
    config: Path | None = None
    prefer: Chains = ()

    def job(self, skills: Sequence[Skill] = (), steps: Sequence[Step] = ()) -> Job:
        """The config is read each time, so that a new decision counts at once."""
        config = read_config(self.config) if self.config else find_config()
        if self.prefer:
            # A job's own `prefer` may name only its sources, and this one is for the whole library.
            config = replace(config, settings=config.settings.model_copy(update={"prefer": self.prefer}))
        verdicts = config.root / VERDICTS_NAME
        bridge = recorded_bridge(verdicts) if verdicts.is_file() else None
        sources = tuple(Path(skill.path) for skill in skills)
        return Job(sources, steps=tuple(steps), config=config, bridge=bridge).configured()

    def load(self, skills: Sequence[Skill], steps: Sequence[Step]) -> tuple[str, Layout | None]:
        """An agent in the middle of a task is better served by a warning than by a refusal."""
        try:
            analysis = analyse(self.job(skills, steps), building=True)
            names = {real_path(skill.path): skill.name for skill in skills}
            folders = {x.name: names[real_path(x.path)] for x in analysis.pool.merged}
            if not folders:
                raise SkillcError("they are the project's own rules")
            head = "\n\n".join([*_opening(analysis, folders), *_open_conflicts(analysis)]) + "\n"
            plan = Plan(VIRTUAL_FOLDER, "loaded", "skill", "", steps, Inline(head, folders))
            layout = draft(analysis, plan)[1]
        except Exception as error:
            return "\n\n".join(_unmerged(skills, one_line(str(error), 600))) + "\n", None
        return layout.main_text, layout


def step_of(text: str, skill: Skill | None) -> Step:
    if skill and skill.kind == "skill":
        return Step(text=text, path=skill.path)
    return Step(text=f"{text} (tool {code(skill.name)})" if skill else text, path=os.devnull)


def _opening(analysis: Analysis, folders: Mapping[str, str]) -> Iterator[str]:
    sources, coverage = analysis.pool.merged, analysis.report.coverage
    yield f"# Loaded skills: {', '.join(folders.values())}"
    if len(analysis.pool.sources) > 1:
        yield (
            f"Each skill’s part applies only in the case given for it. "
            f"Of {plural(coverage.directives, 'rule')}, "
            f"{coverage.decided:,} could be checked for conflicts and {coverage.undecided:,} could not."
        )
    if remarks := list(_remarks(sources, folders)):
        yield "\n".join(f"- {remark}" for remark in remarks)


def _remarks(sources: Sequence[Source], folders: Mapping[str, str]) -> Iterator[str]:
    for source in (source for source in sources if source.files):
        yield _whereabouts(folders[source.name], real_path(Path(source.path).parent))
    for source in sources:
        if banned := tools(source, "disallowed-tools"):
            yield f"While you follow {code(source.name)}, do not use {listed(map(code, banned), 'or')}."
    bodies = "\n".join(source.main.text[source.main.body_start :] for source in sources)
    if "${CLAUDE_SKILL_DIR}" in bodies:
        yield "`${CLAUDE_SKILL_DIR}/NAME/` stands for the folder of the skill NAME."
    if "$ARGUMENTS" in bodies:
        yield "`$ARGUMENTS` is what the user asked for."
    if LOAD_TIME_COMMAND.search(bodies):
        yield "A command marked with `!` has not been run: run it when you need its output."


def _whereabouts(name: str, folder: Path) -> str:
    served, on_disk = code(f"{name}/"), code(f"{folder}/")
    return f"Get the files in {served} with the `read` tool. In a command, write {on_disk} for {served}."


def _open_conflicts(analysis: Analysis) -> Iterator[str]:
    pool = analysis.pool
    groups: dict[tuple[int, str], dict[str, Directive]] = defaultdict(dict)
    for found in analysis.settlement.interactions:
        rules = [pool.directives[each] for each in found.directives]
        # A doubt about two lines of one skill is for its author, and only distracts the agent.
        is_minor = not found.blocks and len({rule.source for rule in rules}) == 1
        if found.is_conflict and not (found.settled or is_minor or all(map(pool.is_project_rule, rules))):
            doubt = 0 if found.blocks else 2 if found.basis == "heuristic" else 1
            groups[doubt, found.decision] |= {rule.id: rule for rule in rules}
    if not groups:
        return
    yield "## Open conflicts"
    yield (
        "Nothing says which of these rules wins, so all of them are still in the text below. Follow the "
        "user’s instructions or the project’s own practice, and otherwise ask. Until then, keep to any rule "
        "that forbids something destructive or says to ask first."
    )
    lines = []
    for doubt, decision in sorted(groups)[:_CONFLICTS_SHOWN]:
        verdict = ("cannot all be followed", "pull in different directions", "may disagree")[doubt]
        lines.append(f"- **{capitalised(pool.facts.about(decision).title)}**: these {verdict}.")
        lines += _quotes(list(groups[doubt, decision].values()))
    if (more := len(groups) - _CONFLICTS_SHOWN) > 0:
        lines.append(f"- And {more:,} more, which `skillc check` lists.")
    yield "\n".join(lines)


def _quotes(rules: Sequence[Directive]) -> Iterator[str]:
    """Every source is heard before any is heard twice."""
    turns = {x.id: sum(y.source == x.source for y in rules[:at]) for at, x in enumerate(rules)}
    shown = max(_RULES_SHOWN, len({rule.source for rule in rules}))
    for rule in sorted(rules, key=lambda x: turns[x.id])[:shown]:
        context = "" if rule.standalone else flat(rule.lead_in or "".join(rule.headings[-1:])).rstrip(":")
        words = one_line(f"{context}: {flat(rule.text)}" if context else flat(rule.text), 300)
        yield f"  - {code(rule.source)} ({Path(rule.path).name}:{rule.line}): {words}"
    if len(rules) > shown:
        yield f"  - and {len(rules) - shown:,} more"


def _unmerged(skills: Sequence[Skill], cause: str) -> Iterator[str]:
    yield f"# Loaded skills: {', '.join(skill.name for skill in skills)}"
    yield f"**These are not merged, and were not checked for conflicts.** Tell the user why: {cause}"
    for skill in skills:
        yield f"## Skill {code(skill.name)}\n\n> **When it applies:** {skill.description}"
        if folder := folder_of(skill):
            yield f"> Its paths are relative to {code(skill.name + '/')}. {_whereabouts(skill.name, folder)}"
        yield skill.body.strip()
