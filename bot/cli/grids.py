"""`masume solve-grid` and `masume make-puzzle`."""

import json
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import Version, argument, note, option, read_file, say, write_file
from bot.jobs import SOLVE_SECONDS
from bot.seeds import short_seed
from core.errors import InputError

_DEFAULT_SIDE = 10
_QUIET_SECONDS = 1.5


class LevelName(StrEnum):
    """`core.grid`'s levels, named here so that other subcommands need not load the solver."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def solve_grid(
    files: Annotated[list[str] | None, argument("grids", "FILE")] = None,
    rows: Annotated[int | None, option("rows")] = None,
    columns: Annotated[int | None, option("columns")] = None,
    clue: Annotated[int | None, option("clue", min=0, max=9)] = None,
    steps: Annotated[bool, option("steps", "--steps")] = False,
    hint: Annotated[bool, option("hint", "--hint")] = False,
    png: Annotated[Path | None, option("png", metavar="PATH")] = None,
    time_limit: Annotated[float, option("time-limit", min=0, metavar="SECONDS")] = SOLVE_SECONDS,
    as_json: Annotated[bool, option("json", "--json")] = False,
    version: Version = False,
) -> None:
    from bot.cli.grid_report import Report
    from core.grid.formats import read
    from core.grid.hints import Position
    from core.grid.puzzle import Puzzle

    given = {"rows": rows, "columns": columns, "clue": clue}
    uniform = {name: value for name, value in given.items() if value is not None}
    if files and uniform:
        raise typer.BadParameter(say("cli-files-or-size"))
    if png and len(files or ()) > 1:
        raise typer.BadParameter(say("cli-png-one-file"))

    def answer(name: str) -> None:
        reading = read(read_file(name)) if files else None
        position = reading.position if reading else Position(Puzzle.uniform(**uniform))
        notes = [say.remark(remark) for remark in reading.notes] if reading else []
        for text in notes:
            note(say("text-in-file", name=name, text=text))
        report = Report.on(position, time_limit, steps=steps, hint=hint)
        if png:
            write_file(png, report.picture())
        if as_json:
            _print_json(name, report.as_json(say) | ({"notes": notes} if notes else {}))
        else:
            print(*([f"== {name}"] if len(files or ()) > 1 else []), *report.lines(say), sep="\n")

    was_refused = False
    for name in files or [""]:
        try:
            answer(name)
        except InputError as error:
            was_refused, text = True, say.remark(error.remark)
            is_named = name and "name" not in error.facts
            note(say("text-in-file", name=name, text=text) if is_named else text)
            if as_json:
                _print_json(name, {"status": "error", "error": text})
    raise typer.Exit(int(was_refused))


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
    from core.grid.generator import generate
    from core.grid.puzzle import Level
    from core.grid.tatham import game_id

    if rows is None:
        rows = _DEFAULT_SIDE if columns is None else columns
    chosen_seed = short_seed() if seed is None else seed
    puzzle = generate(
        rows, rows if columns is None else columns, Level(level), chosen_seed, _Progress()
    )
    if seed is None:
        note(say("cli-seed", seed=chosen_seed))
    if png:
        from bot.screens.picture import in_png
        from bot.screens.sheet import Sheet

        write_file(png, in_png(Sheet(puzzle)))
    if as_json:
        print(
            json.dumps(
                {"rows": puzzle.rows, "level": level, "seed": chosen_seed, "id": game_id(puzzle)}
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


def _print_json(name: str, fields: dict[str, object]) -> None:
    print(json.dumps(({"file": name} if name else {}) | fields, ensure_ascii=False), flush=True)
