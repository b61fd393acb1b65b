"""Chooses the puzzles. docs/developers/puzzles.md says how."""
