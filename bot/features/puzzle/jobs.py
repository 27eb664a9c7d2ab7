"""Jobs behind `/puzzle`."""

from bot.workers.searches import examine
from core.errors import InputError
from core.grid.making.generator import generate
from core.grid.playing.play import is_playable
from core.grid.position import Position
from core.grid.puzzle import Level, Picture, Puzzle
from core.grid.solving.solver import Status


def to_play(stored: str) -> tuple[Position, Picture]:
    position = Position.from_text(stored)
    return position, _playable_solution(position)


def new_puzzle(height: int, width: int, level: Level, seed: int) -> tuple[Puzzle, Picture]:
    puzzle = generate(height, width, level, seed)
    return puzzle, _playable_solution(Position(puzzle))


def _playable_solution(position: Position) -> Picture:
    found = examine(position).answer if is_playable(position.puzzle) else None
    if not found or found.status is not Status.UNIQUE:
        raise InputError("puzzle-not-playable")
    return found.solutions[0]
