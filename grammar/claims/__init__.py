"""From a parsed sentence to claims: on the catalogue's decisions, and on keys made from the words."""
