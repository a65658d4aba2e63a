"""Text to typed cues: Lark grammars, spaCy matchers and the decision catalogue."""
