"""Steps, hints, clashes and typos."""
