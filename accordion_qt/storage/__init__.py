"""The history: games, progress, backups and statistics."""
