"""Settle conflicts and repeats, and say what becomes of each directive."""
