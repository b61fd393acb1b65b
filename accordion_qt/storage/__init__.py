"""The database, game files and statistics. No Qt."""
