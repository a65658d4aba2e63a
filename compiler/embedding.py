"""Sentence vectors from MiniLM, run through ONNX."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from compiler.errors import SkillcError
from compiler.terminal import log

Vectors = NDArray[np.float32]

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = "tokenizer.json"
WEIGHTS = "onnx/model_quantized.onnx"
DIMENSIONS = 384
MAX_TOKENS = 128
_MAX_CHARACTERS = 16 * MAX_TOKENS
_TEXTS_PER_JOB = 32
_CONNECT_SECONDS = 5
_HINT = f"set SKILLC_MODEL_DIR to a folder that holds {TOKENIZER} and {WEIGHTS} of {MODEL}"


class ModelUnavailable(SkillcError):
    """The model is not on this machine and could not be downloaded."""


class Encoder:
    """Safe to share between threads."""

    def __init__(self, tokenizer: Path, weights: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        try:
            reader = Tokenizer.from_file(str(tokenizer))
            reader.padding, reader.truncation = None, Truncation(max_length=MAX_TOKENS)
            self._tokenizer = reader.compile()
            self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a base class for its errors
            raise ModelUnavailable(f"{tokenizer.parent}: cannot load the model: {error}", _HINT) from error
        # Names the vectors in cache keys: those of other weights must not be mixed with them.
        self.identity = f"{weights.resolve()}:{weights.stat().st_size}:{MAX_TOKENS}"

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector per text. Only the first MAX_TOKENS tokens of a text count."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)

        def fill(start: int) -> None:
            for row in range(start, min(start + _TEXTS_PER_JOB, len(texts))):
                vectors[row] = self._encode_one(texts[row])

        if len(texts) <= _TEXTS_PER_JOB:
            fill(0)
        else:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(pool.map(fill, range(0, len(texts), _TEXTS_PER_JOB)))
        return vectors

    def _encode_one(self, text: str) -> Vectors:
        # The model quantises over a whole batch, so in a batch a vector would depend on its neighbours.
        clean = text[:_MAX_CHARACTERS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(clean).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        total: Vectors = self._session.run(None, inputs)[0][0].sum(axis=0)
        return total / np.linalg.norm(total)


def load_encoder() -> Encoder:
    """The model in SKILLC_MODEL_DIR, or the cached one. It is downloaded only if it is in neither."""
    return _load(os.environ.get("SKILLC_MODEL_DIR", ""))


@cache
def _load(folder: str) -> Encoder:
    paths = [Path(folder, name) if folder else model_file(name) for name in (TOKENIZER, WEIGHTS)]
    for path in paths:
        if not path.is_file():
            raise ModelUnavailable(f"{path}: no such file", _HINT)
    return Encoder(*paths)


def model_file(name: str) -> Path:
    """A file of the model, from the Hugging Face cache or else downloaded into it."""
    import huggingface_hub as hub

    cached = hub.try_to_load_from_cache(MODEL, name, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    try:
        # The download retries for half a minute when there is no network; this fails at once.
        url = hub.hf_hub_url(MODEL, name, revision=REVISION)
        hub.get_hf_file_metadata(url, token=False, timeout=_CONNECT_SECONDS)
        log(f"downloading {name} of {MODEL}, once")
        return Path(hub.hf_hub_download(MODEL, name, revision=REVISION, token=False))
    except Exception as error:  # the hub's own errors, its HTTP client's and the file system's
        raise ModelUnavailable(f"{MODEL} is not cached and cannot be downloaded: {error}", _HINT) from error
