"""The player's own game: the scene, and its parts."""
