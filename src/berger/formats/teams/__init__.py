"""What the readers of team events share, and the readers of bare match scores."""
