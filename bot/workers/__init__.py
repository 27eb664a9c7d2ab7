"""Work that is too slow for the event loop. It runs in worker processes, or in the terminal."""
