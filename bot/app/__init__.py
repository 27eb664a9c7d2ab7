"""The Discord client, which hands each event to a feature."""
