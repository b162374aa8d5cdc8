"""What the places bring: prizes and rating changes."""
