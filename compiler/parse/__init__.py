"""Documents to typed directives."""
