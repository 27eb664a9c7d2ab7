"""The cards: their faces and names, as buttons, or as a grid with menus."""

import math
from collections.abc import Collection, Sequence

from bot.ui import components as ui
from bot.ui.components import Component, Part, Style
from bot.ui.translator import Translator
from core.cells import Cell, column_name
from core.concentration.layout import layout_of
from core.concentration.state import MatchState, Phase

DECKS = {
    1: "🍎🍌🍇🐟🐱🌵🚗🔑🎈🌙⚽🎸🍄",
    # Nothing mainly green, blue or dark, which are the colours of the buttons.
    2: "🍊🍌🍦🐼🐱🐷🎀🔑🌈🔥⚽🍕🍄",
}
"""The face of each rank, by `MatchState.deck`."""
MAX_BUTTONS = 24

_BACK, _GONE = "🟦", "➖"


def face(match: MatchState, card: Cell) -> str:
    return DECKS[match.deck][match.table.rank(card) - 1]


def named_face(match: MatchState, card: Cell) -> str:
    """Return a card's name and face, such as `B3 🍌`."""
    return f"{layout_of(match.deal).names[card]} {face(match, card)}"


def shown(match: MatchState) -> Sequence[Cell]:
    """Return the cards to show face up: the one just flipped, or else the last move's two."""
    return [match.face_up] if match.face_up else match.flips[-2:]


def buttons(key: str, match: MatchState) -> list[Part]:
    taken, face_up, is_live = match.table.taken, shown(match), match.phase is Phase.PLAYING
    rows, names = layout_of(match.deal)
    flip = ui.custom_id("game-flip", key, match.moves_made)

    def button(card: Cell) -> Component:
        custom_id = f"{flip}:{card[0]}:{card[1]}"
        # A face replaces the name: with both, the button would widen and push its row along.
        if card in taken:
            return ui.button(face(match, card), custom_id, Style.GOOD, enabled=False)
        if card in face_up:  # Even a move's first card stays enabled, or its face would be dimmed.
            return ui.button(face(match, card), custom_id, Style.PRIMARY, enabled=is_live)
        return ui.button(names[card], custom_id, enabled=is_live)

    return [ui.row(*map(button, row)) for row in rows]


def grid(match: MatchState, face_up: Collection[Cell], taken: Collection[Cell]) -> str:
    """Draw the cards as lines of emoji, with labelled rows and columns."""

    def emoji(card: Cell) -> str:
        return face(match, card) if card in face_up else _GONE if card in taken else _BACK

    rows = layout_of(match.deal).rows
    lines = {number: "".join(map(emoji, row)) for number, row in enumerate(rows, 1)}
    return ui.labelled(lines, range(1, len(rows[0]) + 1))


def menus(tr: Translator, key: str, match: MatchState) -> list[Part]:
    """Return a menu for each group of columns, or None if it has no card left to flip."""
    rows, names = layout_of(match.deal)
    parts: list[Part] = []
    for group in _column_groups(len(rows), len(rows[0])):
        cards = (row[column - 1] for column in group for row in rows if column <= len(row))
        options = {
            f"{card[0]}:{card[1]}": names[card]
            for card in cards
            if card not in match.table.taken and card != match.face_up
        }
        first, last = column_name(group[0]), column_name(group[-1])
        label = tr("match-pick", count=len(group), first=first, last=last)
        custom_id = ui.custom_id("game-pick", key, match.moves_made, group[0])
        parts.append(ui.select(custom_id, label, options))
    return parts


def _column_groups(height: int, width: int) -> list[range]:
    """Split the columns into as few groups as menus can hold, of nearly equal width."""
    groups = math.ceil(width / (ui.MAX_OPTIONS // height))
    span, columns = math.ceil(width / groups), range(1, width + 1)
    return [columns[start : start + span] for start in range(0, width, span)]
