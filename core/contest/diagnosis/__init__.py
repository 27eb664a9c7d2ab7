"""From what a program printed to what is wrong with it. Nobody's code is run."""
