"""A puzzle with someone's progress, and the one exact form in which it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from core.cells import Cell
from core.grid.puzzle import EMPTY, FILLED, NO_CLUE, OPEN, Colours, Picture, Puzzle, colours_of

_MARKS = {True: FILLED, False: EMPTY, None: OPEN}
_TO_LETTERS, _FROM_LETTERS = str.maketrans("#.?", "RB."), str.maketrans("RB.", "#.?")
MEANINGS = {True: "filled", False: "empty", None: "open"}
_BLACK_ON_WHITE = "black on white"

Meanings = tuple[bool | None, ...]
"""One reading of a screenshot: for each paint, True if filled, False if empty, or None if open."""


class Side(StrEnum):
    """A side of the grid, at which a fragment may be cut."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


class Source(StrEnum):
    TEXT = "text"
    SCREENSHOT = "screenshot"
    PHOTOGRAPH = "photograph"
    """Only the clues are read from a photograph, and no progress."""


@dataclass(frozen=True)
class Paint:
    """The cells of a screenshot that look alike, and what they were taken to mean."""

    colour: str
    """Such as `1c8cff`."""
    is_crossed: bool
    cells: frozenset[Cell]
    meaning: bool | None = None
    """True is filled, false is empty, and None is open."""
    is_sure: bool = True

    def to_text(self) -> str:
        looks = "crossed" if self.is_crossed else "plain"
        words = self.colour, looks, MEANINGS[self.meaning], "sure" if self.is_sure else "unsure"
        return " ".join([*words, _write_cells(self.cells)])

    @classmethod
    def from_text(cls, text: str) -> Self:
        colour, looks, meant, certainty, cells = text.split(" ", 4)
        (meaning,) = read_meanings(meant)
        return cls(colour, looks == "crossed", _read_cells(cells), meaning, certainty == "sure")


@dataclass(frozen=True)
class Position:
    """A puzzle and how far someone has got. With cut sides, it is a fragment of a larger grid."""

    puzzle: Puzzle
    progress: Colours = field(default_factory=dict)
    cut: frozenset[Side] = frozenset()
    is_black_on_white: bool = False
    """Whether a filled cell is drawn black, as in apps, and not red."""
    doubtful: frozenset[Cell] = frozenset()
    """The cells whose clues a picture left in doubt."""
    source: Source = Source.TEXT
    paints: tuple[Paint, ...] = ()
    readings: tuple[Meanings, ...] = ()
    """If the paints are in doubt, their likely readings. The progress has only what all share."""
    assumed_edges: frozenset[Side] = frozenset()
    """The sides that were taken for edges, though the picture shows no margin there."""

    @cached_property
    def is_original(self) -> bool:
        """Return whether it is the newspaper's kind: one clue everywhere, red and black."""
        clue, *others = set("".join(self.puzzle.rows))
        return clue != NO_CLUE and not (others or self.cut or self.is_black_on_white)

    @property
    def is_from_picture(self) -> bool:
        return self.source is not Source.TEXT

    @property
    def is_finished(self) -> bool:
        """Return whether the filled cells meet every clue. Empty ones need no mark."""
        filled = {cell for cell, is_filled in self.progress.items() if is_filled}
        return bool(filled and not self.cut) and all(
            len(filled.intersection(self.puzzle.block(cell))) == clue
            for cell, clue in self.puzzle.clues().items()
        )

    @property
    def picture(self) -> Picture:
        """Return the progress as rows of `#`, `.` and `?`."""
        whole = self.puzzle.whole
        rows = ([self.progress.get((r, c)) for c in whole.columns] for r in whole.rows)
        return tuple("".join(_MARKS[is_filled] for is_filled in row) for row in rows)

    def marked(self, colours: Colours) -> Self:
        return replace(self, progress={**self.progress, **colours})

    def without(self, cells: Iterable[Cell]) -> Self:
        """Return the position with these cells open again."""
        gone = set(cells)
        return replace(self, progress={c: v for c, v in self.progress.items() if c not in gone})

    def without_clues(self, cells: Iterable[Cell]) -> Self:
        return replace(self, puzzle=self.puzzle.with_clues(dict.fromkeys(cells)))

    @property
    def meanings(self) -> Meanings:
        return tuple(paint.meaning for paint in self.paints)

    def painted(self, *readings: Meanings) -> Self:
        """Return the position with the marks on which these readings agree, keeping later marks."""
        marks: dict[Cell, bool | None] = dict(self.progress)
        paints = []
        for paint, first, *others in zip(self.paints, *readings, strict=True):
            is_sure = all(other is first for other in others)
            meaning = first if is_sure else None
            marks |= {cell: meaning for cell in paint.cells if marks.get(cell) is paint.meaning}
            paints.append(replace(paint, meaning=meaning, is_sure=is_sure))
        progress = {cell: mark for cell, mark in marks.items() if mark is not None}
        in_doubt = readings if len(readings) > 1 else ()
        return replace(self, progress=progress, paints=tuple(paints), readings=in_doubt)

    @property
    def padded(self) -> Puzzle:
        """Return the puzzle with a row or column of unclued cells beyond each cut side.

        A fragment loses its doubtful clues, since no single solution can confirm them.
        """
        top, bottom, left, right = (side in self.cut for side in Side)
        certain = self.without_clues(self.doubtful) if self.cut and self.doubtful else self
        rows = [NO_CLUE * left + row + NO_CLUE * right for row in certain.puzzle.rows]
        blank = [NO_CLUE * len(rows[0])]
        return Puzzle(tuple(blank * top + rows + blank * bottom))

    def to_padded(self, cell: Cell) -> Cell:
        return cell[0] + (Side.TOP in self.cut), cell[1] + (Side.LEFT in self.cut)

    def from_padded(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        down, across = self.to_padded((0, 0))
        return tuple((row - down, column - across) for row, column in cells)

    def to_text(self) -> str:
        """Return the stored form: the clues, then each other part after a blank line."""
        named = {
            "doubtful": _write_cells(self.doubtful),
            "source": self.source if self.is_from_picture else "",
            "paints": "\n".join(paint.to_text() for paint in self.paints),
            "readings": "\n".join(map(write_meanings, self.readings)),
            "assumed edges": " ".join(sorted(self.assumed_edges)),
        }
        parts = (
            str(self.puzzle),
            "\n".join(self.picture).translate(_TO_LETTERS) if self.progress else "",
            "cut: " + " ".join(side for side in Side if side in self.cut) if self.cut else "",
            _BLACK_ON_WHITE if self.is_black_on_white else "",
            *(f"{name}: {value}" for name, value in named.items() if value),
        )
        return "\n\n".join(filter(None, parts))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read exactly what `to_text` wrote, so that no guess can change a stored grid."""
        clues, *parts = text.split("\n\n")
        named = dict(part.split(": ") for part in parts if ": " in part)
        letters = next((part for part in parts if set(part) <= set("RB.\n")), "")
        position = cls(
            Puzzle(tuple(clues.split())),
            colours_of(tuple(letters.translate(_FROM_LETTERS).split())),
            frozenset(map(Side, named.get("cut", "").split())),
            _BLACK_ON_WHITE in parts,
            _read_cells(named.get("doubtful", "")),
            Source(named.get("source", Source.TEXT)),
            tuple(map(Paint.from_text, named.get("paints", "").splitlines())),
            tuple(map(read_meanings, named.get("readings", "").splitlines())),
            frozenset(map(Side, named.get("assumed edges", "").split())),
        )
        if position.to_text() != text:
            raise ValueError("this is not a stored position")
        return position


def write_meanings(meanings: Meanings) -> str:
    return " ".join(MEANINGS[each] for each in meanings)


def read_meanings(text: str) -> Meanings:
    by_word = {word: meaning for meaning, word in MEANINGS.items()}
    return tuple(by_word[word] for word in text.split())


def _write_cells(cells: Iterable[Cell]) -> str:
    return " ".join(f"{row},{column}" for row, column in sorted(cells))


def _read_cells(text: str) -> frozenset[Cell]:
    pairs = (place.split(",") for place in text.split())
    return frozenset((int(row), int(column)) for row, column in pairs)
