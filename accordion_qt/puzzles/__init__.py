"""The numbered puzzles: the collection, the player's results and rating, and solving one."""
