"""Answering a command, a press, a modal or a message: what every feature's handlers use."""
