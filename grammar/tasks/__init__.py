"""Reads a task into clauses: what is asked for, in what order, and what is only background."""
