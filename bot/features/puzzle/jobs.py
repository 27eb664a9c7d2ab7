"""Jobs behind `/puzzle`."""

from collections.abc import Sequence
from datetime import date
from itertools import islice
from random import Random
from typing import NamedTuple

from bot.workers.searches import examine
from core.errors import InputError, Message
from core.gallery import pictures
from core.gallery.pictures import Artwork
from core.gallery.tracing import read_drawing
from core.grid.explaining.steps import Rule, explain
from core.grid.making.from_picture import Made, make_from_picture
from core.grid.making.generator import generate
from core.grid.playing.play import MAX_PLAYABLE_SIDE, Fresh, is_playable
from core.grid.position import Position
from core.grid.puzzle import Level, Picture
from core.grid.solving.solver import Status

_SIDE_WITHOUT_PICTURE = 7
_PICTURES_TRIED, _DAILIES_TRIED = 3, 12
_WEEK = (
    *((Level.EASY, heaviness) for heaviness in (0, 1)),
    *((Level.MEDIUM, heaviness) for heaviness in (0, 0.5, 1)),
    *((Level.HARD, heaviness) for heaviness in (0, 1)),
)


class Traced(NamedTuple):
    made: Made
    sizes: list[Picture]
    """The same drawing at each size. Only these are kept, never the image."""
    cautions: Sequence[Message] = ()


def to_play(stored: str) -> tuple[Position, Picture]:
    position = Position.from_text(stored)
    return position, _playable_solution(position)


def from_seed(height: int | None, width: int | None, level: Level, seed: int) -> Fresh:
    puzzle = generate(height or _SIDE_WITHOUT_PICTURE, width or _SIDE_WITHOUT_PICTURE, level, seed)
    return Fresh(puzzle, _playable_solution(Position(puzzle)), level)


def from_gallery(
    height: int | None, width: int | None, level: Level, seed: int, seen: str | None
) -> Fresh:
    """The smallest of a few pictures that allows the level. If none fits, a random pattern."""
    fitting = pictures.fitting(height, width, level) or pictures.fitting(height, width)
    fitting = [each for each in fitting if each.key != seen]
    if not fitting:
        return from_seed(height, width, level, seed)
    smallest_first = sorted(_a_few(fitting, seed), key=lambda each: len("".join(each.picture)))
    return _first_at_level(smallest_first, level, seed)


def for_day(day: int, recent: Sequence[str], seed: int) -> Fresh:
    """Of a few puzzles at the weekday's level, the lightest, the middle one or the heaviest."""
    level, heaviness = _WEEK[date.fromordinal(day).weekday()]
    artworks = _a_few(pictures.for_daily(level, recent), seed, _DAILIES_TRIED)
    made = (_fresh(artwork, level, seed) for artwork in artworks)
    at_level = [*islice((each for each in made if each.level is level), _PICTURES_TRIED)]
    few = sorted(at_level, key=_heaviness) or [_fresh(artworks[0], level, seed)]
    return few[round(heaviness * (len(few) - 1))]


def from_own_picture(
    source: str | bytes, height: int | None, width: int | None, level: Level, seed: int
) -> Traced:
    drawing = read_drawing(source)
    picture = drawing.picture(height, width, MAX_PLAYABLE_SIDE)
    made = make_from_picture(picture, level, seed)
    return Traced(made, drawing.sizes(MAX_PLAYABLE_SIDE), drawing.cautions(picture))


def _a_few(artworks: list[Artwork], seed: int, most: int = _PICTURES_TRIED) -> list[Artwork]:
    return Random(seed).sample(artworks, min(len(artworks), most))


def _first_at_level(artworks: list[Artwork], level: Level, seed: int) -> Fresh:
    """If none reaches the level, the last at whatever level it has."""
    for artwork in artworks:
        if (made := _fresh(artwork, level, seed)).level is level:
            break
    return made


def _fresh(artwork: Artwork, level: Level, seed: int) -> Fresh:
    made = make_from_picture(artwork.picture, level, seed)
    return Fresh(made.puzzle, made.solution, made.level, artwork.key)


def _heaviness(fresh: Fresh) -> tuple[int, int, float]:
    """Its trials, then its pairs of clues, then how little each step gives."""
    rules = [step.rule for step in explain(fresh.puzzle).steps]
    steps_a_cell = len(rules) / len("".join(fresh.solution))
    return rules.count(Rule.TRIAL), rules.count(Rule.TWO_CLUES), steps_a_cell


def _playable_solution(position: Position) -> Picture:
    found = examine(position).answer if is_playable(position.puzzle) else None
    if not found or found.status is not Status.UNIQUE:
        raise InputError("puzzle-not-playable", most=MAX_PLAYABLE_SIDE)
    return found.solutions[0]
