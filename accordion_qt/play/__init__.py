"""A game in play: the pile model, undo, autosave and the coach. Qt, but no widgets."""
