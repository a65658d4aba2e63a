"""The project config: `skillc.toml`, or `[tool.skillc]` in `pyproject.toml`."""
