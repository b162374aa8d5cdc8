"""What the criteria can already tell about a round robin in which some games have no result."""
