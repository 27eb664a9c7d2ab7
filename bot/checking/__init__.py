"""`masume check`: look over a set-up, without disturbing a bot that is running on it."""
