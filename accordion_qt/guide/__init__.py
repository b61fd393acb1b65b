"""The rulebook and the printed sheets."""
