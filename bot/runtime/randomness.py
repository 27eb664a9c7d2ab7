"""The bot's one source of chance. Tests put a seeded one in its place."""

from random import Random, SystemRandom

source: Random = SystemRandom()


def new_key() -> str:
    """Return a key for a game or an upload."""
    return f"{source.getrandbits(64):016x}"


def long_seed() -> int:
    """Return a seed that nobody can work out from what it makes."""
    return source.getrandbits(48)


def short_seed() -> int:
    """Return a seed that is easy to read out and type again."""
    return source.randrange(1_000_000)
