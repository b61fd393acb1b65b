"""Lessons, the rulebook and printing."""
