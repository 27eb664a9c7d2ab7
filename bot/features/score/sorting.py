"""Everything in one message, sorted by content into inputs, outputs, source code and grids."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from core import archive, grid
from core.contest import contents
from core.contest.files import looks_like_case
from core.contest.names import Role, read_names
from core.errors import InputError
from core.text import decode, file_kind

_NARROWEST_PLAIN_GRID = 3
_LONGEST_PLAIN_GRID = 50_000
_FEW_WORDS = 3


class Item(NamedTuple):
    """A file, or a piece of a message's text, which has no name."""

    name: str | None
    data: str | bytes


class Kind(Enum):
    INPUT = auto()
    ZIP = auto()
    OUTPUT = auto()
    SOURCE = auto()
    GRID = auto()
    UNCLEAR = auto()


Sorted = defaultdict[Kind, list[Item]]


def sort_out(files: Sequence[Item], text: str, *, has_input: bool = False) -> Sorted:
    """`has_input` says that an input is known from elsewhere, such as the message replied to."""
    text = contents.unspoiled(text)
    pieces = [Item(None, block) for block in contents.blocks(text)]
    if len(pieces) < 2 or Kind.INPUT not in map(kind_of, pieces):
        pieces = [Item(None, text)] if text.strip() else []
    kinds = [(item, kind_of(item)) for item in (*files, *pieces)]
    has_input |= any(kind in (Kind.INPUT, Kind.ZIP) for _, kind in kinds)

    found: Sorted = defaultdict(list)
    for item, kind in kinds:
        if item.name is not None:
            is_output = has_input and kind is Kind.UNCLEAR and _may_be_output(item)
            found[Kind.OUTPUT if is_output else kind].append(item)
        elif kind in (Kind.INPUT, Kind.SOURCE):
            found[kind].append(item)
        elif has_input and kind is not Kind.GRID:
            # Beside a file of outputs, numbers in the text are talk about it.
            is_needed = not any(each.name for each in found[Kind.OUTPUT])
            typed = f"```\n{item.data!s}\n```" if len(pieces) > 1 else text
            if is_needed and (output := contents.output_in(typed)) is not None:
                found[Kind.OUTPUT].append(Item(None, output))
        elif (not files and any(map(str.isdigit, text))) or kind is Kind.OUTPUT:
            found[kind].append(item)
    if not has_input:
        found[Kind.GRID] += [item for item in found[Kind.OUTPUT] if _is_small_grid(item)]
        found[Kind.OUTPUT] = [item for item in found[Kind.OUTPUT] if item not in found[Kind.GRID]]
    return found


def match_up(inputs: Sequence[Item], outputs: Sequence[Item]) -> dict[Item, list[Item]]:
    """Each input's outputs. Names matter only where there are several inputs."""
    if len(inputs) == 1:
        return {inputs[0]: list(outputs)}
    matched: dict[Item, list[Item]] = {item: [] for item in inputs}
    for output in outputs:
        for likeness in (_stem, _digits):
            alike = [item for item in inputs if likeness(item) == likeness(output)]
            if len(alike) == 1:
                matched[alike[0]].append(output)
                break
    return matched


def kind_of(item: Item) -> Kind:
    if archive.is_zip(item.data):
        return Kind.ZIP
    if isinstance(item.data, bytes) and file_kind(item.data) == "image":
        return Kind.GRID
    try:
        text = decode(item.data)
    except InputError:
        return Kind.UNCLEAR
    if contents.looks_like_source(text):
        return Kind.SOURCE
    if contents.looks_like_output(text):
        return Kind.OUTPUT
    if looks_like_case(text):
        return Kind.INPUT
    if len(text) <= _LONGEST_PLAIN_GRID and _is_plainly_grid(text):
        return Kind.GRID
    is_named = (item.name or "").lower().endswith(".in")
    return Kind.INPUT if is_named or contents.looks_cut_short(text) else Kind.UNCLEAR


def _is_plainly_grid(text: str) -> bool:
    """It has cells without a clue, or is too wide and tall to be anybody's counts."""
    with suppress(InputError):
        rows = grid.parse(text).rows
        is_large = min(len(rows), len(rows[0])) >= _NARROWEST_PLAIN_GRID
        return is_large or (len(rows) > 1 and "." in "".join(rows))
    return False


def _is_small_grid(item: Item) -> bool:
    """`11/11` reads both ways. With no input in sight, it is a grid if it has a solution."""
    with suppress(InputError):
        puzzle = grid.parse(decode(item.data))
        return len(puzzle.rows[0]) == 2 and bool(grid.solve(puzzle).solutions)
    return False


def _may_be_output(item: Item) -> bool:
    with suppress(InputError):
        text = decode(item.data)
        is_named = read_names([item.name or ""])[0].role is Role.OUTPUT
        return is_named or len(text.split()) <= _FEW_WORDS or contents.output_in(text) is not None
    return False


def _stem(item: Item) -> str:
    return read_names([(item.name or "").removeprefix("SPOILER_")])[0].stem


def _digits(item: Item) -> list[int]:
    return [int(run) for run in re.findall(r"[0-9]{1,9}", item.name or "")]
