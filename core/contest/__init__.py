"""The contest problem: its files, the judge, learners' mistakes and test cases."""
