"""A post of `/make-tests`, and what is handed in to it."""

from typing import NamedTuple, Self

from bot.runtime.language import Language
from core.contest.diagnosis.causes import Cause


class Post(NamedTuple):
    """All of it is in its buttons, so nothing is stored until someone hands in."""

    key: str
    maker: int
    cases: int
    seed: int
    language: Language

    @classmethod
    def of(cls, key: str, maker: str, cases: str, seed: str, language: str) -> Self:
        return cls(key, int(maker), int(cases), int(seed), Language(language))


class Grade(NamedTuple):
    passed: int
    cause: Cause | None


class HandIn(NamedTuple):
    learner: int
    grade: Grade
    attempts: int
    at: float


class Tally(NamedTuple):
    handed_in: int = 0
    passed: int = 0
