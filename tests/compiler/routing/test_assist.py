import json

from llm_bridge.bridge import Bridge

VAGUE = "Should I pack an umbrella for Oslo? My aunt only reads Dutch."


class Scripted:
    name = "scripted"

    def __init__(self, *answers):
        self.answers, self.asked = list(answers), []

    def send(self, requests):
        for request in requests:
            self.asked.append(request)
            yield request, request.read(json.dumps(self.answers.pop(0)))


def test_the_model_drafts_gets_hints_rewrites_and_ranks(shop):
    model = Scripted(
        {"steps": ["find the weather in Oslo and put it in Dutch"]},
        {"steps": ["get the weather in Oslo", "translate the forecast into Dutch"]},
        {"rankings": [["fetch_weather_report", "get_weather"], ["translate_text"]]},
    )
    plan = shop.route(VAGUE, bridge=Bridge(transport=model))
    assert [request.kind for request in model.asked] == ["draft-steps", "rewrite-steps", "rank-skills"]
    assert "get_weather" in json.loads(model.asked[1].input)["hints"]
    assert [(step.skill, step.fallbacks) for step in plan.steps] == [
        ("fetch_weather_report", ("get_weather",)),
        ("translate_text", ()),
    ]
    assert (plan.basis, plan.edges[0].status) == ("llm", "proved")


def test_a_clear_task_asks_nothing(shop):
    model = Scripted()
    assert shop.route("Back up the database", bridge=Bridge(transport=model)).basis == "rules"
    assert model.asked == []


def test_an_invented_skill_leaves_the_offline_plan(shop):
    steps = {"steps": ["get the weather in Oslo"]}
    model = Scripted(steps, steps, {"rankings": [["made_up"]]})
    assert shop.route(VAGUE, bridge=Bridge(transport=model)) == shop.route(VAGUE)
