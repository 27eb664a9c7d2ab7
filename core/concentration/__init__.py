"""The card game: its rules, a live match, computer players and standings."""
