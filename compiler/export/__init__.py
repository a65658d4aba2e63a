"""A pool or a merged skill as one auditable record, and that record in each format."""
