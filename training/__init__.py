"""Train the picture reader's two networks. The bot never runs this; see docs/pictures.md."""
