"""Pictures for puzzles: our own, those traced from what users send, and sheets to print."""
