"""One module a command family: read the interaction, call the core, show a screen."""
