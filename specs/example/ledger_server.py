"""A tiny MCP server for servers.json. It runs on the Python that has skillc installed."""

from mcp.server.mcpserver import MCPServer

server = MCPServer("ledger", log_level="ERROR")
balances = {"travel": 1200, "training": 800}


@server.tool()
def read_balance(account: str) -> int:
    """Read the balance of an account."""
    return balances[account]


@server.tool()
def book_expense(account: str, amount: int) -> int:
    """Book an expense against an account."""
    balances[account] -= amount
    return balances[account]


server.run()
