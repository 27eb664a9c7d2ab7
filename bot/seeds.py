"""Seeds for people who give none."""

import secrets


def short_seed() -> int:
    """One that is easy to read out and type again."""
    return secrets.randbelow(1_000_000)
