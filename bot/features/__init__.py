"""One folder a feature. Their `__init__.py` stay empty, so that workers never load discord.py."""
