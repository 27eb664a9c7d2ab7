"""Rules and algorithms: synchronous, with no I/O, no clock and no sentences."""
