"""Answering a command, a press, a form or a message: what every feature's handlers are made of."""
