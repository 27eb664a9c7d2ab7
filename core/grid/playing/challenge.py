"""A puzzle made from someone's own picture, which each person then solves alone."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from core.errors import InputError
from core.game import Game
from core.grid.playing.play import NOBODY
from core.grid.puzzle import Level, Picture, Puzzle
from core.text import visible

MAX_NAMED_SOLVERS = 10
MAX_TITLE_LENGTH = 50


@dataclass(frozen=True)
class Challenge(Game):
    """A published puzzle, and who has solved it. Each attempt at it is a separate `Play`."""

    kind: ClassVar[str] = "challenge"

    puzzle: Puzzle
    solution: Picture
    level: Level
    maker: int
    title: str = ""
    solved: int = 0
    """How many times it was solved. Someone who was erased may have solved it more than once."""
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
        """Count a solver. The maker has seen the answer, and so does not count."""
        if person in self.people:
            return self
        named = (person,) if self.solved < MAX_NAMED_SOLVERS else ()
        return replace(self, solved=self.solved + 1, first_solvers=self.first_solvers + named)

    def close(self, person: int, is_moderator: bool = False) -> Self:
        """Take it down, which only its maker or a moderator may do."""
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


def clean_title(text: str) -> str:
    """Return the title without invisible characters, or raise `InputError` if it is too long."""
    if len(title := visible(text)) > MAX_TITLE_LENGTH:
        raise InputError("puzzle-title-too-long", most=MAX_TITLE_LENGTH)
    return title
