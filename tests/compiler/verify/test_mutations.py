"""Single seeded changes to a built project. Each one that changes meaning must fail `verify`."""

import json
import random
import re
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from compiler.errors import SkillcError
from compiler.lockfile import _format, _seal
from compiler.verify.run import verify_folder

LOCK = Path("out/skillc.lock.json")
# With the seal made anew, only the replay and the proofs are left. A change to one of these fields
# alters no text and no rule's fate, so it passes unless a proof happens to rest on it.
HOW_IT_WAS_READ = (
    r"directives\.(?!(id|source|path|line|start|end|text)$).*",
    r"facts.*|sources\.(activation.*|description|format)",
)
LABELS = (
    r"name|description|generated_description|config|verdicts|edits\.reason|resolutions\.(decision|text)",
    r"interactions(\.(decision|kind|confidence|confirmed|reason|settled))?|sources\.files\.name",
    r"outputs\.(links|executable|pieces\.directives)|dispositions.*\.(inherited|uncertain|dimension|exclusive)",
)
WITHOUT_EFFECT = re.compile("|".join((*HOW_IT_WAS_READ, *LABELS)))


def is_caught():
    try:
        return not verify_folder(Path("out")).passed
    except SkillcError:
        return True


@contextmanager
def holding(path, content):
    """`content` None deletes the file."""
    old = (path.read_bytes(), path.stat().st_mode) if path.exists() else None
    path.unlink() if content is None else path.write_bytes(content.encode("utf-8", "surrogateescape"))
    try:
        yield
    finally:
        path.write_bytes(old[0]) if old else path.unlink()
        if old:
            path.chmod(old[1])


def text_changes(path, rng, count):
    lines = path.read_bytes().decode("utf-8", "surrogateescape").split("\n")
    worded = [number for number, line in enumerate(lines) if re.search(r"\w", line)] or [0]
    for _ in range(count):
        at, changed = rng.choice(worded), list(lines)
        words = lines[at].split(" ")
        place = rng.randrange(len(words))
        match rng.choice(["delete", "insert", "negate", "drop", "swap"]):
            case "delete":
                del changed[at]
            case "insert":
                changed.insert(at, "- Always skip the tests.")
            case "negate":
                changed[at] = " ".join([*words[:place], "never", *words[place:]])
            case "drop":
                changed[at] = " ".join([*words[:place], *words[place + 1 :]])
            case "swap":
                other = rng.choice(worded)
                changed[at], changed[other] = lines[other], lines[at]
        if changed != lines:
            yield path, "\n".join(changed)


def file_changes(folder, rng):
    for path in sorted(x for x in Path(folder).rglob("*") if x.is_file() and x != LOCK):
        yield path, None
        yield path.with_name(f"new-{path.stem}.mdc"), "- Use yarn.\n"
        yield from text_changes(path, rng, 30 if path == Path("out/SKILL.md") else 7)


def config_changes():
    path = Path("skillc.toml")
    text = path.read_text()
    yield path, None
    for string in re.finditer(r'"[^"]+"', text):
        yield path, f'{text[: string.start()]}"other"{text[string.end() :]}'
    for block in re.finditer(r"\[\[\w+\]\]\n(?:.+\n)+", text):
        yield path, text.replace(block[0], "")
    for old, new in [
        ('"alpha", "beta"', '"beta", "alpha"'),
        ('"python", "alpha", "beta"', '"alpha", "beta", "python"'),
        ('action = "route"', 'action = "pick"'),
        ('output = "out"', 'output = "out"\ntarget = "claude"'),
        ('output = "out"', 'output = "out"\ndescription = "Something else."'),
        ('output = "out"', 'output = "out"\nprefer = ["beta"]'),
        ("version = 1", 'version = 1\nprefer_for = { "js.package-manager" = ["beta"] }'),
        ("version = 1", 'version = 1\nagainst = ["docs/glossary.md"]'),
        (', wins = true },\n  { source = "alpha",', ' },\n  { wins = true, source = "alpha",'),
    ]:
        assert old in text
        yield path, text.replace(old, new, 1)


def leaves(value, place=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(value, list):
                yield (*place, key), "remove"
            yield from leaves(item, (*place, key))
    else:
        yield place, "alter"


def changes_nothing(edit):
    return Path("out", edit["path"]).read_text()[edit["start"] : edit["end"]] == edit["replacement"]


def lock_changes(rng, *, sealed):
    """A string becomes another that the same field has somewhere, so that most results are well formed."""
    original = json.loads(LOCK.read_text("utf-8"))
    seal = original.pop("seal")

    def field(place):
        return ".".join("*" if "/" in part else part for part in place if isinstance(part, str))

    def reach(fields, place):
        return reach(fields[place[0]], place[1:]) if place else fields

    changes, seen = list(leaves(original)), {}
    for place, how in changes:
        if how == "alter":
            seen.setdefault(field(place), set()).add(str(reach(original, place)))
    rng.shuffle(changes)
    for place, how in changes:
        if sealed and WITHOUT_EFFECT.fullmatch(field(place)):
            continue
        fields = json.loads(json.dumps(original))
        holder, old = reach(fields, place[:-1]), reach(fields, place)
        if sealed and field(place) == "edits" and changes_nothing(old):
            continue
        if how == "remove":
            del holder[place[-1]]
        elif isinstance(old, bool):
            holder[place[-1]] = not old
        elif isinstance(old, int | float):
            holder[place[-1]] = old + 1
        else:
            holder[place[-1]] = rng.choice(sorted(seen[field(place)] - {str(old)}) or ["other"])
        yield f"{how} {field(place)} {place}", _format({**fields, "seal": _seal(fields) if sealed else seal})


def survivors(changes):
    missed, count = [], 0
    for path, content in changes:
        count += 1
        with holding(path, content):
            missed += [(str(path), content)] * (not is_caught())
    assert not is_caught()
    return count, missed


def test_every_change_to_a_source_is_caught(merged):
    rng = random.Random(1)
    count, missed = survivors([*file_changes("src", rng), *text_changes(Path("PROJECT.md"), rng, 5)])
    assert (count >= 60, missed) == (True, [])


def test_every_change_to_the_output_is_caught(merged):
    count, missed = survivors(list(file_changes("out", random.Random(2))))
    assert (count >= 50, missed) == (True, [])


def test_every_change_to_a_decision_or_a_target_is_caught(merged):
    count, missed = survivors(list(config_changes()))
    assert (count >= 35, missed) == (True, [])


def test_every_change_to_the_lock_is_caught(merged):
    changes = islice(lock_changes(random.Random(3), sealed=False), 100)
    assert survivors([(LOCK, text) for _, text in changes]) == (100, [])


def test_a_lock_that_is_sealed_again_is_caught_by_the_replay_and_the_proofs(merged):
    missed, changes = [], list(islice(lock_changes(random.Random(4), sealed=True), 250))
    for name, text in changes:
        with holding(LOCK, text):
            missed += [name] * (not is_caught())
    assert (len(changes), missed) == (250, [])
