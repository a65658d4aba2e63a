"""What a build did."""

from collections import Counter
from pathlib import Path

from compiler.analysis import Analysis, Build
from compiler.emit.fitting import MAX_LINES, MAX_TOKENS, is_too_long
from compiler.ir.outcomes import Edit
from compiler.report.changes import show_changes
from compiler.report.wording import listed
from compiler.terminal import one_line, plural, say
from compiler.tokens import count_tokens

_VERBS = {
    "cut": "removed",
    "moved": "shared",
    "narrowed": "narrowed",
    "note": "marked",
    "summary": "summed up",
}


def show_build(analysis: Analysis, build: Build) -> None:
    pool, layout = analysis.pool, build.layout
    main = build.folder / build.lock.outputs[0].name
    say(
        ("green", "Built " if build.written else "Up to date: "),
        ("bold", str(main)),
        f" from {plural(len(pool.merged), 'source')}",
    )
    for edit in (
        x for own in layout.edits.values() for x in own if x.basis != "mechanical" and build.written
    ):
        _show_edit(analysis, edit)
    for new in (x for x in build.lock.resolutions if x.basis == "llm" and x.text and build.written):
        say("  generated ", f"“{one_line(new.text, 200)}”", ("dim", "  (llm)"))
    if build.lock.generated_description and build.written:
        say("  generated the description", ("dim", "  (llm)"))
    merged = (x for x in pool.directives.values() if not pool.is_project_rule(x))
    fates = Counter(analysis.settlement.of(directive.id).fate for directive in merged)
    removed = {"overridden": "overridden", "subsumed": "repeated", "abstracted": "replaced"}
    causes = ", ".join(f"{fates[fate]:,} {word}" for fate, word in removed.items() if fates[fate])  # type: ignore[index]
    gone = fates.total() - fates["kept"] - fates["narrowed"]
    say(
        f"Directives: {fates['kept']:,} kept, {fates['narrowed']:,} narrowed, {gone:,} removed or marked",
        f" ({causes})" * bool(causes),
        f"; {analysis.report.coverage.undecided:,} undecided and kept as written",
    )
    own = [x for source in pool.merged for x in source.documents]
    body = sum(count_tokens(x.text) for x in own if x.role in ("main", "import"))
    everything = sum(count_tokens(x.text) for x in own)
    copied = sum(
        count_tokens(pool.documents[x.copy_of].text) for x in layout.outputs if x.copy_of in pool.documents
    )
    say(
        f"Tokens (estimated): body {body:,} → {count_tokens(layout.main_text):,}; ",
        f"all text files {everything:,} → {sum(map(count_tokens, layout.texts.values())) + copied:,}",
    )
    if build.previous and build.written:
        show_changes(build.previous, build.lock)
    if layout.moved:
        say(f"In files of their own, which {main.name} links to: {listed(layout.moved)}")
    if is_too_long(layout.main_text):
        say(
            ("yellow", "warning: "),
            f"the body is still past {MAX_LINES} lines or {MAX_TOKENS:,} tokens; merge fewer sources",
        )


def _show_edit(analysis: Analysis, edit: Edit) -> None:
    for directive in (analysis.pool.directives[each] for each in edit.directives):
        place = f"{Path(directive.path)}:{directive.line}"
        # One cut can take a shared rule along with an overridden neighbour.
        shared = (x for x in analysis.settlement.resolutions if x.how == "repeat")
        repeat = next((x for x in shared if directive.id in (*x.winners, *x.losers)), None)
        basis = repeat.basis if repeat else analysis.settlement.of(directive.id).basis
        say(
            f"  {_VERBS['moved' if repeat else edit.reason]:<10}",
            ("cyan", place),
            f"  “{one_line(directive.text, 70)}”",
            ("dim", f"  ({basis})"),
        )
