"""Everything that touches the world: Discord, the database, the terminal. All internal."""
