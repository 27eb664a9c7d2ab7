"""The card game concentration: its rules, its contest problem, and live games."""
