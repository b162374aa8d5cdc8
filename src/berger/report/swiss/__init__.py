"""A Swiss pairing in words: its sheets, and why each player has this board."""
