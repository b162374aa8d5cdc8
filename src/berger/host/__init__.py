"""The host of live events: HTTP in front of one SQLite file. docs/host.md is its manual."""
