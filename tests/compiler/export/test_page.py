"""The audit page, in a real browser."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, skillc):
    """Opens the export of a subject. The page may request nothing else, and raise no error."""
    noise = []

    def show(subject, **options):
        assert skillc("export", subject, "-o", "audit.html").code == 0
        page, address = browser.new_page(**options), Path("audit.html").absolute().as_uri()
        page.on("request", lambda request: request.url == address or noise.append(request.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda message: noise.append(message))
        page.goto(address)
        return page

    yield show
    for context in browser.contexts:
        context.close()
    assert noise == []


def test_every_link_has_a_target_and_the_merged_text_is_exact(merged, show):
    page = show("out", java_script_enabled=False)
    html = Path("audit.html").read_text("utf-8")
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids)) and set(re.findall(r' href="#([^"]*)"', html)) <= set(ids)
    lines = page.locator("#merged details").first.locator("code").all_text_contents()
    assert lines == Path("out/SKILL.md").read_text("utf-8").splitlines()


def test_the_keyboard_leads_from_a_source_to_the_merged_text_and_back(merged, show):
    page = show("out")
    source, copy = (page.locator(f"#{x} a.rule", has_text="Greet the reader") for x in ("sources", "merged"))
    source.focus()
    page.keyboard.press("Enter")
    expect(copy).to_be_focused()
    expect(copy).to_be_in_viewport()
    expect(page.locator("#inspector")).to_contain_text("src/gamma/SKILL.md:11")
    page.keyboard.press("Enter")
    expect(source).to_be_focused()


def test_a_finding_has_its_witness_and_leads_to_its_lines(merged, show):
    page = show("out")
    finding = page.locator(".finding", has_text="package manager")
    expect(finding).to_contain_text("They apply in any task")
    finding.locator("li", has_text="Use npm.").get_by_role("link").click()
    expect(page.locator("#sources .rule.chosen")).to_have_text("Use npm.")
    expect(page.locator("#sources .rule.chosen")).to_be_in_viewport()
    expect(page.locator("#inspector")).to_contain_text("overridden")


def test_the_map_and_the_filters_narrow_the_findings(merged, show):
    page = show("out")
    titles = page.locator(".finding:visible h3")
    everything = titles.count()
    page.get_by_role("link", name="beta and gamma: 1 conflict").click()
    expect(titles).to_have_text(["Date format"])
    page.get_by_role("button", name="Clear").click()
    expect(titles).to_have_count(everything)
    page.get_by_label("Kind of finding").select_option("repeat")
    expect(titles).to_have_count(1)
    page.get_by_label("Filter by words").fill("nothing like this")
    expect(page.locator("#findings .count")).to_have_text(f"0 of {everything}")


def test_light_dark_narrow_and_print(merged, show):
    page = show("out", viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    def ink(**media):
        page.emulate_media(**media)
        return int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).color"))[0])

    assert ink(color_scheme="light") < 60 < 200 < ink(color_scheme="dark")
    assert ink(media="print") < 60
    assert page.locator(".pane").evaluate_all("all => all.every(x => x.scrollHeight <= x.clientHeight)")
    assert page.locator("#merged code").last.evaluate("line => line.checkVisibility()")


def test_what_was_left_undecided_is_listed(merged, show, skillc, forge):
    forge(lambda lock: next(x for x in lock["directives"] if "Greet" in x["text"]).update(claims=[]))
    page = show("out")
    expect(page.locator("#undecided li")).to_have_count(skillc("export", "out").json["coverage"]["undecided"])
    page.locator("#undecided summary", has_text="gamma").click()
    expect(page.locator("#undecided li", has_text="Greet the reader")).to_be_visible()


def test_skill_text_stays_text(skill, show):
    markup = "</script></template><img src=x onerror=alert(1)> {{ 7*7 }} \u202e"
    skill("a", f"# {markup}\n\n- Use pnpm.\n- Never write {markup}", description=markup)
    skill('b"><img src=x>', "- Use npm.")
    page = show("src")
    page.locator("#sources .rule", has_text="Never write").first.click()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    expect(page.locator("#sources")).to_contain_text(markup.replace("\u202e", "\\u202e"))
    expect(page.locator("header")).to_contain_text("Blocked")
