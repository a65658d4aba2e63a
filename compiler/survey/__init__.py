"""A whole library at a glance: what is unsafe together, copied, competing, and worth merging."""
