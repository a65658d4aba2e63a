def changes(run):
    lines = run.out.partition("Since the last build:")[2].partition("files that differ")[0].splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]


def test_a_rebuild_lists_the_rules_that_were_added_removed_and_changed(merged, skillc, edit):
    edit("src/gamma/SKILL.md", "Greet the reader by name.", "Greet the reader by first name.")
    edit("src/beta/SKILL.md", "- Never force push.\n", "- Keep a log of each run.\n")
    assert changes(skillc("build")) == [
        "added beta “Keep a log of each run.”",
        "removed beta “Never force push.”",
        "changed gamma “Greet the reader by name.” → “Greet the reader by first name.”",
    ]


def test_a_new_priority_or_scope_changes_rules_whose_words_are_the_same(merged, skillc, edit):
    edit("skillc.toml", '"alpha", "beta"', '"beta", "alpha"')
    edit("src/python.mdc", "**/*.py", "tools/*.py")
    listed = changes(skillc("build"))
    assert "changed alpha “Use pnpm.”: was kept, now overridden by beta" in listed
    assert "changed beta “Use npm.”: was overridden by alpha, now kept" in listed
    assert any(line.startswith("changed python") and "tools/*.py" in line for line in listed)


def test_moved_lines_and_renamed_headings_change_no_rule(merged, skillc, edit):
    edit("src/gamma/SKILL.md", "# Gamma\n", "# The third\n\n\n")
    assert changes(skillc("build")) == ["no rule changed"]
    assert "Since the last build" not in skillc("build").out
