"""Tools for people who write catalogue entries: `python -m compiler.parse --help`."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from compiler.ir.directives import Directive
from compiler.parse.trial import failed_examples, read_example, read_text
from grammar.catalogue import Catalogue, build_catalogue, shipped_files
from grammar.catalogue.decisions import stances_of
from grammar.sentence import Sentence


def describe(directive: Directive, pattern: str = "*") -> str:
    claims = [
        f"{claim.decision} = {', '.join(stances_of(claim))}{'' if claim.sure else ' (unsure)'}"
        f"{' (implied)' if claim.implied else ''}"
        for claim in directive.claims
        if fnmatch(claim.decision.partition("/")[0], pattern)
    ]
    limits = [f"{'not ' * it.negated}{it.facet} {' or '.join(it.values)}" for it in directive.scope.limits]
    flags = [directive.strength] + [name for name in ("complete", "protected") if getattr(directive, name)]
    return f"{'; '.join(claims) or 'no claim'} [{', '.join(flags + limits)}]"


def show(texts: list[str], catalogue: Catalogue) -> int:
    for text in texts:
        for directive in read_example(text, catalogue):
            sentence = Sentence(directive.text)
            marked = [
                f"{'~' * (index in sentence.verbs)}{word.lemma}{['', '+', '-'][sentence.sign[index]]}"
                for index, word in enumerate(sentence.words)
            ]
            parts = (part for clause in sentence.clauses for part in clause.parts)
            print(directive.text)
            print("   ", *(f"{p.role}({' '.join(marked[i] for i in (*p.link, *p.words))})" for p in parts))
            print("   ", describe(directive))
    return 0


def test(catalogue: Catalogue) -> int:
    entries = [decision.entry for decision in catalogue.decisions.values()]
    failures = [failure for entry in entries for failure in failed_examples(entry, catalogue)]
    print(*failures, f"{len(entries)} entries, {len(failures)} failed examples", sep="\n")
    return bool(failures)


def _directives(folder: Path, catalogue: Catalogue, every: int) -> Iterator[tuple[Path, Directive]]:
    for path in [folder] if folder.is_file() else sorted(folder.rglob("*.md*"))[::every]:
        if path.is_file():
            text = path.read_text("utf-8", errors="replace")
            yield from ((path, d) for d in read_text(text, catalogue, name=path.stem).directives)


def matches(folder: Path, pattern: str, catalogue: Catalogue, most: int, every: int) -> int:
    found: dict[str, list[str]] = {}
    counts: Counter[str] = Counter()
    for path, directive in _directives(folder, catalogue, every):
        for key in {claim.decision.partition("/")[0] for claim in directive.claims}:
            if key in catalogue.decisions and fnmatch(key, pattern):
                counts[key] += 1
                line = f"  {' '.join(directive.text.split())[:160]}  ->  {describe(directive, key)[:160]}"
                found.setdefault(key, []).append(f"{line}  {path.name}:{directive.line}")
    for key, lines in sorted(found.items()):
        print(f"{key}: {counts[key]}", *lines[:: -(-len(lines) // most)], sep="\n")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m compiler.parse")
    parser.add_argument(
        "--only", default="*", metavar="GLOB", help="catalogue files to load beside core.yaml"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("show", help="show how sentences are read").add_argument("text", nargs="+")
    commands.add_parser("test", help="run the entries' examples")
    listing = commands.add_parser("matches", help="list what entries match in a folder")
    listing.add_argument("folder", type=Path)
    listing.add_argument("ids", nargs="?", default="*", help="a glob of entry ids")
    listing.add_argument("--most", type=int, default=8, help="lines to show for each entry")
    listing.add_argument("--every", type=int, default=1, help="read only every Nth file")
    args = parser.parse_args()
    try:
        catalogue = build_catalogue(list(shipped_files(args.only).values()))
    except ValueError as error:
        parser.error(str(error))
    if args.command == "matches":
        return matches(args.folder, args.ids, catalogue, args.most, args.every)
    return show(args.text, catalogue) if args.command == "show" else test(catalogue)


if __name__ == "__main__":
    sys.exit(main())
