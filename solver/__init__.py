"""Scope, claim and type terms, and the questions that Z3 answers about them."""
