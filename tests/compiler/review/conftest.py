"""A stand-in model that knows a few verdicts, and pools to put before it."""

import json
import re

import pytest

from llm_bridge.requests import Undecided

CONTROL = (
    "hard",
    "Log greenhouse temperatures in Celsius only.",
    "Always log greenhouse temperatures in Fahrenheit.",
    0.9,
)


class Model:
    name = "stand-in"

    def __init__(self):
        self.knows = []
        """(label, first quote, second quote, confidence)"""
        self.second = None
        """The second judge's (label, confidence). By default it agrees."""
        self.expendable = []
        self.replies = {}
        """For other kinds of request: the answer, or a function of the input."""
        self.tamper = lambda answer: answer
        self.context = 10**9
        self.asked = []

    def send(self, requests):
        for request in requests:
            self.asked.append(request)
            if len(request.input) > self.context:
                yield request, Undecided("too-long")
                continue
            reply = self.replies.get(request.kind) or getattr(self, request.kind, {})
            answer = reply(request.input) if callable(reply) else reply
            yield request, request.read(json.dumps(self.tamper(answer)))

    def classify(self, page):
        def cite(quote):
            names = re.findall(rf"^([A-Z]+\d+) .*{re.escape(quote)}", page, re.MULTILINE)
            return [{"line": name, "quote": quote} for name in names]

        words = {"decision": "the topic", "situation": "a task", "reason": "They differ."}
        findings = [
            {**words, "label": label, "first": cite(a), "second": cite(b), "confidence": confidence}
            for label, a, b, confidence in [*self.knows, CONTROL]
            if cite(a) and cite(b)
        ]
        return {"findings": findings}

    def rejudge(self, page):
        rulings = []
        for row in page.split("=== Claims")[1].splitlines():
            if claim := re.match(r"Claimed (\w+)", row):
                label, confidence = self.second or (claim[1], 0.9)
            elif pair := re.match(r"  (\d+)\.", row):
                rulings.append(
                    {
                        "pair": int(pair[1]),
                        "reason": "On a second look.",
                        "label": "compatible" if "greenhouse" in row else label,
                        "confidence": confidence,
                        "second_adds_nothing": True,
                        "expendable": self.expendable,
                    }
                )
        return {"rulings": rulings}

    @property
    def kinds(self):
        return [request.kind for request in self.asked]


@pytest.fixture
def model():
    return Model()


@pytest.fixture
def skills(tmp_path):
    """skills(name=body, ...) writes each skill and returns their folders."""

    def write(folder="pool", **bodies):
        for name, body in bodies.items():
            (tmp_path / folder / name).mkdir(parents=True, exist_ok=True)
            head = "" if body.startswith("---") else f"---\nname: {name}\ndescription: Helps the team.\n---\n"
            (tmp_path / folder / name / "SKILL.md").write_text(head + body)
        return [tmp_path / folder / name for name in bodies]

    return write
