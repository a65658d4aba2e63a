"""How fast a library is indexed, searched and planned over.

    python benchmarks/routing_speed.py DATA [--large]

Run it on an idle machine. It uses a cache folder of its own.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path

import faiss
import numpy as np
import onnxruntime
from routing_data import halves
from tokenizers import Tokenizer, Truncation

from compiler import Library
from compiler.embedding import DIMENSIONS, MAX_TOKENS, TOKENIZER, load_encoder, model_file
from compiler.routing import dense
from grammar.tasks.clauses import read_task

BATCH = 32
LARGE = 100_000


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    job()
    return time.perf_counter() - clock, time.process_time() - cpu


def plain_indexer() -> Callable[[Sequence[str]], None]:
    """fp32 MiniLM on all cores, in length-sorted batches, into a flat FAISS index."""
    reader = Tokenizer.from_file(str(model_file(TOKENIZER)))
    reader.padding, reader.truncation = None, Truncation(max_length=MAX_TOKENS)
    tokenizer = reader.compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = os.cpu_count()
    session = onnxruntime.InferenceSession(model_file("onnx/model.onnx"), options)

    def index(texts: Sequence[str]) -> None:
        flat = faiss.IndexFlatIP(DIMENSIONS)
        ordered = sorted(texts, key=len)
        for start in range(0, len(ordered), BATCH):
            batch = [encoding.ids for encoding in tokenizer.encode_batch(ordered[start : start + BATCH])]
            width = max(map(len, batch))
            ids = np.array([row + [0] * (width - len(row)) for row in batch])
            mask = (ids > 0).astype(np.int64)
            states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[
                0
            ]
            vectors = np.einsum("btd,bt->bd", states, mask.astype(np.float32))
            flat.add(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    return index


def show_latency(what: str, job: Callable[[str], object], texts: Sequence[str]) -> None:
    """Every text is new to the library: only the first call, which loads the models, is left out."""
    job(texts[0])
    clock, cpu = zip(*(timed(lambda text=text: job(text)) for text in texts[1:]), strict=True)
    slow = statistics.quantiles(clock, n=20)[-1]
    print(
        f"{what}: median {1000 * statistics.median(clock):.1f} ms "
        f"(CPU {1000 * statistics.median(cpu):.1f}), 95th percentile {1000 * slow:.1f} ms"
    )


def large_library(catalog: Path, searches: Sequence[str]) -> None:
    """The catalogue's tools, repeated under different vendors and subjects."""
    tools = json.loads(catalog.read_text("utf-8"))["tools"]
    copies = [
        {
            **tool,
            "name": f"vendor{number // len(tools)}.{tool['name']}",
            "description": f"{tools[number * 7 % (len(tools) - 1)]['name']}: {tool['description']}",
        }
        for number, tool in enumerate(islice(cycle(tools), LARGE))
    ]
    start = time.perf_counter()
    library = Library.open(servers={"large": copies})
    print(f"index {len(library):,} tools: {time.perf_counter() - start:.0f} s")
    show_latency(f"search among {len(library):,}", library.search, searches)
    found = [library.search(text, 1)[0].name for text in searches]
    dense.EXACT_UP_TO = LARGE
    exact = Library.open(servers={"large": copies})
    same = statistics.mean(
        exact.search(text, 1)[0].name == name for text, name in zip(searches, found, strict=True)
    )
    print(f"the first hit is that of an exact search: {same:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--large", action="store_true", help=f"also search {LARGE:,} tools (takes minutes)")
    args = parser.parse_args()
    folder = args.data / "routing" / "seal-tools"
    catalog = folder / "catalog.json"
    tasks = [query["query"] for query in halves(folder)["held out"]]
    searches = [clause.text for task in tasks for clause in read_task(task) if clause.kind == "request"][:300]
    load_encoder()
    with tempfile.TemporaryDirectory() as cache:
        os.environ["SKILLC_CACHE_DIR"] = cache
        ours, cached = timed(lambda: Library.open([catalog])), timed(lambda: Library.open([catalog]))
        library = Library.open([catalog])
        show_latency(f"search among {len(library):,}", library.search, searches)
        show_latency("plan", library.route, tasks)
        index, texts = plain_indexer(), [skill.summary for skill in library.skills]
        plain = timed(lambda: index(texts))
        for what, (clock, cpu) in {
            "index": ours,
            "plain fp32 index": plain,
            "open when cached": cached,
        }.items():
            print(f"{what}: {clock:.2f} s (CPU {cpu:.2f})")
        if args.large:
            large_library(catalog, searches)


if __name__ == "__main__":
    main()
