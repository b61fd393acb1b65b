"""Deciding a position by search. No Qt."""
