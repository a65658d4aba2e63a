"""A job's report, from the cache when nothing that it depends on has changed."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from compiler.cache import cache_key, code_version, recall, remember
from compiler.ir.report import LIBRARY_SIZE, Report
from compiler.job import Job
from compiler.load.inputs import load_inputs
from compiler.load.sources import Loaded


def report_for(job: Job) -> Report:
    with _few_collections():
        loaded = load_inputs(job)
        # One entry for each job, so that the cache does not grow with every edit.
        slot = cache_key(str(Path.cwd()), repr((job.sources, job.against, job.output)))
        stamp = _stamp(job, loaded).encode()
        if stamp and (stored := recall("reports", slot)) and stored.startswith(stamp):
            return Report.model_validate_json(stored.removeprefix(stamp))
        from compiler.pipeline import analyse

        report = analyse(job, loaded=loaded).report
        # The model may be there next time.
        if stamp and all(notice.code != "no-model" for notice in report.notices):
            remember("reports", slot, stamp + report.model_dump_json().encode())
        return report


def _stamp(job: Job, loaded: Loaded) -> str:
    """Empty when the report is not kept: an LLM may answer, or it is a library's and too large."""
    if len(loaded.sources) > LIBRARY_SIZE:
        return ""
    verdicts = ""
    if job.bridge:
        path = job.bridge.verdicts.path
        if job.bridge.transport or not path:
            return ""
        verdicts = path.read_text("utf-8")
    settings = repr(replace(job, bridge=None, cluster=""))
    models = (os.environ.get(name, "") for name in ("SKILLC_MODEL_DIR", "HF_HOME"))
    read = (part.model_dump_json() for part in (*loaded.sources, *loaded.notices))
    return cache_key(code_version(), settings, verdicts, *models, *read)


@contextmanager
def _few_collections() -> Iterator[None]:
    """A library is a million objects with no cycles, and looking for cycles took most of the time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(2_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
