"""Check a committed merge against its sources, its config and its lock. No parser and no model is loaded."""
