"""Leave out the conflicts that an earlier git revision already had."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from compiler.checking import report_for
from compiler.config.read import Config, find_config, read_config
from compiler.errors import SkillcError
from compiler.ir.findings import Interaction, Notice
from compiler.ir.report import Report
from compiler.job import Job
from compiler.load.discover import find_sources, unique_names
from compiler.load.files import real_path
from compiler.report.baseline_git import Revision
from compiler.report.findings import level_of
from compiler.resolve.quotes import comparable
from compiler.terminal import log, plural

Key = tuple[object, ...]


def new_since(name: str, report: Report, job: Job, jobs_of: Callable[[Job], Sequence[Job]]) -> Report:
    """`jobs_of` finds the pools. It is run again on the old files, with the config as it was."""
    revision = Revision(name)
    if not revision.commit or not any(_open(report)):
        return report
    with TemporaryDirectory(prefix="skillc-") as scratch:
        copy = real_path(scratch)
        revision.extract(copy, [*job.sources, *job.against, *filter(None, [job.config.path])])
        read = {*(source.path for source in report.sources), *(rule.path for rule in report.directives)}
        revision.add_unversioned(copy, read)
        (copy / ".git").mkdir(exist_ok=True)
        here = revision.place_in(copy, Path())
        here.mkdir(parents=True, exist_ok=True)
        moved = _relocated(job, lambda path: revision.seen_from(here, copy, path))
        try:
            with contextlib.chdir(here):
                earlier = [report_for(x) for each in jobs_of(_as_it_was(moved)) for x in _existing(each)]
        except SkillcError as error:
            log(
                ("yellow", "warning: "), f"{name} cannot be checked, so every conflict counts as new: {error}"
            )
            return report
    old = set(_already_there(report, earlier))
    kept = tuple(found for place, found in enumerate(report.interactions) if place not in old)
    count = len({report.interactions[place].decision for place in old})
    message = f"left out, since {name} already had them: conflicts on {plural(count, 'decision')}"
    notices = (*report.notices, *[Notice(code="baseline", message=message)] * bool(old))
    return report.model_copy(update={"interactions": kept, "notices": notices})


def _relocated(job: Job, move: Callable[[Path], Path]) -> Job:
    return replace(
        job,
        sources=tuple(map(move, job.sources)),
        against=tuple(map(move, job.against)),
        config=replace(job.config, path=job.config.path and move(job.config.path)),
        # Verdicts are keyed by content, so today's also speak for the old text. Nothing is sent about it.
        bridge=job.bridge and replace(job.bridge, transport=None, undecided={}),
    )


def _as_it_was(job: Job) -> Job:
    """The commit that first lists targets, or first names the project's rules, brings no new conflict."""
    path, now = job.config.path or find_config().path, job.config.settings
    old = read_config(path).settings if path and path.is_file() else Config().settings
    first_named = {} if old.targets else {"targets": now.targets, "against": old.against or now.against}
    return replace(job, config=Config(path, old.model_copy(update=first_named)))


def _existing(job: Job) -> Iterator[Job]:
    sources, against = (tuple(x for x in paths if x.exists()) for paths in (job.sources, job.against))
    if find_sources(sources):
        names = unique_names(find_sources([*sources, *against]))
        chains = (tuple(name for name in chain if name in names) for chain in job.prefer)
        yield replace(job, sources=sources, against=against, prefer=tuple(filter(None, chains)))


def _open(report: Report) -> Iterator[tuple[int, Interaction]]:
    return ((place, x) for place, x in enumerate(report.interactions) if x.is_conflict and not x.settled)


def _keys(report: Report) -> Iterator[tuple[int, Key, Key]]:
    """Each open conflict by its words and sources, and by its words alone. Line numbers play no part."""
    rules = {directive.id: directive for directive in report.directives}
    for place, found in _open(report):
        sides = sorted((comparable(rules[each].text), rules[each].source) for each in found.directives)
        about = (found.decision, level_of(found))
        yield place, (*about, *sides), (*about, *(text for text, _ in sides))


def _already_there(report: Report, earlier: Sequence[Report]) -> Iterator[int]:
    """Each old conflict excuses one of today's: a renamed source brings none, and a copied rule does."""
    exact: Counter[Key] = Counter()
    loose: Counter[Key] = Counter()
    for old in earlier:
        keys = list(_keys(old))
        exact |= Counter(key for _, key, _ in keys)
        loose += Counter(key for _, _, key in keys)
    unmatched = []
    for place, whole, words in _keys(report):
        if exact[whole] > 0:
            exact[whole] -= 1
            loose[words] -= 1
            yield place
        else:
            unmatched.append((place, words))
    for place, words in unmatched:
        if loose[words] > 0:
            loose[words] -= 1
            yield place
