"""The words that only team events need."""
