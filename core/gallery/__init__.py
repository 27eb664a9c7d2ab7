"""Pictures to make puzzles from: our own, and those traced from what users send."""
