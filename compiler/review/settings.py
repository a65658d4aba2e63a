"""The `[review]` table of the config."""

from pydantic import Field

from solver.terms import Frozen


class ReviewSettings(Frozen):
    rejudge_below: float = Field(default=0.65, ge=0, le=1)
    """A verdict less confident than this goes to a second judge."""
    hard_stands_at: float = Field(default=0.6, ge=0, le=1)
    """A hard conflict this confident stands even if the second judge disagrees."""
    second_lead: float = Field(default=0.15, ge=0, le=1)
    """Otherwise the second judge wins only when more confident by this much."""
    summarise: bool = False
    """Let the LLM put neighbouring bullets into one."""
    request_tokens: int = Field(default=24_000, ge=1_000)
    """How much skill text one request holds."""
