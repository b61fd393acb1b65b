"""Game files, the history, the statistics and typed deals."""
