"""Discord itself: its payloads, failures, limits and names, and what the bot sends by itself."""
