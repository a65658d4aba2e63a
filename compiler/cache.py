"""The cache folder. Everything in it can be recomputed, so a damaged entry is only a miss."""

import contextlib
import hashlib
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from compiler.atomic import replacing

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_dir() -> Path:
    return Path(os.environ.get("SKILLC_CACHE_DIR") or user_cache_path("skillc"))


def cache_key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()


@cache
def code_version() -> str:
    """Changes whenever skillc's code or data does, in a checkout as well as after an upgrade."""
    stamps = []
    for package in ("compiler", "grammar", "solver", "llm_bridge"):
        spec = find_spec(package)
        assert spec and spec.origin
        for folder, below, names in os.walk(Path(spec.origin).parent):
            below[:] = sorted(set(below) - {"__pycache__"})
            stats = (Path(folder, name).stat() for name in sorted(names))
            stamps += [f"{stat.st_size} {stat.st_mtime_ns}" for stat in stats]
    return cache_key(*stamps)


def recall(section: str, key: str) -> bytes | None:
    try:
        stored = (cache_dir() / section / key).read_bytes()
    except OSError:
        return None
    checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return content if hashlib.sha256(content).digest() == checksum else None


def remember(section: str, key: str, content: bytes) -> None:
    """A full or read-only cache only costs time."""
    folder = cache_dir() / section
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / key) as draft:
            draft.write_bytes(hashlib.sha256(content).digest() + content)
