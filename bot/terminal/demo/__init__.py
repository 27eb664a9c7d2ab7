"""`masume demo`: the unchanged bot on a simulated Discord, in a local browser."""
