"""A post of `/make-tests`, and what is handed in to it."""

from typing import NamedTuple, Self

from bot.runtime.language import Language
from core.contest.diagnosis.causes import Cause


class Post(NamedTuple):
    """A post of tests. Its buttons carry all of this, so nothing is stored before a hand-in."""

    key: str
    maker: int
    cases: int
    seed: int
    language: Language

    @classmethod
    def of(cls, key: str, maker: str, cases: str, seed: str, language: str) -> Self:
        """Parse the arguments of a `custom_id`."""
        return cls(key, int(maker), int(cases), int(seed), Language(language))


class Grade(NamedTuple):
    """How many cases a hand-in passed, and the leading cause of the rest."""

    passed: int
    cause: Cause | None


class HandIn(NamedTuple):
    learner: int
    grade: Grade
    attempts: int
    at: float


class Tally(NamedTuple):
    """How many learners have handed in, and how many of them passed every case."""

    handed_in: int = 0
    passed: int = 0
