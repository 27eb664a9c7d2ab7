"""Choose the games to try a program on, and make sense of them. The caller runs the program."""
