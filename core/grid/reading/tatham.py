"""Game IDs, links and save files of Mosaic, from Simon Tatham's puzzle collection."""

import re
from string import ascii_lowercase
from urllib.parse import unquote

from core.errors import InputError
from core.grid.puzzle import NO_CLUE, Puzzle, check_sides
from core.text import Line

_SIZE = r"(?P<width>\d{1,6})(?:[xX×](?P<height>\d{1,6}))?(?:h[01]?)?"
_GAME = re.compile(rf"(?<![^#\s<(\"']){_SIZE}(?P<mark>: ?|#)(?P<cells>[0-9A-Za-z]+)(?!\.?[\w/:])")
_PAGE = re.compile(r"/(\w+)\.html#")
_RECORD = re.compile(r"\b(PARAMS|DESC|GAME) *:\d+:(\S*)")
_LONGEST_RUN = len(ascii_lowercase)


def read_game(lines: list[Line]) -> Puzzle | None:
    """The puzzle, if the lines hold one in any of these forms."""
    filled = [Line(number, text.strip()) for number, text in lines if text.strip()]
    if any(text.startswith("SAVEFILE") for _, text in filled[:3]):
        return _read_save_file(filled)
    games = [
        (number, game)
        for number, text in filled
        for game in _GAME.finditer(unquote(text))
        if _is_an_id(game, is_alone=len(filled) == 1)
    ]
    if not games:
        return None
    (number, game), *others = games
    if different := [line for line, other in others if other[0] != game[0]]:
        raise InputError("grid-several", different[0])
    if (page := _PAGE.search(game.string)) and page[1] != "mosaic":
        raise InputError("grid-other-game", number, found=page[1])
    return _read_id(game, number)


def game_id(puzzle: Puzzle) -> str:
    cells = re.sub(
        rf"\.{{1,{_LONGEST_RUN}}}",
        lambda run: ascii_lowercase[len(run[0]) - 1],
        "".join(puzzle.rows),
    )
    return f"{puzzle.width}x{puzzle.height}:{cells}"


def _is_an_id(game: re.Match[str], *, is_alone: bool) -> bool:
    """A title may have the same form: `10:30`, or `5x5: Sunday`."""
    is_whole_line = game[0] == game.string
    if is_alone and is_whole_line:
        return True
    if game["mark"] == ": ":
        return False
    has_clue = any(map(str.isdigit, game["cells"]))
    return bool(game["height"]) or (has_clue and not game["cells"].isdigit())


def _read_save_file(lines: list[Line]) -> Puzzle:
    records = {key: Line(n, value) for n, text in lines for key, value in _RECORD.findall(text)}
    if "GAME" in records and records["GAME"].text != "Mosaic":
        raise InputError("grid-other-game", records["GAME"].number, found=records["GAME"].text)
    if "PARAMS" in records and "DESC" in records:
        number, cells = records["DESC"]
        if game := _GAME.match(f"{records['PARAMS'].text}:{cells}"):
            return _read_id(game, number)
    raise InputError("grid-save-file", lines[-1].number)


def _read_id(game: re.Match[str], line: int) -> Puzzle:
    if game["mark"] == "#":
        raise InputError("grid-seed-only", line)
    width, height = int(game["width"]), int(game["height"] or game["width"])
    check_sides(height, width)
    if stray := re.search(r"[^0-9a-z]", game["cells"]):
        raise InputError("grid-id-character", line, found=stray[0])
    runs = {ord(letter): NO_CLUE * length for length, letter in enumerate(ascii_lowercase, 1)}
    cells = game["cells"].translate(runs)
    if len(cells) != width * height:
        raise InputError("grid-id-length", line, cells=len(cells), expected=width * height)
    return Puzzle(tuple(cells[start : start + width] for start in range(0, len(cells), width)))
