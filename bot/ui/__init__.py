"""Components, drawings and every sentence that a user reads."""
