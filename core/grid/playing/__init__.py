"""A puzzle in play, and the daily."""
