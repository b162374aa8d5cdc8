"""Who meets whom: Berger tables, the draw and the schedule."""
