"""Settings, clock, randomness and metrics, which every other package may use."""
