"""The config and the recorded verdicts, as a build found them and as they are now."""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from compiler.config.read import Config, find_config, read_config
from compiler.errors import SkillcError
from compiler.ir.findings import Notice
from compiler.ir.policy import Decision, Policy
from compiler.load.discover import LOCK_NAME
from compiler.load.files import digest, real_path, relative
from compiler.resolve.quotes import comparable, stale_notice, unmatched
from compiler.terminal import one_line, plural
from compiler.validate.merge import Merge

if TYPE_CHECKING:
    from llm_bridge.verdicts import Verdicts


def settings_for(
    config: Config, output: Path, names: Collection[str], *, reviewed: bool
) -> dict[str, JsonValue]:
    """What the config says about one output, apart from its policy. Keys that say nothing are left out."""

    def paths(given: Sequence[str]) -> list[str]:
        root = real_path(config.root)
        return sorted({relative(os.path.normpath(root / name), real_path(output)) for name in given})

    own = config.target_for(output)
    said = {
        "sources": paths(own.sources if own else ()),
        "against": paths((*config.settings.against, *(own.against if own else ()))),
        "target": own and own.target != "skill" and own.target,
        "description": own and own.description,
        "prefer": config.policy_for(names, output).prefer,
        "review": reviewed and config.settings.review.model_dump(exclude_defaults=True),
    }
    return {key: json.loads(json.dumps(value)) for key, value in said.items() if value}


def verdict_digests(verdicts: "Verdicts", keys: Iterable[str]) -> dict[str, str]:
    found = {key: verdicts.records(key) for key in sorted(keys)}
    return {key: digest(json.dumps(x, sort_keys=True))[:16] for key, x in found.items() if x}


def check_settings(merge: Merge) -> Iterator[Notice]:
    lock = merge.lock
    path = Path(merge.shown(lock.config))
    config = read_config(path) if lock.config and path.is_file() else find_config(merge.folder)
    place = str(config.path or (path if lock.config else merge.shown(LOCK_NAME)))
    names = [source.name for source in lock.sources]
    now = settings_for(config, merge.folder, names, reviewed=bool(lock.verdicts_used))
    changes = [
        f"`{key}` was {_shown(lock.settings.get(key))} at the last build, and is now {_shown(now.get(key))}"
        if key not in ("sources", "against")
        else f"`{key}` has changed since the last build"
        for key in sorted({*now, *lock.settings})
        if now.get(key) != lock.settings.get(key)
    ]
    policy = config.policy_for(names, merge.folder, lock.prefer_flag)
    if policy.prefer != lock.policy.prefer and now.get("prefer") == lock.settings.get("prefer"):
        changes.append("the priorities are not those of the last build")
    changes += _policy_changes(lock.policy, policy)
    if changes and lock.config and not config.path:
        changes = ["the config that the last build used was deleted"]
    yield from (Notice(code="config-changed", path=place, message=message) for message in changes)
    for decision in policy.decisions:
        yield from _stale(merge, decision, place)
    if lock.verdicts_used:
        yield from _changed_verdicts(merge)


def _shown(value: JsonValue) -> str:
    return one_line(json.dumps(value, ensure_ascii=False), 80) if value else "not set"


def _policy_changes(old: Policy, new: Policy) -> Iterator[str]:
    for key in ("prefer_for", "catalogue"):
        if getattr(old, key) != getattr(new, key):
            yield f"`{key}` has changed since the last build"
    added = [x for x in new.decisions if x not in old.decisions]
    removed = [x for x in old.decisions if x not in new.decisions]
    verbs = {_title(x): "removed" for x in removed}
    verbs |= {_title(x): "changed" if _title(x) in verbs else "added" for x in added}
    yield from (f"the decision on {title} was {verb} after the last build" for title, verb in verbs.items())
    if not verbs and old.decisions != new.decisions:
        yield "the decisions were reordered after the last build, and the first that fits is the one applied"


def _title(decision: Decision) -> str:
    return f"“{one_line(min(rule.quote for rule in decision.rules), 80)}”"


def _stale(merge: Merge, decision: Decision, place: str) -> Iterator[Notice]:
    homes = {source.name: source.documents for source in merge.lock.sources}
    gone = (
        rule
        for rule in decision.rules
        if not any(
            comparable(rule.quote) in comparable(merge.documents.get(x, "")) for x in homes[rule.source]
        )
    )
    if rule := unmatched(decision, merge.directives) or next(gone, None):
        yield stale_notice(decision, rule, place)


def _changed_verdicts(merge: Merge) -> Iterator[Notice]:
    from llm_bridge.requests import BridgeError
    from llm_bridge.verdicts import Verdicts

    used, path = merge.lock.verdicts_used, Path(merge.shown(merge.lock.verdicts))
    try:
        now = verdict_digests(Verdicts(path), used) if path.is_file() else {}
    except BridgeError as error:
        raise SkillcError(str(error), error.hint) from None
    if changed := [key for key in used if now.get(key) != used[key]]:
        count = plural(len(changed), "LLM verdict")
        message = (
            f"{count} that the last build used changed or went missing: {one_line(', '.join(changed), 90)}"
        )
        yield merge.problem("verdicts-changed", message, merge.lock.verdicts)
