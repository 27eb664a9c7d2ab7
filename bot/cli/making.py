"""`masume make-puzzle`."""

import json
import time
from pathlib import Path

import click

from bot.cli.terminal import PATH, command, note, option, read_file, say, write_file
from bot.randomness import short_seed
from core.cells import cell_name
from core.errors import InputError
from core.grid.making.from_picture import Made, make_from_picture
from core.grid.making.generator import MAX_SIDE, generate
from core.grid.puzzle import Level
from core.grid.reading.tatham import game_id

_DEFAULT_SIDE = 10
_QUIET_SECONDS = 1.5


@command("make-puzzle")
@option("puzzle-rows", "--rows", type=int)
@option("puzzle-columns", "--columns", type=int)
@option("level", "--level", type=click.Choice(Level, case_sensitive=False), default="easy")
@option("seed", "--seed", type=int)
@option("puzzle-picture", "--picture", metavar="FILE")
@option("tatham", "--tatham", is_flag=True)
@option("print", "--png", metavar="PATH", type=PATH)
@option("puzzle-title", "--title", metavar="TEXT")
@option("json", "--json", "as_json", is_flag=True)
def make_puzzle(
    rows: int | None,
    columns: int | None,
    level: Level,
    seed: int | None,
    picture: str | None,
    tatham: bool,
    png: Path | None,
    title: str | None,
    as_json: bool,
) -> None:
    if title is not None and not png:
        raise InputError("cli-title-needs-png")
    used_seed = short_seed() if seed is None else seed
    if picture is None:
        if rows is None:
            rows = _DEFAULT_SIDE if columns is None else columns
        columns = rows if columns is None else columns
        puzzle = generate(rows, columns, level, used_seed, _Progress())
        facts: dict[str, object] = {"level": level}
    else:
        made = _from_file(picture, rows, columns, level, used_seed)
        puzzle = made.puzzle
        facts = {
            "level": made.level,
            "level_asked": level,
            "solution": made.solution,
            "changed": [cell_name(cell) for cell in made.changed],
        }
    if seed is None:
        note(say("cli-seed", seed=used_seed))
    if png:
        from bot.gallery.printing import print_sheet

        write_file(png, print_sheet(say, puzzle, title), made_from=picture or "")
    if as_json:
        print(json.dumps({"rows": puzzle.rows, **facts, "seed": used_seed, "id": game_id(puzzle)}))
    else:
        print(game_id(puzzle) if tatham else puzzle)


def _from_file(name: str, rows: int | None, columns: int | None, level: Level, seed: int) -> Made:
    from bot.gallery.tracing import read_drawing

    drawing = read_drawing(read_file(name))
    picture = drawing.picture(rows, columns, MAX_SIDE)
    for caution in drawing.cautions(picture):
        note(say.remark(caution))
    made = make_from_picture(picture, level, seed, _Progress())
    if made.changed:
        cells = say.list(map(cell_name, made.changed))
        note(say("cli-pixels-changed", count=len(made.changed), cells=cells))
    if made.level is not level:
        note(say("cli-other-level", asked=level, level=made.level))
    return made


class _Progress:
    """A line for each tenth, once the run has proved to be a long one."""

    def __init__(self) -> None:
        self._quiet_until = time.perf_counter() + _QUIET_SECONDS
        self._tenths = 0

    def __call__(self, done: float) -> None:
        if int(done * 10) != self._tenths and time.perf_counter() > self._quiet_until:
            self._tenths = int(done * 10)
            note(say("cli-progress", percent=self._tenths * 10))
