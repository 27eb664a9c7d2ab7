"""Discord itself: replies, routing, failures, permissions and registration."""
