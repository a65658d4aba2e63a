"""The tools that the agent sees. Every word here is in its context in every task."""

from collections.abc import Sequence
from typing import Any

from mcp.types import Tool, ToolAnnotations

from compiler.terminal import one_line

MAX_LOADED = 20

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}


def _tool(name: str, description: str, required: Sequence[str], **properties: Any) -> Tool:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return Tool(
        name=name,
        description=description,
        input_schema=schema | ({"required": list(required)} if required else {}),
        annotations=None if name == "call" else ToolAnnotations(read_only_hint=True),
    )


TOOLS = (
    _tool(
        "search",
        "Find the user's skills and tools that match one need.",
        ["query"],
        query=_TEXT,
        limit={"type": "integer", "minimum": 1, "maximum": 50, "default": 5},
    ),
    _tool(
        "plan",
        "Plan a task over the user's skills and tools. Returns ordered steps, each with its skill or tool "
        "and fallbacks, the tools' schemas, and hints. If the steps do not fit, send your own `steps`.",
        [],
        task=_TEXT,
        steps={**_TEXTS, "description": "In order, one action each, worded like the hints"},
        without={**_TEXTS, "description": "Names to avoid"},
    ),
    _tool(
        "load",
        "Get the instructions of skills as one text, with conflicts settled or flagged. Load all that the "
        "task needs at once, by `names` or by `plan` id. A tool's name gives its schema.",
        [],
        names={**_TEXTS, "maxItems": MAX_LOADED},
        plan=_TEXT,
    ),
    _tool(
        "read",
        "Read a file or list a folder that comes with a skill.",
        ["path"],
        path={**_TEXT, "description": "SKILL/FILE, as the loaded text gives it"},
        offset={"type": "integer", "minimum": 0},
    ),
    _tool(
        "call",
        "Call a tool that search or plan found. A failure returns fallbacks and a repaired plan.",
        ["tool"],
        tool=_TEXT,
        arguments={"type": "object", "additionalProperties": True},
        plan={**_TEXT, "description": "Id of the plan, if any"},
        step={**_TEXT, "description": "Id of its step"},
    ),
)


def offered_tools(servers: Sequence[str]) -> list[Tool]:
    return [tool for tool in TOOLS if servers or tool.name != "call"]


def instructions(servers: Sequence[str]) -> str:
    behind = f" and the tools of these servers: {one_line(', '.join(servers), 300)}" * bool(servers)
    return (
        f"This server holds the user's skills{behind}. They are listed nowhere else. Before a task, "
        f"`plan` it or `search`, then `load` the skills{' and `call` the tools' * bool(servers)}."
    )
