"""Routing: decompose a task, retrieve skills for its steps, and compose them into a typed plan."""
