"""Every page of a server's tools."""

from typing import Any

from mcp import Client

MAX_PAGES = 1_000
MAX_TOOLS = 20_000


async def list_tools(client: Client, tools: dict[str, dict[str, Any]]) -> str:
    """Fills `tools` page by page, so that a deadline keeps what came. Returns why the list was cut short."""
    cursors: set[str] = set()
    cursor = None
    for _ in range(MAX_PAGES):
        page, known = await client.list_tools(cursor=cursor), len(tools)
        for tool in page.tools:
            if tool.name.strip():
                tools.setdefault(tool.name, tool.model_dump(mode="json", by_alias=True, exclude_none=True))
        # An empty string is a cursor like any other.
        if (cursor := page.next_cursor) is None:
            return ""
        if cursor in cursors and len(tools) == known:
            return "its tool list repeats a cursor, so the loop was stopped"
        if len(tools) >= MAX_TOOLS:
            break
        cursors.add(cursor)
    return f"its tool list goes past {MAX_PAGES:,} pages or {MAX_TOOLS:,} tools, so it was stopped"
