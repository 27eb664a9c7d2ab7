"""Playing a grid puzzle: its moves, a player's pad, the daily and published puzzles."""
