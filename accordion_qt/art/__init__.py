"""Everything drawn: cards, themes, icons and diagrams."""
