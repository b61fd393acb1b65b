"""Cards, rules and the record of a game, as frozen values. No Qt and no English."""
