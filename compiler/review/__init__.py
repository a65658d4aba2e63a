"""What rules cannot settle: the IR as requests to an LLM, and its answers as checked verdicts."""
