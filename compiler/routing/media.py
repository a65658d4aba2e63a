"""Media types, and the words by which people name them."""

import re

_OFFICE = "application/vnd.openxmlformats-officedocument"
_NAMES = {
    "application/json": "json",
    "application/pdf": "pdf",
    "application/vnd.apache.parquet": "parquet",
    "application/xml": "xml",
    "application/yaml": "yaml yml",
    "application/zip": "zip",
    "application/epub+zip": "epub",
    f"{_OFFICE}.presentationml.presentation": "pptx powerpoint",
    f"{_OFFICE}.spreadsheetml.sheet": "xlsx excel",
    f"{_OFFICE}.wordprocessingml.document": "docx",
    "audio/*": "audio",
    "audio/flac": "flac",
    "audio/mpeg": "mp3",
    "audio/wav": "wav",
    "image/*": "image",
    "image/gif": "gif",
    "image/jpeg": "jpeg jpg",
    "image/png": "png",
    "image/svg+xml": "svg",
    "image/webp": "webp",
    "text/csv": "csv",
    "text/html": "html",
    "text/markdown": "markdown md",
    "text/plain": "txt",
    "text/tab-separated-values": "tsv",
    "video/*": "video",
    "video/mp4": "mp4",
    "video/quicktime": "mov",
}
MEDIA_OF = {name: media for media, names in _NAMES.items() for name in names.split()}
MEDIA_NAME = re.compile(rf"(?<![a-z])({'|'.join(MEDIA_OF)})s?(?![a-z])", re.IGNORECASE)


def media_words(media: str) -> str:
    """What to search for: "image/png" gives "png image"."""
    kind, _, subtype = media.partition("/")
    return f"{_NAMES.get(media, subtype)} {_NAMES.get(f'{kind}/*', '')}".strip()


def is_within(media: str, wanted: str) -> bool:
    """By wildcard, by suffix (`+json` is JSON), and because all text can be read as plain text."""
    kind, _, subtype = media.partition("/")
    return (
        wanted in (media, "*/*", f"{kind}/*")
        or ("+" in subtype and wanted == f"application/{subtype.rpartition('+')[2]}")
        or (kind == "text" and wanted == "text/plain")
    )
