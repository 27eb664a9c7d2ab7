"""How many games one member may have open, and how fast they may open them.

Only what a member opened counts, so nothing that others do can use it up.
"""
