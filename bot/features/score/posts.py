"""A post of `/make-tests`, and what is handed in to it."""

from typing import NamedTuple, Self

from bot.runtime.language import Language
from core.contest.judge import Cause

MAX_SOURCE_KIB, MAX_SOURCE_FILES = 64, 20
"""For all of one learner's source. A solution takes about 1 KiB."""


class Post(NamedTuple):
    """A post of tests. Its buttons carry all of this, so nothing is stored before a hand-in."""

    key: str
    maker: int
    """Whose roster it keeps, or 0 if it keeps none, as in a direct message."""
    cases: int
    seed: int
    language: Language

    @classmethod
    def of(cls, key: str, maker: str, cases: str, seed: str, language: str) -> Self:
        """Parse the arguments of a `custom_id`."""
        return cls(key, int(maker), int(cases), int(seed), Language(language))


class Work(NamedTuple):
    """What a learner has handed in: outputs, source, or both."""

    passed: int | None = None
    cause: Cause | None = None
    """The leading cause of the cases that failed."""
    source: bytes | None = None
    """A zip."""


class HandIn(NamedTuple):
    learner: int
    work: Work
    attempts: int
    at: float
