"""Read a picture of a grid into clues and progress. Only workers load these modules."""
