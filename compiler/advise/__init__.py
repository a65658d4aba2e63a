"""Advice: likely conflicts and reworded repeats that cannot be proved. It never changes a build."""
