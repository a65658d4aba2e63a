"""Prompts, typed answers and transports for the questions that rules cannot settle."""
