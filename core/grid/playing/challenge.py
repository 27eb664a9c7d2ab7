"""A puzzle made from someone's own picture, which each person then solves alone."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from core.errors import InputError
from core.game import Game
from core.grid.playing.play import NOBODY
from core.grid.puzzle import Level, Picture, Puzzle
from core.text import visible

SOLVERS_NAMED = 10
LONGEST_TITLE = 50


@dataclass(frozen=True)
class Challenge(Game):
    kind: ClassVar[str] = "challenge"

    puzzle: Puzzle
    solution: Picture
    level: Level
    maker: int
    title: str = ""
    solved: int = 0
    first_solvers: tuple[int, ...] = ()
    is_closed: bool = False
    is_untried: bool = False
    """Whether nobody but its maker has opened it, so that it may go when they are forgotten."""

    @property
    def people(self) -> frozenset[int]:
        return frozenset({self.maker, *self.first_solvers} - {NOBODY})

    @property
    def is_over(self) -> bool:
        return self.is_closed

    def opened_by(self, person: int) -> Self:
        return replace(self, is_untried=False) if self.is_untried and person != self.maker else self

    def solved_by(self, person: int) -> Self:
        """The maker has seen the answer, and so does not count."""
        if person in self.people:
            return self
        first_solvers = (
            (*self.first_solvers, person) if self.solved < SOLVERS_NAMED else self.first_solvers
        )
        return replace(self, solved=self.solved + 1, first_solvers=first_solvers)

    def close(self, person: int, *, is_moderator: bool = False) -> Self:
        if not is_moderator and person != self.maker:
            raise InputError("puzzle-maker-only")
        return replace(self, is_closed=True)

    def removed(self, now: float) -> Self:
        return replace(self, is_closed=True)

    def deleted(self, now: float) -> Self:
        return self.removed(now)

    def outlives(self, person: int) -> bool:
        return person != self.maker or not (self.is_untried or self.is_closed)

    def without(self, person: int, now: float) -> Self:
        others = tuple(each for each in self.first_solvers if each != person)
        challenge = replace(self, first_solvers=others)
        return replace(challenge, maker=NOBODY, title="") if person == self.maker else challenge


def checked_title(text: str) -> str:
    if len(title := visible(text)) > LONGEST_TITLE:
        raise InputError("puzzle-title-too-long", most=LONGEST_TITLE)
    return title
