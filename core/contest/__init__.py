"""The contest problem: its files, test cases, verdicts, and learners' mistakes."""
