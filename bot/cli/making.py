"""`masume make-puzzle`."""

import json
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from bot.cli.terminal import Version, note, option, say, write_file
from bot.seeds import short_seed

_DEFAULT_SIDE = 10
_QUIET_SECONDS = 1.5


class LevelName(StrEnum):
    """`core.grid`'s levels, named here so that other subcommands need not load the solver."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def make_puzzle(
    rows: Annotated[int | None, option("puzzle-rows")] = None,
    columns: Annotated[int | None, option("puzzle-columns")] = None,
    level: Annotated[LevelName, option("level", case_sensitive=False)] = LevelName.EASY,
    seed: Annotated[int | None, option("seed")] = None,
    tatham: Annotated[bool, option("tatham", "--tatham")] = False,
    png: Annotated[Path | None, option("print", metavar="PATH")] = None,
    as_json: Annotated[bool, option("json", "--json")] = False,
    version: Version = False,
) -> None:
    from core.grid.making.generator import generate
    from core.grid.puzzle import Level
    from core.grid.reading.tatham import game_id

    if rows is None:
        rows = _DEFAULT_SIDE if columns is None else columns
    used_seed = short_seed() if seed is None else seed
    puzzle = generate(
        rows, rows if columns is None else columns, Level(level), used_seed, _Progress()
    )
    if seed is None:
        note(say("cli-seed", seed=used_seed))
    if png:
        from bot.ui.grid.png import in_png
        from bot.ui.grid.sheet import Sheet

        write_file(png, in_png(Sheet(puzzle)))
    if as_json:
        print(
            json.dumps(
                {"rows": puzzle.rows, "level": level, "seed": used_seed, "id": game_id(puzzle)}
            )
        )
    else:
        print(game_id(puzzle) if tatham else puzzle)


class _Progress:
    """A line for each tenth, once the run has proved to be a long one."""

    def __init__(self) -> None:
        self._quiet_until = time.perf_counter() + _QUIET_SECONDS
        self._tenths = 0

    def __call__(self, done: float) -> None:
        if int(done * 10) != self._tenths and time.perf_counter() > self._quiet_until:
            self._tenths = int(done * 10)
            note(say("cli-progress", percent=self._tenths * 10))
