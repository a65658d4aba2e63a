"""Check a merge against its sources. Nothing here uses the logic that made the merge."""
