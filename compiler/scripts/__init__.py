"""What a skill's scripts do, read from their text. Nothing is ever run."""
