"""Everything that touches the world: Discord, the database, the terminal. All internal."""

__version__ = "1.3.0"
