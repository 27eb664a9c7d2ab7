"""Plain messages, which name no command. What they hold decides which feature answers."""
