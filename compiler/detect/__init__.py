"""Find the interactions between directives."""
