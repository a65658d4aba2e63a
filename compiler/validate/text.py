"""Nothing is lost: each source line is in the output, or an edit with a basis says why not."""

import re
from collections import Counter
from collections.abc import Iterator

from compiler.ir.directives import Directive
from compiler.ir.findings import Notice
from compiler.ir.outcomes import Edit
from compiler.validate.grants import check_grants
from compiler.validate.merge import Merge

_WORD = re.compile(r"[^\W_]+")
# Paths and self-references are rewritten in a quote, and a checkbox is dropped.
_NOT_QUOTED = re.compile(r"[\w~%-]*(?:[./][\w%-]+)+|\bthis\s+\w+|\[x\]", re.IGNORECASE)
_FRONTMATTER = re.compile(r"\s*(---.*?\n(---|\.\.\.)\s*)?", re.DOTALL)


def check_text(merge: Merge) -> Iterator[Notice]:
    copied = {file.copy_of for file in merge.lock.outputs}
    for source in (source for source in merge.lock.sources if not source.against):
        for path in dict.fromkeys([*source.documents, *(file.path for file in source.files)]):
            if path in merge.homes:
                yield from lost_lines(merge, path)
            elif path not in copied:
                yield merge.problem("lost-file", "this file is in no output", path)
        home = merge.outputs.get(merge.homes.get(source.path, ""), "")
        if lost := [glob for glob in source.activation.globs if " ".join(glob.split()) not in home]:
            yield merge.problem("widened", f"its text is no longer limited to {lost[0]}", source.path)
    for rule in merge.lock.directives:
        text = merge.documents[rule.path]
        if text[rule.start : rule.end] != rule.text or text.count("\n", 0, rule.start) + 1 != rule.line:
            yield merge.about(rule, "misquoted", "the source does not say this here")
    for edit in merge.lock.edits:
        text = merge.documents[edit.path]
        is_sound = _is_mechanical if edit.basis == "mechanical" else _is_warranted
        if (
            edit.end > len(text)
            or text.count("\n", 0, edit.start) + 1 != edit.line
            or not is_sound(merge, edit)
        ):
            yield merge.problem(
                "unwarranted-edit", "this line was changed with no verdict", edit.path, edit.line
            )
    yield from _unshown_outcomes(merge)
    yield from _misquoted(merge)
    yield from check_grants(merge)


def lost_lines(merge: Merge, path: str) -> Iterator[Notice]:
    text, output = merge.documents[path], merge.outputs[merge.homes[path]]
    edited: set[int] = set()
    for edit in (edit for edit in merge.lock.edits if edit.path == path):
        edited.update(
            range(edit.line, edit.line + text.count("\n", edit.start, max(edit.start, edit.end - 1)) + 1)
        )
    position = 0
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and number not in edited:
            found = output.find(line, position)
            if found < 0:
                yield merge.problem(
                    "lost-line", "this line is missing from the output, or out of order", path, number
                )
            position = max(position, found + len(line))


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _is_mechanical(merge: Merge, edit: Edit) -> bool:
    removed = merge.documents[edit.path][edit.start : edit.end]
    match "" if edit.directives else edit.reason:
        case "frontmatter":
            return edit.start == 0 and bool(_FRONTMATTER.fullmatch(removed))
        case "heading":
            return words(removed) == words(edit.replacement)
        case "path":
            return "\n" not in removed
        case "condition" | "fence":
            return not removed.strip()
    return False


def _is_warranted(merge: Merge, edit: Edit) -> bool:
    """It removes no words but those of directives that were settled."""
    if not edit.directives or not set(edit.directives) <= merge.directives.keys() & merge.dispositions.keys():
        return False
    removed = merge.documents[edit.path][edit.start : edit.end]
    # A cut may take the first letter of the next clause, to give it back as a capital.
    removed = removed[:-1] if edit.replacement and edit.replacement == removed[-1:].upper() else removed
    own = Counter(word for each in edit.directives for word in words(merge.directives[each].text))
    quoted = {each for piece in merge.lock.outputs[0].pieces for each in piece.directives}
    settled = ("overridden", "abstracted", "subsumed", *["narrowed"] * (not removed))
    has_cause = all(
        merge.dispositions[each].fate in settled or (edit.reason in ("moved", "cut") and each in quoted)
        for each in edit.directives
    )
    bases = {x.basis for x in merge.lock.resolutions if edit.directives[0] in (*x.winners, *x.losers)}
    return has_cause and edit.basis in bases and not Counter(words(removed)) - own


def _unshown_outcomes(merge: Merge) -> Iterator[Notice]:
    lock = merge.lock
    edited = {each for edit in lock.edits for each in edit.directives}
    in_body = {each for piece in lock.outputs[0].pieces for each in piece.directives}
    on_demand = {file.path for source in lock.sources for file in source.files}
    merged = merge.dispositions.keys() - merge.project_rules
    for directive in (x for x in lock.directives if x.id in merged):
        fate = merge.dispositions[directive.id].fate
        if fate != "kept" and directive.origin != "script" and directive.id not in edited:
            yield merge.about(directive, "unshown", f"this rule is {fate}, but the output does not say so")
        if fate == "subsumed" and directive.id not in in_body:
            yield merge.about(
                directive, "unshown", "it was removed as a repeat, but is not among the shared rules"
            )
        stays = directive.protected and fate == "kept" and directive.path not in on_demand
        if stays and merge.homes.get(directive.path) != lock.outputs[0].name and directive.id not in in_body:
            yield merge.about(directive, "protected", "this protected rule is not in the main body")


def _misquoted(merge: Merge) -> Iterator[Notice]:
    """Text that stands for a rule has that rule's words, or those of its replacement."""
    new = {each: x.text for x in merge.lock.resolutions if x.how == "replace" for each in x.losers}
    for piece in (x for file in merge.lock.outputs for x in file.pieces if x.directives):
        rule = merge.directives[piece.directives[0]]
        wanted = (_prose(rule), new.get(rule.id))
        if not any(text is not None and _says(piece.text, text) for text in wanted):
            yield merge.about(rule, "misquoted", "the output quotes it in other words")
    if new:
        everything = "".join(merge.outputs.values())
        for each in (
            x for x, text in new.items() if " ".join(words(text)) not in " ".join(words(everything))
        ):
            yield merge.about(merge.directives[each], "unshown", "the text that replaces it is in no output")


def _prose(rule: Directive) -> str:
    """The words that any quote keeps. Code is cut short."""
    return "" if rule.place == "code" else _NOT_QUOTED.sub(" ", rule.text)


def _says(quote: str, text: str) -> bool:
    remaining = iter(words(re.sub(r"\d+", " ", quote)))
    return all(word in remaining for word in words(re.sub(r"\d+", " ", text)))
