"""Find a program's mistake from what it printed, without running it."""
