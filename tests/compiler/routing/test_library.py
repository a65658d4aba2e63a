import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from compiler import Library, SkillcError
from compiler.routing import dense


def names(hits):
    return [hit.name for hit in hits]


def test_search_finds_by_meaning(shop):
    assert names(shop.search("will it rain tomorrow?", 2)) in (
        ["get_weather", "fetch_weather_report"],
        ["fetch_weather_report", "get_weather"],
    )


def test_a_large_library_is_searched_through_its_sketch(shop, shop_tools, monkeypatch):
    monkeypatch.setattr(dense, "EXACT_UP_TO", 1)
    sketched = Library.open(servers={"shop": shop_tools})
    assert sketched.search("will it rain tomorrow?") == shop.search("will it rain tomorrow?")


def test_bodies_and_parameter_descriptions_are_searched(no_model, skill, tool):
    skill("ops", "Rotate the kerberos keytab.", "Operations handbook.")
    probe = tool("probe", "Run a probe", {"target": {"type": "string", "description": "A zigbee address"}})
    library = Library.open(["src"], servers={"lab": [probe]})
    assert names(library.search("keytab")) == ["ops"]
    assert names(library.search("zigbee")) == ["probe"]


def test_without_the_model_words_alone_route_and_say_so(no_model, shop_tools):
    library = Library.open(servers={"shop": shop_tools})
    plan = library.route("Back up the database, then deploy the service")
    assert [step.skill for step in plan.steps] == ["backup_database", "deploy_service"]
    assert (plan.retrieval, [notice.code for notice in library.notices]) == ("bm25", ["no-model"])
    assert library.search("xylophone") == []
    assert library.route("play the xylophone").steps[0].skill is None


def test_only_names_that_collide_are_qualified(no_model, tool):
    read = tool("read", "Read")
    library = Library.open(servers={"a": [read, tool("only", "Only"), read], "b": [read]})
    assert [skill.name for skill in library.skills] == ["a.read", "only", "a.read-2", "b.read"]
    assert library.get("b.read").own_name == "read"


def test_a_folder_holds_skills_and_tool_lists(no_model, skill, write, shop_tools):
    skill("ops", "Be careful.")
    write("src/shop.json", json.dumps({"jsonrpc": "2.0", "id": 1, "result": {"tools": shop_tools[:1]}}))
    write("src/package.json", '{"name": "x"}')
    assert {skill.name for skill in Library.open(["src"]).skills} == {"ops", "search_customers"}


def test_refresh_follows_the_files_and_survives_a_broken_one(no_model, skill, write):
    skill("ops", "Rotate the keytab.")
    library = Library.open(["src"])
    assert not library.refresh()
    skill("ops", "Drain the queue.")
    assert library.refresh()
    assert (names(library.search("queue")), library.search("keytab")) == (["ops"], [])
    write("src/bad/SKILL.md", b"\xff\xfe")
    with pytest.raises(SkillcError, match="bad"):
        library.refresh()
    assert len(library) == 1


def test_only_changed_texts_are_embedded_again(model, shop_tools, tool, monkeypatch):
    Library.open(servers={"changing": shop_tools})
    asked, encode = [], model.encode
    monkeypatch.setattr(model, "encode", lambda texts: asked.extend(texts) or encode(texts))
    library = Library.open(servers={"changing": [tool("tune_piano", "Tune a piano"), *shop_tools]})
    assert asked == ["tune piano: Tune a piano"]
    assert names(library.search("back up the database", 1)) == ["backup_database"]


def test_a_damaged_index_is_rebuilt(model, shop_tools, tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLC_CACHE_DIR", str(tmp_path))
    hits = Library.open(servers={"shop": shop_tools}).search("send mail")
    files = list((tmp_path / "routing").iterdir())
    assert files
    for file in files:
        file.write_bytes(file.read_bytes()[:200])
    assert Library.open(servers={"shop": shop_tools}).search("send mail") == hits


@pytest.mark.parametrize(
    "schema", ["text", {"properties": []}, {"properties": {"a": 3}}, {"properties": {"a": {"type": "str"}}}]
)
def test_a_broken_schema_is_named_and_its_tool_stays(no_model, schema):
    library = Library.open(servers={"lab": [{"name": "mix", "description": "Mix", "inputSchema": schema}]})
    assert "inputSchema of `mix` is broken" in library.notices[-1].message
    assert library.route("mix").steps[0].skill == "mix"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "not JSON"),
        ("{}", "no list of tools"),
        ('{"tools": []}', "no skills or tools"),
        ('{"tools": [{"description": "x"}]}', "tool 1 has no name"),
    ],
)
def test_a_bad_tool_list_is_named(write, content, message):
    with pytest.raises(SkillcError, match=f"tools.json: .*{message}"):
        Library.open([write("tools.json", content)])


def test_an_empty_folder_is_no_library(project):
    with pytest.raises(SkillcError, match="no skills or tools"):
        Library.open([Path()])


@pytest.mark.parametrize(("task", "message"), [(" \n", "is empty"), ("x " * 20_000, "the limit is")])
def test_an_empty_or_endless_task_is_refused(shop, task, message):
    for method in (shop.route, shop.search):
        with pytest.raises(SkillcError, match=message):
            method(task)


def test_threads_get_the_same_plans(shop):
    tasks = ["List the invoices of Ada", "Scan the receipt and draw a bar chart of it"] * 8
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(shop.route, tasks)) == [shop.route(task) for task in tasks]
