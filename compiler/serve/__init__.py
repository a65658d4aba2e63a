"""One MCP server in front of a library of skills and of other MCP servers."""
