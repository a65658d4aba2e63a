"""Load a job's sources, keeping its own output out of them."""

from compiler.errors import SkillcError
from compiler.job import Job
from compiler.load.discover import LOCK_NAME
from compiler.load.files import real_path
from compiler.load.sources import Loaded, load_sources


def load_inputs(job: Job) -> Loaded:
    output = real_path(job.output) if job.output else None
    # `build skills/* -o skills/all` names its own output the second time that it is run.
    ours = {output / "SKILL.md", output / "AGENTS.md"} if output and (output / LOCK_NAME).exists() else set()
    paths = [
        x
        for x in job.sources
        if not {real_path(x), real_path(x) / "SKILL.md"} & {y for y in ours if y.exists()}
    ]
    sources, notices = load_sources(paths, job.against)
    if all(source.against for source in sources):
        where = ", ".join(map(str, job.sources))
        raise SkillcError(f"{where}: no skills or rule files found", "name a skill's folder, or a rule file")
    for source in sources:
        if output and source.format == "skill" and output.is_relative_to(real_path(source.path).parent):
            message = (
                f"{job.output}: the output would be inside the source {source.path}, which is never changed"
            )
            raise SkillcError(message, "choose another folder with -o")
    return Loaded(sources, notices)
