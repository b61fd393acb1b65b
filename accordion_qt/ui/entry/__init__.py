"""Entering a deal from a real table."""
