"""An estimate of how much of an agent's context a text takes."""

BYTES_PER_TOKEN = 4


def count_tokens(text: str) -> int:
    """Agents' tokenizers differ and some are private, so this is their common rule of thumb."""
    return -(-len(text.encode(errors="replace")) // BYTES_PER_TOKEN)
