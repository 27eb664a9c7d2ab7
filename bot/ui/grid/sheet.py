"""Describe what a drawing of a grid shows, as a `Sheet`, and draw it in emoji."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from core.cells import Cell
from core.grid.clues import ClueState, clue_states
from core.grid.explaining.findings import Findings
from core.grid.position import Position
from core.grid.puzzle import Colours, Puzzle, Window, colours_of

_MAX_UNCROPPED_SIDE = 9
"""In a larger grid than this, a hint or a clash is shown close up."""
_MIN_CROP_SIDE = 7
_DENSE_SIDE = 50
"""A finished clue is drawn small, which in a larger grid than this would be too small to read."""
_MAX_EMOJI = 130
"""Clients hide emoji past about 199 a message, and the legend and formatting count too."""


class Tint(NamedTuple):
    """The colour that a hint gives to one of its clues, and to the cells that the clue counts."""

    name: str
    square: str
    circle: str
    dark: str
    pale: str


# Neighbours differ in lightness too, and the first four stay apart for colour-blind eyes.
TINTS = (
    Tint("blue", "🟦", "🔵", "#0a74f0", "#8cc8ff"),
    Tint("green", "🟩", "🟢", "#1e9628", "#c6f0a0"),
    Tint("purple", "🟪", "🟣", "#64187c", "#b070c0"),
    Tint("brown", "🟫", "🟤", "#5e3a1e", "#a8805c"),
    Tint("orange", "🟧", "🟠", "#dc6400", "#ffbf8c"),
    Tint("yellow", "🟨", "🔶", "#a08800", "#fff59a"),  # 🟡 is the colour-blind theme's red.
)


class Emoji(NamedTuple):
    filled: str
    new_filled: str
    empty: str = "⬛"
    new_empty: str = "⚫"
    open: str = "⬜"
    trouble: str = "❌"
    unsettled: str = "❓"


_THEMES = {Theme.STANDARD: Emoji("🟥", "🔴"), Theme.COLOUR_BLIND: Emoji("🟡", "⭐")}
_BLACK_ON_WHITE = Emoji(filled="⬛", new_filled="⚫", empty="⬜", new_empty="⚪", open="◽")


@dataclass(frozen=True)
class Sheet:
    """A grid to draw, with the cells to highlight."""

    position: Position
    cited: Mapping[Cell, Tint] = field(default_factory=dict)
    """The clues that a hint uses."""
    tints: Mapping[Cell, tuple[Tint, ...]] = field(default_factory=dict)
    """The open cells that a hint speaks of. A cell that clues share has the tint of each."""
    supposed: Colours = field(default_factory=dict)
    """The colours that cells would have in a trial."""
    new: Collection[Cell] = ()
    trouble: Collection[Cell] = ()
    """Clashing clues, or wrong cells."""
    unsettled: Collection[Cell] = ()
    crop: Window | None = None
    """The cells to draw, if not the whole grid. It may reach one cell beyond a cut side."""
    is_solution: bool = False
    outline: Window | None = None
    """Cells to draw one frame around, in a PNG."""
    is_in_play: bool = False
    """Whether a PNG takes the colours of a pad's buttons."""

    @property
    def puzzle(self) -> Puzzle:
        return self.position.puzzle

    @property
    def colours(self) -> Colours:
        return self.position.progress

    @property
    def has_coordinates(self) -> bool:
        """Whether to label rows and columns. The original puzzle's solution is a bare pattern."""
        return not (self.is_solution and self.position.is_original)

    @property
    def is_full_solution(self) -> bool:
        """Whether it is a solution with no open cell, so that an empty one needs no cross."""
        return self.is_solution and len(self.colours) == self.puzzle.height * self.puzzle.width

    def emoji(self, theme: Theme) -> Emoji:
        return _BLACK_ON_WHITE if self.position.is_black_on_white else _THEMES[theme]

    @property
    def window(self) -> Window:
        return self.crop or self.puzzle.whole

    @property
    def is_close_up(self) -> bool:
        return self.puzzle.grown(self.window, 0) != self.puzzle.whole

    @property
    def has_tints(self) -> bool:
        """Whether emoji would show any tint. A new cell shows its colour instead."""
        return any(cell not in self.new for cell in self.tints)

    def close_to(self, cells: Collection[Cell]) -> Self:
        """Return the sheet cropped to these cells' blocks, unless the grid is small."""
        whole, focus = self.puzzle.whole, Window.around(cells)
        margin = max(1, (_MIN_CROP_SIDE + 1 - max(len(focus.rows), len(focus.columns))) // 2)
        is_small = max(whole.bottom, whole.right) <= _MAX_UNCROPPED_SIDE
        shown = whole if is_small else self.puzzle.grown(focus, margin)
        crop = Window.around([shown[:2], shown[2:], *self.tints])
        return replace(self, crop=None if crop == whole else crop)

    @cached_property
    def states(self) -> dict[Cell, ClueState]:
        """The state of each clue whose state is to be shown."""
        # Nothing is known beyond a cut side, and a broken clue would look like a wrong cell.
        if self.is_solution or self.position.cut or self.trouble or not self.colours:
            return {}
        states = clue_states(self.puzzle, self.colours, self.window)
        if max(len(self.window.rows), len(self.window.columns)) > _DENSE_SIDE:
            return {clue: state for clue, state in states.items() if state is ClueState.BROKEN}
        return states


def answer_sheets(position: Position, findings: Findings, *, revealed: bool) -> list[Sheet]:
    """Return a sheet for the clash, for the clues, or if `revealed` for each solution."""
    if findings.clash:
        fixes = findings.typos.fixes if findings.typos else ()
        clues = [fix.clue for fix in fixes] or findings.clash.clues
        return [Sheet(replace(position, progress={}), trouble=clues).close_to(clues)]
    if not revealed:
        unsettled = findings.unsettled.cells if findings.unsettled else ()
        return [Sheet(position, unsettled=frozenset(unsettled))]
    pictures = findings.answer.solutions or filter(None, [findings.answer.settled])
    return [Sheet(replace(position, progress=colours_of(it)), is_solution=True) for it in pictures]


def fits_emoji(sheet: Sheet, copies: int = 1) -> bool:
    """Return whether emoji can show the sheet, this many times in one message, on a phone."""
    if sheet.crop or sheet.position.doubtful:  # Only a PNG can mark a doubtful clue.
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
        is_unfinished = sheet.states.get(cell) is not ClueState.FINISHED
        is_hint = sheet.cited or (sheet.trouble and sheet.colours)
        if cell in sheet.cited if is_hint else is_unfinished:
            return ui.keycap(clue)
    if cell in sheet.new:
        return emoji.new_filled if is_filled else emoji.new_empty
    if tints := sheet.tints.get(cell):
        return tints[-1].circle if len(tints) > 1 else tints[0].square
    if is_filled is None:
        return emoji.open
    return emoji.filled if is_filled else emoji.empty
