"""A picture of a grid, read into clues and progress. Only workers load its modules."""
