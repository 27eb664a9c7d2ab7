"""`masume solve-grid`."""

import json
import re
import sys
from pathlib import Path

import click

from bot.cli.solve_report import Report, reading_json
from bot.cli.terminal import (
    PATH,
    argument,
    command,
    note,
    option,
    read_file,
    say,
    shown_name,
    write_file,
)
from bot.features.solve.given import read_given
from bot.workers.budgets import SOLVE_SECONDS
from core.errors import InputError
from core.grid.position import Side
from core.grid.puzzle import Puzzle

_CONTROL = re.compile(r"[\x7f-\x9f]")  # Those that JSON leaves as they are, such as "\x9b".
_CUTS = {**{str(side): {side} for side in Side}, "all": {*Side}, "none": set()}


@command("solve-grid")
@argument("grids", "files", metavar="[FILE]...", nargs=-1)
@option("rows", "--rows", type=int)
@option("columns", "--columns", type=int)
@option("clue", "--clue", type=click.IntRange(0, 9))
@option("steps", "--steps", is_flag=True)
@option("hint", "--hint", is_flag=True)
@option("near", "--near", metavar="CELL")
@option("fix", "--fix", metavar="CELL=VALUE", multiple=True)
@option("cut", "--cut", type=click.Choice(_CUTS, case_sensitive=False), multiple=True)
@option("png", "--png", metavar="PATH", type=PATH)
@option(
    "time-limit", "--time-limit", metavar="SECONDS", type=click.FloatRange(0), default=SOLVE_SECONDS
)
@option("json", "--json", "as_json", is_flag=True)
def solve_grid(
    files: tuple[str, ...],
    rows: int | None,
    columns: int | None,
    clue: int | None,
    steps: bool,
    hint: bool,
    near: str | None,
    fix: tuple[str, ...],
    cut: tuple[str, ...],
    png: Path | None,
    time_limit: float,
    as_json: bool,
) -> None:
    given = {"rows": rows, "columns": columns, "clue": clue}
    uniform = {name: value for name, value in given.items() if value is not None}
    if files and uniform:
        raise click.UsageError(say("cli-files-or-size"))
    is_one_of_many = len(files) > 1
    if is_one_of_many and (png or fix):
        raise click.UsageError(say("cli-one-file", option="--png" if png else "--fix"))
    sides = frozenset(side for name in cut for side in _CUTS[name]) if cut else None

    def answer(name: str, fields: dict[str, object]) -> None:
        source = read_file(name) if files else Puzzle.uniform(**uniform)
        read = read_given(source, " ".join(fix), sides)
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
    sys.exit(int(was_refused))
