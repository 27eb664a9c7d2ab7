"""Describe what a drawing of a grid shows, as a `Sheet`, and draw it in emoji."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from core.cells import Cell
from core.grid.explaining.findings import Findings
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Step
from core.grid.playing.clues import ClueState, clue_states
from core.grid.position import Position, Side
from core.grid.puzzle import Colours, Puzzle, Window, colours_of

CROP_SIDE = 12
"""In a larger grid than this, a step or a clash is shown close up."""
_DENSE_SIDE = 50
"""A finished clue is drawn small, which in a larger grid than this would be too small to read."""
_MAX_EMOJI = 130
"""Clients hide emoji past about 199 a message, and the legend and formatting count too."""


class Emoji(NamedTuple):
    filled: str
    new_filled: str
    empty: str = "⬛"
    new_empty: str = "⚫"
    open: str = "⬜"
    trouble: str = "❌"
    unsettled: str = "❓"


_THEMES = {Theme.STANDARD: Emoji("🟥", "🔴"), Theme.COLOUR_BLIND: Emoji("🟡", "⭐")}
_BLACK_ON_WHITE = Emoji(filled="⬛", new_filled="⚫", empty="⬜", new_empty="⚪", open="🟦")


@dataclass(frozen=True)
class Sheet:
    """A grid to draw, with the cells to highlight."""

    puzzle: Puzzle
    colours: Colours = field(default_factory=dict)
    cited: Collection[Cell] = ()
    """The clues that a step uses."""
    new: Collection[Cell] = ()
    trouble: Collection[Cell] = ()
    """Clashing clues, or wrong cells."""
    unsettled: Collection[Cell] = ()
    crop: Window | None = None
    cut: frozenset[Side] = frozenset()
    is_solution: bool = False
    is_black_on_white: bool = False
    doubtful: Collection[Cell] = ()
    """Cells whose clues a picture left in doubt. Only a PNG can mark them."""
    outline: Window | None = None
    """Cells to draw one frame around, in a PNG."""
    is_in_play: bool = False
    """Whether a PNG takes the colours of a pad's buttons."""

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(
            position.puzzle,
            position.progress,
            cut=position.cut,
            is_black_on_white=position.is_black_on_white,
            doubtful=position.doubtful,
        )

    @property
    def position(self) -> Position:
        return Position(self.puzzle, self.colours, self.cut, self.is_black_on_white)

    @property
    def has_coordinates(self) -> bool:
        """Whether to label rows and columns. The original puzzle's solution is a bare pattern."""
        return not (self.is_solution and self.position.is_original)

    def emoji(self, theme: Theme) -> Emoji:
        return _BLACK_ON_WHITE if self.is_black_on_white else _THEMES[theme]

    @property
    def window(self) -> Window:
        return self.crop or self.puzzle.whole

    def state_of(self, clue: Cell) -> ClueState:
        return self.states.get(clue, ClueState.OPEN)

    @cached_property
    def states(self) -> dict[Cell, ClueState]:
        """The state of each clue whose state is to be shown."""
        # Beyond a cut side lie cells that we know nothing of.
        if self.is_solution or self.cut or not self.colours:
            return {}
        states = clue_states(self.puzzle, self.colours, self.window)
        if max(len(self.window.rows), len(self.window.columns)) > _DENSE_SIDE:
            return {clue: state for clue, state in states.items() if state is ClueState.BROKEN}
        return states


def answer_sheets(position: Position, findings: Findings, *, revealed: bool) -> list[Sheet]:
    """Return a sheet for the clash, for the clues, or if `revealed` for each solution."""
    sheet, found = Sheet.of(position), findings.answer
    if findings.clash:
        clues = findings.clash.clues
        return [replace(sheet, colours={}, trouble=clues, crop=_crop(position.puzzle, clues))]
    if not revealed:
        unsettled = frozenset(findings.unsettled.cells if findings.unsettled else ())
        return [replace(sheet, unsettled=unsettled)]
    pictures = found.solutions or filter(None, [found.settled])
    return [replace(sheet, colours=colours_of(each), is_solution=True) for each in pictures]


def step_sheet(before: Position, steps: Collection[Step]) -> Sheet:
    """Return a sheet with the steps taken, and their clues and new cells highlighted."""
    new = {cell: is_filled for step in steps for cell, is_filled in step.colours.items()}
    cited = {clue for step in steps for clue in step.clues}
    crop = _crop(before.puzzle, [*cited, *new])
    colours = {**before.progress, **new}
    return replace(Sheet.of(before), colours=colours, cited=cited, new=set(new), crop=crop)


def hint_sheet(position: Position, hint: Hint) -> Sheet:
    if isinstance(hint, WrongCell):
        cells = [hint.cell]
        return replace(Sheet.of(position), trouble=cells, crop=_crop(position.puzzle, cells))
    return step_sheet(position, [hint])


def fits_emoji(sheet: Sheet, copies: int = 1) -> bool:
    """Return whether emoji can show the sheet, this many times in one message, on a phone."""
    if sheet.crop or sheet.doubtful:
        return False
    height, width = sheet.puzzle.height, sheet.puzzle.width
    if sheet.has_coordinates:
        height, width = height + 2, width + 1  # Letters, the spaces between them, and numbers.
    return width <= ui.PHONE_COLUMNS and height * width * copies <= _MAX_EMOJI


def in_emoji(sheet: Sheet, theme: Theme) -> str:
    window = sheet.window
    rows = {
        row: "".join(_emoji(sheet, (row, column), sheet.emoji(theme)) for column in window.columns)
        for row in window.rows
    }
    return ui.labelled(rows, window.columns) if sheet.has_coordinates else "\n".join(rows.values())


def _emoji(sheet: Sheet, cell: Cell, emoji: Emoji) -> str:
    """Choose a cell's emoji, which can show only the most important thing about it."""
    if cell in sheet.trouble:
        return emoji.trouble
    if cell in sheet.unsettled:
        return emoji.unsettled
    clue, is_filled = sheet.puzzle.clue(cell), sheet.colours.get(cell)
    if clue is not None and not sheet.is_solution:
        is_unfinished = sheet.state_of(cell) is not ClueState.FINISHED
        if (cell in sheet.cited) if sheet.cited else is_unfinished:
            return ui.keycap(clue)
    if is_filled is None:
        return emoji.open
    if cell in sheet.new:
        return emoji.new_filled if is_filled else emoji.new_empty
    return emoji.filled if is_filled else emoji.empty


def _crop(puzzle: Puzzle, cells: Collection[Cell]) -> Window | None:
    """Return a window round the cells, or None if the grid is small enough to show whole."""
    if max(puzzle.height, puzzle.width) <= CROP_SIDE:
        return None
    return puzzle.grown(Window.around(cells), 3)
