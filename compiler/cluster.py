"""Run a pure function over many inputs: here, on this machine's cores, or on a Dask cluster."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from compiler import __version__
from compiler.errors import SkillcError

MAX_PROCESSES = 8
CONNECT_SECONDS = 10
_BATCH = 8

Input = TypeVar("Input")
Result = TypeVar("Result")


@contextmanager
def on_processes(function: Callable[[Input], Result], inputs: Sequence[Input]) -> Iterator[Iterator[Result]]:
    """The work starts at once, and its results come in order."""
    from concurrent.futures import ProcessPoolExecutor

    workers = ProcessPoolExecutor(min(os.cpu_count() or 1, MAX_PROCESSES, len(inputs)))
    try:
        yield workers.map(function, inputs, chunksize=_BATCH)
    finally:
        workers.shutdown(cancel_futures=True)


def on_cluster(
    function: Callable[[Input], Result], inputs: Sequence[Input], address: str
) -> Iterator[Result]:
    """Dask runs a lost worker's tasks again elsewhere, which is safe because the function is pure."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SkillcError("--cluster needs Dask", "install skillc with its `cluster` extra") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SkillcError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            batches = [inputs[start : start + _BATCH] for start in range(0, len(inputs), _BATCH)]
            for future in [
                client.submit(_run_batch, __version__, function, batch, pure=False) for batch in batches
            ]:
                yield from future.result()
        except (KilledWorker, TimeoutError, ImportError) as error:
            raise SkillcError(
                f"the cluster at {address} failed: {error}", "each worker needs this skillc"
            ) from None


def _run_batch(version: str, function: Callable[[Input], Result], batch: Sequence[Input]) -> list[Result]:
    if version != __version__:
        raise SkillcError(
            f"a worker has skillc {__version__}, and this is {version}", "install the same on both"
        )
    return [function(each) for each in batch]
