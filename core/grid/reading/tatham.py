"""Game IDs, links and save files of Mosaic, from Simon Tatham's puzzle collection."""

import re
from string import ascii_lowercase
from urllib.parse import unquote

from core.cells import Cell
from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import NO_CLUE, Puzzle, Window, check_sides
from core.grid.reading.rows import ParseWarnings
from core.grid.reading.tokens import SIZE, has_digit
from core.text import Line

# 3x3:d9d, 3h0:d9d, or the seed 3x3#12345
_GAME = re.compile(rf"(?<![^#\s<(\"']){SIZE}(?:h[01]?)?(: ?|#)([0-9A-Za-z]++)(?!\.?[\w/:])")
_NO_SIZE = re.compile(r"(?=.*\d[a-w]+\d)[0-9a-z]{7,}")  # a3b3b3a
_PAGE = re.compile(r"/(\w+)\.html#")  # /mosaic.html#
_RECORD = re.compile(r"\b([A-Z]+) *:\d+:(\S*)")  # PARAMS  :3:5x4
_MOVE = re.compile(r"[tT]\d{1,3},\d{1,3}|[de](\d{1,3},){4}[012]")  # t0,2 or d4,2,1,2,1
_RUNS = {letter: NO_CLUE * length for length, letter in enumerate(ascii_lowercase, 1)}
_OPEN, _FILLED = 0, 1  # A tap moves a cell on by one: open, filled, empty, and open again.


def read_id(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read a game ID, alone or in a link or a sentence, or return None if there is none."""
    nonblank = [Line(number, unquote(text.strip())) for number, text in lines if text.strip()]
    if len(nonblank) == 1 and _NO_SIZE.fullmatch(nonblank[0].text):
        raise InputError("grid-id-size", nonblank[0].number)
    games = [(x, g) for x in nonblank for g in _GAME.finditer(x.text) if _is_id(g, len(nonblank))]
    if not games:
        return None
    (number, text), game = games[0]
    if second := next((line for line, other in games if other[0] != game[0]), None):
        raise InputError("grid-several", second.number)
    if (page := _PAGE.search(text)) and page[1] != "mosaic":
        raise InputError("grid-other-game", number, found=page[1])
    if " " in text or "{" in text:
        warnings.note("grid-row-in-words", number, found=game[0])
    puzzle = _puzzle(game, number)
    warnings.use(line for line, _ in games)
    warnings.use(line for line in nonblank if line.text in puzzle.rows)
    return Position(puzzle, is_black_on_white=True)


def read_save(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read a save file, with its moves as progress, or return None for any other text."""
    if not any(text.lstrip().startswith("SAVEFILE") for _, text in lines):
        return None
    records = [(key, Line(n, value)) for n, text in lines for key, value in _RECORD.findall(text)]
    warnings.use(line for _, line in records)
    value, line_of = {k: x.text for k, x in records}, {k: x.number for k, x in records}
    if value.get("GAME", "Mosaic") != "Mosaic":
        raise InputError("grid-other-game", line_of["GAME"], found=value["GAME"])
    if "DESC" not in value or not (game := _GAME.match(f"{value.get('PARAMS')}:{value['DESC']}")):
        raise InputError("grid-save-file", lines[-1].number)
    puzzle, states = _puzzle(game, line_of["DESC"]), dict[Cell, int]()
    moves = [(key, line) for key, line in records if key in ("MOVE", "SOLVE", "RESTART")]
    # STATEPOS counts states from 1, and the moves after that state were undone.
    for state, (key, (number, move)) in enumerate(moves, 1):
        if str(state) == value.get("STATEPOS"):
            break
        if key == "RESTART":
            states.clear()
        elif not _play(move, states, puzzle):
            warnings.note("grid-save-move", number, found=move)
            break
    progress = {cell: state == _FILLED for cell, state in states.items() if state != _OPEN}
    return Position(puzzle, progress, is_black_on_white=True)


def game_id(puzzle: Puzzle) -> str:
    """Return the puzzle's game ID, such as `3x3:d9d`."""
    letters = {run: letter for letter, run in _RUNS.items()}
    cells = re.sub(r"\.{1,26}", lambda run: letters[run[0]], "".join(puzzle.rows))  # `...` is c
    return f"{puzzle.width}x{puzzle.height}:{cells}"


def _is_id(game: re.Match[str], line_count: int) -> bool:
    """Return whether the match is a game ID, and not a title such as `10:30` or `5x5: Sunday`."""
    _, height, mark, cells = game.groups()
    is_alone = line_count == 1 and game[0] == game.string
    return is_alone or (mark != ": " and bool(height or (has_digit(cells) and not cells.isdigit())))


def _puzzle(game: re.Match[str], line: int) -> Puzzle:
    if game[3] == "#":
        raise InputError("grid-seed-only", line)
    width, height = int(game[1]), int(game[2] or game[1])
    check_sides(height, width)
    if stray := next(filter(str.isupper, game[4]), None):
        raise InputError("grid-id-character", line, found=stray)
    cells = game[4].translate(str.maketrans(_RUNS))
    if len(cells) != width * height:
        raise InputError("grid-id-length", line, cells=len(cells), expected=width * height)
    return Puzzle(tuple(cells[start : start + width] for start in range(0, len(cells), width)))


def _play(move: str, states: dict[Cell, int], puzzle: Puzzle) -> bool:
    """Apply a tap or a drag to `states`, and return whether it is valid. x and y count from 0."""
    if not _MOVE.fullmatch(move):
        return False
    x, y, *drag = map(int, move[1:].split(","))
    from_x, from_y, state = drag or (x, y, _OPEN)
    ends = end, start = (y + 1, x + 1), (from_y + 1, from_x + 1)
    if (x != from_x and y != from_y) or not all(map(puzzle.whole.holds, ends)):
        return False
    if not drag:
        states[end] = (states.get(end, _OPEN) + (2 if move[0] == "T" else 1)) % 3
    # A drag colours the open cells in a line, back to but not including where it began.
    for cell in set(Window.around(ends).cells()) - {start}:
        states[cell] = states.get(cell) or state
    return True
