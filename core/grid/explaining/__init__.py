"""Steps, hints, clashes, ambiguity and typos."""
