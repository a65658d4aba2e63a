"""What a reading takes from the source, and not from the text."""

import compiler
from compiler.ir.sources import Activation, Document, Source
from compiler.parse.document import parse_document
from grammar.catalogue import load_catalogue


def read(text, *, role="main", globs=(), kind="skill", description="", infer_scope=True):
    document = Document(path="x/SKILL.md", name="SKILL.md", role=role, text=text)
    source = Source(
        name="x",
        path=document.path,
        format=kind,
        digest="",
        activation=Activation(mode="paths" if globs else "description", globs=globs),
        description=description,
        documents=(document,),
    )
    return parse_document(source, document, load_catalogue(), infer_scope=infer_scope).directives


def facets(directive):
    return {limit.facet: limit.values for limit in directive.scope.limits}


def test_globs_outrank_the_description():
    [directive] = read("Use pnpm.", globs=("**/*.py",), description="Rules for Java")
    assert facets(directive) == {"path": ("**/*.py",)}


def test_a_language_outside_the_globs_does_not_empty_the_scope():
    [directive] = read("## SQL\n\nLimit lines to 90 characters.", globs=("**/*.py",))
    assert facets(directive) == {"path": ("**/*.py",)}
    assert directive.scope.uncertain


def test_the_title_of_a_projects_own_file_limits_nothing():
    [directive] = read("# A Python service\n\nNever commit.", kind="agents")
    assert facets(directive) == {}


def test_scope_can_be_turned_off():
    [directive] = read(
        "## Java\n\nIf asked, limit lines to 90 characters.", globs=("src/**",), infer_scope=False
    )
    assert facets(directive) == {}


def test_a_reference_file_proves_nothing():
    [directive] = read("Use pnpm.", role="reference")
    assert [claim.sure for claim in directive.claims] == [False]
    assert not directive.complete


def test_a_skill_about_a_tool_does_not_impose_it():
    [directive] = read("Use pnpm.", description="Work with pnpm workspaces")
    assert [claim.sure for claim in directive.claims] == [False]


def test_many_restatements_are_not_reported_as_all_their_pairs(tmp_path):
    for tool in ("pnpm", "yarn"):
        (tmp_path / f"{tool}.mdc").write_text(f"- Use {tool}.\n" * 5)
    report = compiler.check(sorted(tmp_path.glob("*.mdc")), gate=None)
    conflicts = [found.directives for found in report.interactions if found.is_conflict]
    assert len(conflicts) == 9
    assert {one for pair in conflicts for one in pair} == {directive.id for directive in report.directives}
