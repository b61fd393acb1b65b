"""The method: its habits and their evidence, the model player, chances, grades and moments."""
