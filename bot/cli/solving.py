"""`masume solve-grid`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import Version, argument, note, option, read_file, say, write_file
from bot.workers.budgets import SOLVE_SECONDS
from core.errors import InputError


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
    from bot.cli.solve_report import Report
    from core.grid.position import Position
    from core.grid.puzzle import Puzzle
    from core.grid.reading.reader import read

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


def _print_json(name: str, fields: dict[str, object]) -> None:
    print(json.dumps(({"file": name} if name else {}) | fields, ensure_ascii=False), flush=True)
