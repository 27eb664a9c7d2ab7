"""Choose the games to run a program on, and explain its failures. The caller runs the program."""
