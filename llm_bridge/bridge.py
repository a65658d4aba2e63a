"""One way to ask, whoever answers: the recorded verdicts, an endpoint, or the user's own agent."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from pydantic import JsonValue

from llm_bridge.handoff import Handoff
from llm_bridge.requests import A, Answer, Log, Request, Transport, Undecided
from llm_bridge.verdicts import Verdicts


class _Recorded(Answer):
    by: str
    answer: JsonValue


@dataclass
class Bridge:
    """With no transport nothing is sent, and only what is recorded gets an answer."""

    verdicts: Verdicts = field(default_factory=Verdicts)
    transport: Transport | None = None
    log: Log = lambda message: None
    undecided: dict[str, Undecided] = field(default_factory=dict)
    """The requests of this run that the transport did not settle, by key."""

    @property
    def answerer(self) -> str:
        return self.transport.name if self.transport else ""

    @property
    def pending(self) -> int:
        """How many requests wait in the ask file."""
        return sum(outcome.cause == "pending" for outcome in self.undecided.values())

    def has_reply(self, request: Request[A]) -> bool:
        """Whether the answers file holds a reply that has not been turned down."""
        waiting = isinstance(self.transport, Handoff) and request.key in self.transport.replies
        return waiting and request.key not in self.undecided

    def ask(self, request: Request[A]) -> A | Undecided:
        return self.ask_all([request])[0]

    def ask_all(self, requests: Sequence[Request[A]]) -> list[A | Undecided]:
        """The outcomes, in order. Only what has no recorded answer is sent."""
        outcomes: dict[str, A | Undecided] = {}
        for request in requests:
            if recorded := self.verdicts.get(request.kind, request.key, _Recorded):
                outcome = request.read(json.dumps(recorded.answer))
                if not isinstance(outcome, Undecided):
                    outcomes[request.key] = outcome
        for request, outcome in self.exchange([r for r in requests if r.key not in outcomes]):
            outcomes[request.key] = outcome
            if not isinstance(outcome, Undecided):
                record = _Recorded(by=self.answerer, answer=outcome.model_dump(mode="json"))
                self.verdicts.put(request.kind, request.key, record)
        return [outcomes[request.key] for request in requests]

    def exchange(self, requests: Sequence[Request[A]]) -> Iterator[tuple[Request[A], A | Undecided]]:
        """Send without recording, for a caller that records a batched answer piece by piece.

        What the caller puts into `verdicts` is saved after each answer, so an interrupted run keeps it.
        """
        fresh = []
        for key, request in {request.key: request for request in requests}.items():
            if self.transport and key not in self.undecided:
                fresh.append(request)
            else:
                yield request, self.undecided.get(key, Undecided("not-asked"))
        if not (self.transport and fresh):
            return
        for request, outcome in self.transport.send(fresh):
            if isinstance(outcome, Undecided):
                self.undecided[request.key] = outcome
                if outcome.detail:
                    self.log(f"{request.kind} request {request.key} is undecided: {outcome.detail}")
            yield request, cast("A | Undecided", outcome)
            self.verdicts.save()
