"""Generating puzzles for `/puzzle`. Each public function runs in a worker process."""

from collections.abc import Sequence
from datetime import date
from itertools import islice
from random import Random
from typing import NamedTuple

from bot.workers.searches import examine
from core.errors import InputError, Message
from core.gallery import pictures
from core.gallery.tracing import read_drawing
from core.grid.explaining.steps import Rule
from core.grid.explaining.walks import walk
from core.grid.making.art import area
from core.grid.making.from_picture import make_from_picture
from core.grid.making.generator import generate
from core.grid.playing.play import MAX_PLAYABLE_SIDE, is_playable
from core.grid.position import Position
from core.grid.puzzle import GeneratedPuzzle, Level, Picture
from core.grid.solving.solver import Status

Sides = tuple[int | None, int | None]
"""The height and the width, each if it was asked for."""

_DEFAULT_SIDE = 7
_CANDIDATES = 3
_MAX_DAILY_ATTEMPTS = 12
_WEEK = (
    *((Level.EASY, effort) for effort in (0, 1)),
    *((Level.MEDIUM, effort) for effort in (0, 0.5, 1)),
    *((Level.HARD, effort) for effort in (0, 1)),
)
"""From Monday: each day's level, and which candidate it takes, from easiest (0) to hardest (1)."""


class Draft(NamedTuple):
    """A puzzle made from a user's picture."""

    made: GeneratedPuzzle
    sizes: list[Picture]
    """The same drawing at each size. Only these are kept, never the image."""
    cautions: Sequence[Message] = ()


def from_upload(stored: str) -> tuple[Position, Picture]:
    """Return a stored grid and its solution, or raise `InputError` if it cannot be played."""
    position = Position.from_text(stored)
    return position, _only_solution(position)


def from_seed(height: int | None, width: int | None, level: Level, seed: int) -> GeneratedPuzzle:
    """Generate a puzzle whose solution is a random pattern."""
    puzzle = generate(height or _DEFAULT_SIDE, width or _DEFAULT_SIDE, level, seed)
    return GeneratedPuzzle(puzzle, _only_solution(Position(puzzle)), level)


def from_gallery(
    height: int | None, width: int | None, level: Level, seed: int, exclude: str | None = None
) -> GeneratedPuzzle:
    """Generate a puzzle from the smallest of a few random pictures that reaches the level.

    If none does, the last keeps the level it has. If none fits the size, it is a random pattern.
    """
    fitting = pictures.fitting(height, width, level) or pictures.fitting(height, width)
    candidates = _sample([each for each in fitting if each.key != exclude], _CANDIDATES, seed)
    if not candidates:
        return from_seed(height, width, level, seed)
    for artwork in sorted(candidates, key=lambda each: area(each.picture)):
        if (generated := _from_artwork(artwork, level, seed)).level is level:
            break
    return generated


def for_day(day: int, recent: Sequence[str], seed: int) -> GeneratedPuzzle:
    """Generate a daily that is as hard as its weekday asks, avoiding the `recent` pictures."""
    level, effort = _WEEK[date.fromordinal(day).weekday()]
    artworks = _sample(pictures.for_daily(level, recent), _MAX_DAILY_ATTEMPTS, seed)
    attempts = (_from_artwork(artwork, level, seed) for artwork in artworks)
    at_level = islice((each for each in attempts if each.level is level), _CANDIDATES)
    candidates = sorted(at_level, key=_effort) or [_from_artwork(artworks[0], level, seed)]
    return candidates[round(effort * (len(candidates) - 1))]


def from_own_picture(
    source: str | bytes, level: Level, seed: int, sides: Sides = (None, None)
) -> Draft:
    """Make a puzzle from text art or an image."""
    drawing = read_drawing(source)
    picture = drawing.picture(*sides, MAX_PLAYABLE_SIDE)
    made = make_from_picture(picture, level, seed)
    return Draft(made, drawing.sizes(MAX_PLAYABLE_SIDE), drawing.cautions(picture))


def _sample(artworks: list[pictures.Artwork], limit: int, seed: int) -> list[pictures.Artwork]:
    return Random(seed).sample(artworks, min(len(artworks), limit))


def _from_artwork(artwork: pictures.Artwork, level: Level, seed: int) -> GeneratedPuzzle:
    return make_from_picture(artwork.picture, level, seed)._replace(artwork=artwork.key)


def _effort(generated: GeneratedPuzzle) -> tuple[int, int, float]:
    """Return a sort key for difficulty: hard steps, then two-clue steps, then steps per cell."""
    rules = [step.rule for step in walk(Position(generated.puzzle)).steps]
    steps_per_cell = len(rules) / area(generated.solution)
    hard = rules.count(Rule.TRIAL) + rules.count(Rule.SEVERAL_CLUES)
    return hard, rules.count(Rule.TWO_CLUES), steps_per_cell


def _only_solution(position: Position) -> Picture:
    answer = examine(position).answer if is_playable(position.puzzle) else None
    if not answer or answer.status is not Status.UNIQUE:
        raise InputError("puzzle-not-playable", most=MAX_PLAYABLE_SIDE)
    return answer.solutions[0]
