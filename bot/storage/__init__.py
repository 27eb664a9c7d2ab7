"""Tables, queries and migrations: the only SQL. A query is a function of a connection."""
