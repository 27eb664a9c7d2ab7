"""What the forms and the help page show as a first thing to type."""

GRID = ".3.\n.3.\n.3."
CONTEST_INPUT = "2 2 2\n5 9\n9 5\n3\n1 1 1 2\n1 1 2 2\n1 2 2 1"
