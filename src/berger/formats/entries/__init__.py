"""Lists of players without results, from which an event is started."""
