"""What can be on the table: the game, a review, a puzzle. Each has its own undo stack."""
