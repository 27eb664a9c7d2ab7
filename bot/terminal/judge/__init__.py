"""Building and running a learner's program. Only the terminal does this, and never the bot."""
