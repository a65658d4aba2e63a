import pytest

import compiler
from compiler import embedding
from compiler.advise import advice

REPEAT = ("Give every chart a descriptive caption.", "All charts must have a caption that describes them.")
CONFLICT = ("Sort the invoices in ascending order of their date.", "Invoices are sorted by descending date.")


@pytest.fixture
def pool(skill):
    return lambda *rules: [skill(name, f"- {rule}") for name, rule in zip("abc", rules, strict=False)]


def kinds(report):
    return [(x.kind, x.basis) for x in report.interactions]


def test_a_reworded_repeat(pool):
    assert kinds(compiler.check(pool(*REPEAT))) == [("redundant", "heuristic")]


def test_a_likely_conflict_fails_nothing(pool):
    report = compiler.check(pool(*CONFLICT))
    assert kinds(report) == [("hard", "heuristic")]
    assert not report.fails


@pytest.mark.parametrize(
    "rules",
    [
        (
            "Water the seedlings before you prune the roots.",
            "Prune the roots before you water the seedlings.",
        ),
        ("Attach the receipt to the expense claim.", "Do not attach the receipt to the expense claim."),
        ("Bake the loaf for 20 minutes.", "Bake the loaf for 45 minutes."),
        ("Quote every price in euros.", "Quote every price in yen."),
        ("Ship every parcel with Acme.", "Ship every parcel with Globex."),
        CONFLICT,
    ],
)
def test_the_same_words_with_another_point_are_no_repeat(pool, rules):
    assert all(x.is_conflict for x in compiler.check(pool(*rules)).interactions)


def test_rival_tools_for_one_purpose_clash_only_on_one_subject(skill):
    rules = ("- Use Frobnik for rendering invoices.", "- Use `Quux.render` to render invoices.")
    billing = skill("a", rules[0], "Billing conventions for our invoices.")
    rival = skill("b", rules[1], "How we produce invoices in billing.")
    assert kinds(compiler.check([billing, rival])) == [("hard", "heuristic")]
    apart = skill("c", rules[1], "Tips for a retro game engine.")
    assert not any(x.is_conflict for x in compiler.check([billing, apart]).interactions)


def test_rules_with_no_words_or_too_many_are_scored(pool):
    odd = "Use it.\n- Never.\n- Use `->`.\n- Use 漢字 ✓.\n- Keep " + "very long names and " * 500 + "go."
    assert not compiler.check(pool(odd, odd + " ")).fails


def test_only_the_open_gate_compares_scopes_that_never_meet(write):
    files = [
        write(f".cursor/rules/{name}.mdc", f"---\nglobs: '**/*.{name}'\n---\n- {rule}\n")
        for name, rule in zip(("py", "go"), REPEAT, strict=True)
    ]
    reports = {gate: compiler.check(files, gate=gate) for gate in ("strict", "fallback", "none")}
    assert [(x.gate.variant, x.gate.admitted, x.gate.reopened) for x in reports.values()] == [
        ("strict", 0, 0),
        ("fallback", 0, 0),
        ("none", 1, 1),
    ]


def test_fallback_reopens_rules_of_different_types(pool, skillc):
    pool("Install the dependencies with pnpm.", "Audit the dependencies that you install.")
    counts = [
        skillc("check", "src", "--gate", x, "--format", "json").json["gate"] for x in ("strict", "fallback")
    ]
    assert [(x["admitted"], x["reopened"]) for x in counts] == [(0, 0), (1, 1)]


def test_without_a_model_check_says_what_it_left_out(pool, skillc, monkeypatch):
    pool(*CONFLICT)
    monkeypatch.setenv("SKILLC_MODEL_DIR", "nowhere")
    run = skillc("check", "src")
    assert run.code == 0
    assert "were not looked for" in run.text


def test_a_warm_check_and_a_build_load_no_model(pool, monkeypatch):
    folders = pool(*REPEAT)
    cold = compiler.check(folders)
    monkeypatch.setattr(embedding, "load_encoder", lambda: pytest.fail("the model was loaded"))
    assert compiler.check(folders) == cold
    built = compiler.build(pool("Label both axes.", "Both axes need labels."), "out")
    assert "Both axes need labels." in built.layout.texts["SKILL.md"]


def test_too_large_a_pool_is_not_embedded(pool, monkeypatch):
    monkeypatch.setattr(advice, "MAX_DIRECTIVES", 1)
    report = compiler.check(pool(*REPEAT, "Label both axes."))
    assert not report.interactions
    assert "no-advice" in [notice.code for notice in report.notices]


def test_advice_can_be_dismissed(pool, skillc):
    pool(*CONFLICT)
    assert skillc("resolve", "src", "--dismiss", "two reports").code == 0
    (found,) = skillc("check", "src", "--format", "json").json["interactions"]
    assert found["settled"] == "dismissed: two reports"


def test_a_pick_on_advice_holds_without_the_model(pool, skillc, project, monkeypatch):
    pool(*CONFLICT)
    assert skillc("resolve", "src", "--pick", "a").code == 0
    assert all(x["settled"] for x in skillc("check", "src", "--format", "json").json["interactions"])
    monkeypatch.setenv("SKILLC_MODEL_DIR", "nowhere")
    assert skillc("build", "src", "-o", "out").code == 0
    assert f"{CONFLICT[1]} (**Overridden" in (project / "out/SKILL.md").read_text()
