"""The merged skill's frontmatter grants nothing that a source withholds."""

import re
from collections.abc import Iterator

from compiler.ir.findings import Notice
from compiler.validate.merge import Merge

_HEADER = re.compile(r"\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)", re.DOTALL)
# A tool's name, and then the pattern that it is limited to.
_GRANT = re.compile(r"([^\s,()\[\]\"']+)(\((?:[^()]|\([^()]*\))*\))?")
_LIMITS = {
    "disable-model-invocation": re.compile(r"\W*(true|yes|on|1)\b", re.IGNORECASE),
    "user-invocable": re.compile(r"\W*(false|no|off|0)\b", re.IGNORECASE),
    "disallowed-tools": re.compile(r"\W*\w"),
}


def check_grants(merge: Merge) -> Iterator[Notice]:
    main = merge.lock.outputs[0].name
    merged = merge.outputs.get(main, "")
    if not _HEADER.match(merged):
        return
    granted = {name for name, _ in _GRANT.findall(_entry(merged, "allowed-tools"))}
    for source in (source for source in merge.lock.sources if not source.against):
        own = merge.documents[source.path]
        wider = sorted(tool for tool in granted if tool not in _entry(own, "allowed-tools"))
        wider += ["hooks"] * bool(_entry(merged, "hooks").strip() and not _entry(own, "hooks").strip())
        for grant in wider:
            yield merge.problem("widened", f"it grants {grant}, which {source.name} does not", main)
        for key, limits in _LIMITS.items():
            if limits.match(_entry(own, key)) and not limits.match(_entry(merged, key)):
                yield merge.problem("widened", f"it drops the `{key}` of {source.name}", main)


def _entry(text: str, key: str) -> str:
    """A top-level value as written, without comments. This spares `verify` a YAML parser."""
    header = _HEADER.match(text) if key in text else None
    found = header and re.search(rf"^[\"']?{key}[\"']?[ \t]*:(.*(?:\n[ \t\xa0#-].*|\n$)*)", header[1], re.M)
    return re.sub(r"(?<!\S)#.*", "", found[1]) if found else ""
