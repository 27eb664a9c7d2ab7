"""`masume solve-grid` and `masume make-puzzle`."""

import json
import re
import sys
from pathlib import Path

import click

from bot.features.solve.analysis import Show, analyse, analyse_further, read_grid
from bot.runtime.randomness import short_seed
from bot.terminal import solve_report
from bot.terminal.files import read_file, shown_name, write_file
from bot.terminal.options import PATH, argument, command, note, option, tr
from bot.ui.grid.reasons import Stage
from bot.ui.grid.words import describe_notes
from bot.workers.searches import SOLVE_SECONDS
from core.cells import cell_name
from core.errors import InputError
from core.grid.making.from_picture import make_from_picture
from core.grid.making.generator import MAX_SIDE, generate
from core.grid.position import Side
from core.grid.puzzle import GeneratedPuzzle, Level, Puzzle
from core.grid.reading.tatham import game_id

_CONTROL = re.compile(r"[\x7f-\x9f]")  # The control characters that JSON does not escape.
_CUTS = {**{str(side): {side} for side in Side}, "all": {*Side}, "none": set()}
_DEFAULT_SIDE = 10


@command("solve-grid")
@argument("grids", "files", metavar="[FILE]...", nargs=-1)
@option("rows", "--rows", type=int)
@option("columns", "--columns", type=int)
@option("clue", "--clue", type=click.IntRange(0, 9))
@option("steps", "--steps", is_flag=True)
@option("hint", "--hint", is_flag=True)
@option("stage", "--stage", type=click.Choice(Stage, case_sensitive=False), default="answer")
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
    steps: bool,
    hint: bool,
    stage: Stage,
    near: str | None,
    fix: tuple[str, ...],
    cut: tuple[str, ...],
    png: Path | None,
    time_limit: float,
    as_json: bool,
    **size_and_clue: int | None,
) -> None:
    """Print a report on each file, or on a grid with one clue everywhere if there is none."""
    uniform = {name: value for name, value in size_and_clue.items() if value is not None}
    if files and uniform:
        raise click.UsageError(tr("cli-files-or-size"))
    has_many_files = len(files) > 1
    if has_many_files and (png or fix):
        raise click.UsageError(tr("cli-one-file", option="--png" if png else "--fix"))
    sides = frozenset(side for name in cut for side in _CUTS[name]) if cut else None
    asked = [show for show, flag in ((Show.STEPS, steps), (Show.HINT, hint)) if flag]

    def answer(name: str, fields: dict[str, object]) -> None:
        """Answer one grid, adding to its JSON fields as it goes so that a refusal keeps them."""
        source = read_file(name) if files else Puzzle.uniform(**uniform)
        sent = read_grid(source, " ".join(fix), sides)
        fields |= solve_report.reading_json(tr, sent)
        for text in describe_notes(tr, sent):
            note(tr("text-in-file", name=name, text=text))
        first = analyse(sent.position, asked, near or "", seconds=time_limit)
        analysis = analyse_further(first, time_limit)
        if png:
            write_file(png, solve_report.as_png(analysis, stage), made_from=name)
        if as_json:
            fields |= solve_report.analysis_json(tr, analysis)
        else:
            heading = [f"== {shown_name(name)}"] if has_many_files else []
            print(*heading, solve_report.as_text(tr, analysis, stage), sep="\n")

    was_refused = False
    for name in files or [""]:
        fields: dict[str, object] = {"file": name} if name else {}
        try:
            answer(name, fields)
        except InputError as error:
            was_refused, text = True, tr.message(error.message)
            is_named = name and "name" not in error.arguments
            note(tr("text-in-file", name=name, text=text) if is_named else text)
            fields |= {"status": "error", "error": text}
        if as_json:
            line = json.dumps(fields, ensure_ascii=False)
            print(_CONTROL.sub(lambda char: json.dumps(char[0])[1:-1], line), flush=True)
    sys.exit(int(was_refused))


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
    """Print a new puzzle, made at random or from a picture."""
    if title is not None and not png:
        raise InputError("cli-title-needs-png")
    used_seed = short_seed() if seed is None else seed
    if picture is None:
        if rows is None:
            rows = _DEFAULT_SIDE if columns is None else columns
        columns = rows if columns is None else columns
        puzzle = generate(rows, columns, level, used_seed)
        details: dict[str, object] = {"level": level}
    else:
        made = _from_file(picture, rows, columns, level, used_seed)
        puzzle = made.puzzle
        details = {"level": made.level, "level_asked": level, "solution": made.solution}
        details["changed"] = [cell_name(cell) for cell in made.changed]
    if seed is None:
        note(tr("cli-seed", seed=used_seed))
    if png:
        from bot.ui.grid.printing import printable_page

        write_file(png, printable_page(tr, puzzle, title), made_from=picture or "")
    if as_json:
        fields = {"rows": puzzle.rows, **details, "seed": used_seed, "id": game_id(puzzle)}
        print(json.dumps(fields))
    else:
        print(game_id(puzzle) if tatham else puzzle)


def _from_file(
    name: str, rows: int | None, columns: int | None, level: Level, seed: int
) -> GeneratedPuzzle:
    """Make a puzzle from a picture file, and note how it differs from what was asked for."""
    from core.gallery.tracing import read_drawing

    drawing = read_drawing(read_file(name))
    picture = drawing.picture(rows, columns, MAX_SIDE)
    for caution in drawing.cautions(picture):
        note(tr.message(caution))
    made = make_from_picture(picture, level, seed)
    if made.changed:
        cells = tr.list(map(cell_name, made.changed))
        note(tr("cli-pixels-changed", count=len(made.changed), cells=cells))
    if made.level is not level:
        asked, found = (tr("grid-level", level=each) for each in (level, made.level))
        note(tr("making-other-level", asked=asked, level=found))
    return made
