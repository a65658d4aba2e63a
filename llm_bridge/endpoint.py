"""The transport for any OpenAI-compatible endpoint."""

import os
import re
import threading
from collections.abc import Iterator, Sequence
from multiprocessing.pool import ThreadPool
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from llm_bridge.requests import Answer, BridgeError, Log, Request, Undecided, estimate_tokens

# Servers agree on no status or code for this, only on the words.
_OVERFLOW = re.compile(r"context[ _](length|size|window)|too (long|large)|too many tokens", re.IGNORECASE)
_SHORTEST_SECRET = 8  # Local servers take placeholders such as "none", which also occur in answers.
_SHORTEST_REPLY = 256


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int = Field(ge=0)
    completion_tokens: int = Field(ge=0)


class _Completion(BaseModel):
    """The client does not validate what a server sends."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class Endpoint:
    def __init__(
        self,
        model: str,
        *,
        budget: int,
        log: Log,
        concurrency: int = 4,
        timeout: float = 600,
        reply_tokens: int = 16_000,
    ) -> None:
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        address = os.environ.get("OPENAI_BASE_URL")
        if not (self._key or address):
            raise BridgeError(
                "--llm needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server that takes no key",
                "with no endpoint, --ask FILE hands the same requests to your own agent",
            )
        if not (self._key.isascii() and self._key.isprintable()):
            raise BridgeError("OPENAI_API_KEY holds characters that no key has")
        self._client = openai.OpenAI(api_key=self._key or "none", timeout=timeout)
        self.name = model
        self.requests = self.input_tokens = self.output_tokens = 0
        self._left = budget
        self._log = log
        self._concurrency = concurrency
        self._reply_tokens = reply_tokens
        self._in_flight = 0
        self._turn = threading.Condition()

    def send(self, requests: Sequence[Request[Any]]) -> Iterator[tuple[Request[Any], Answer | Undecided]]:
        tokens = sum(request.tokens for request in requests)
        self._log(f"asking {self.name}: {len(requests)} × {requests[0].kind}, about {tokens:,} tokens")
        failure: BridgeError | None = None

        def attempt(request: Request[Any]) -> tuple[Request[Any], Answer | Undecided]:
            nonlocal failure
            try:
                return request, Undecided("unavailable") if failure else self._within_budget(request)
            except BridgeError as error:
                # Raised below, once the answers that are already paid for have been handed on.
                failure = error
                return request, Undecided("unavailable")

        # Unlike an executor's, these threads do not hold up the exit after Ctrl-C.
        with ThreadPool(min(self._concurrency, len(requests))) as pool:
            for done, result in enumerate(pool.imap_unordered(attempt, requests), 1):
                if len(requests) > 1 and not failure:
                    self._log(f"  {done} of {len(requests)} done")
                yield result
        if failure:
            raise failure

    def _within_budget(self, request: Request[Any]) -> Answer | Undecided:
        """Set aside the most that a request can cost, so that parallel ones cannot overspend."""
        with self._turn:
            self._turn.wait_for(
                lambda: not self._in_flight or self._left >= request.tokens + self._reply_tokens
            )
            reply_tokens = min(self._reply_tokens, self._left - request.tokens)
            if reply_tokens < min(_SHORTEST_REPLY, self._reply_tokens):
                return Undecided("budget")
            self._left -= request.tokens + reply_tokens
            self._in_flight += 1
        used = _Usage(prompt_tokens=0, completion_tokens=0)
        try:
            completion = self._complete(request, reply_tokens)
            if isinstance(completion, Undecided):
                return completion
            choice = completion.choices[0]
            used = completion.usage or _Usage(
                prompt_tokens=request.tokens, completion_tokens=estimate_tokens(choice.message.content or "")
            )
            return _outcome(request, choice)
        finally:
            with self._turn:
                self.requests += 1
                self.input_tokens += used.prompt_tokens
                self.output_tokens += used.completion_tokens
                self._left += request.tokens + reply_tokens - used.prompt_tokens - used.completion_tokens
                self._in_flight -= 1
                self._turn.notify_all()

    def _complete(self, request: Request[Any], reply_tokens: int) -> _Completion | Undecided:
        strict_schema = openai.pydantic_function_tool(request.answer_type)["function"]["parameters"]
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self.name,
                messages=[
                    {"role": "system", "content": request.instructions},
                    {"role": "user", "content": request.input},
                ],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": request.kind, "strict": True, "schema": strict_schema},
                },
                max_completion_tokens=reply_tokens,
            )
            return _Completion.model_validate_json(self._without_key(response.text))
        except ValidationError:
            return Undecided("invalid", "the endpoint's reply is not a chat completion")
        except openai.APITimeoutError:
            return Undecided("unavailable", "the endpoint timed out")
        except openai.APIConnectionError:
            host = self._client.base_url.host
            raise BridgeError(f"cannot reach the endpoint at {host}", "check OPENAI_BASE_URL") from None
        except openai.APIStatusError as error:
            return self._failure(error)

    def _failure(self, error: openai.APIStatusError) -> Undecided:
        status = error.status_code
        if status == 401:
            # The body is left out: servers quote part of the key in it.
            raise BridgeError("the endpoint rejected the key (401)", "check OPENAI_API_KEY") from None
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.message
        detail = f"the endpoint answered {status}: {' '.join(self._without_key(str(said)).split())[:200]}"
        if status == 413 or _OVERFLOW.search(error.message):
            return Undecided("too-long", detail)
        if status in (408, 409, 429) or status >= 500:
            return Undecided("unavailable", detail)
        hint = "check the model's name, OPENAI_BASE_URL, and that the server supports structured output"
        raise BridgeError(detail, hint) from None

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _outcome(request: Request[Any], choice: _Choice) -> Answer | Undecided:
    if choice.message.refusal or choice.finish_reason == "content_filter":
        return Undecided("refused", "the model refused to answer")
    if choice.finish_reason == "length":
        return Undecided("too-long", "the reply was cut off")
    outcome: Answer | Undecided = request.read(choice.message.content or "")
    return outcome
