"""`masume solve-grid`."""

import json
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import Version, argument, note, option, read_file, say, shown_name, write_file
from bot.workers.budgets import SOLVE_SECONDS
from core.errors import InputError

_CONTROL = re.compile(r"[\x7f-\x9f]")  # Those that JSON leaves as they are, such as "\x9b".


class Cut(StrEnum):
    """`core.grid`'s sides, named here so that other subcommands need not load the solver."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"
    ALL = "all"
    NONE = "none"


def solve_grid(
    files: Annotated[list[str] | None, argument("grids", "FILE")] = None,
    rows: Annotated[int | None, option("rows")] = None,
    columns: Annotated[int | None, option("columns")] = None,
    clue: Annotated[int | None, option("clue", min=0, max=9)] = None,
    steps: Annotated[bool, option("steps", "--steps")] = False,
    hint: Annotated[bool, option("hint", "--hint")] = False,
    near: Annotated[str | None, option("near", metavar="CELL")] = None,
    fix: Annotated[list[str] | None, option("fix", metavar="CELL=VALUE")] = None,
    cut: Annotated[list[Cut] | None, option("cut", case_sensitive=False)] = None,
    png: Annotated[Path | None, option("png", metavar="PATH")] = None,
    time_limit: Annotated[float, option("time-limit", min=0, metavar="SECONDS")] = SOLVE_SECONDS,
    as_json: Annotated[bool, option("json", "--json")] = False,
    version: Version = False,
) -> None:
    from bot.cli.solve_report import Report, reading_json
    from bot.features.solve.given import read_given
    from core.grid.position import Side
    from core.grid.puzzle import Puzzle

    given = {"rows": rows, "columns": columns, "clue": clue}
    uniform = {name: value for name, value in given.items() if value is not None}
    if files and uniform:
        raise typer.BadParameter(say("cli-files-or-size"))
    is_one_of_many = len(files or ()) > 1
    if is_one_of_many and (png or fix):
        raise typer.BadParameter(say("cli-one-file", option="--png" if png else "--fix"))
    sides = frozenset(side for side in Side if {Cut(side), Cut.ALL} & {*cut}) if cut else None

    def answer(name: str, fields: dict[str, object]) -> None:
        source = read_file(name) if files else Puzzle.uniform(**uniform)
        read = read_given(source, " ".join(fix or ()), sides)
        fields |= reading_json(say, read)
        for text in read.said(say):
            note(say("text-in-file", name=name, text=text))
        report = Report.on(read, time_limit, steps=steps, hint=hint, near=near)
        if png:
            write_file(png, report.picture(), made_from=name)
        if as_json:
            fields |= report.as_json(say)
        else:
            heading = [f"== {shown_name(name)}"] if is_one_of_many else []
            print(*heading, *report.lines(say), sep="\n")

    was_refused = False
    for name in files or [""]:
        fields: dict[str, object] = {"file": name} if name else {}
        try:
            answer(name, fields)
        except InputError as error:
            was_refused, text = True, say.remark(error.remark)
            is_named = name and "name" not in error.facts
            note(say("text-in-file", name=name, text=text) if is_named else text)
            fields |= {"status": "error", "error": text}
        if as_json:
            line = json.dumps(fields, ensure_ascii=False)
            print(_CONTROL.sub(lambda char: json.dumps(char[0])[1:-1], line), flush=True)
    raise typer.Exit(int(was_refused))
