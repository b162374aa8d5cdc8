"""Lists of games in columns."""
