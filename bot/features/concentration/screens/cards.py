"""The cards: their faces and names, as buttons, or as a grid with menus."""

from collections.abc import Collection, Sequence

from bot import ui
from bot.locales import Say
from bot.ui import Component, Part, Style
from core.cells import Cell, cell_name, column_name
from core.concentration.layout import board_rows, on_board
from core.concentration.state import LATEST_DECK, MatchState, Phase

_DECKS = {
    1: "🍎🍌🍇🐟🐱🌵🚗🔑🎈🌙⚽🎸🍄",
    # Nothing mainly green, blue or dark, which are the colours of the buttons.
    2: "🍊🍌🍦🐼🐱🐷🎀🔑🌈🔥⚽🍕🍄",
}
FACES = _DECKS[LATEST_DECK]
MOST_BUTTONS = 24

_BACK, _GONE = "🟦", "➖"


def face(match: MatchState, card: Cell) -> str:
    return _DECKS[match.deck][match.table.rank(card) - 1]


def name(match: MatchState, card: Cell) -> str:
    return cell_name(on_board(match.deal, card))


def named_face(match: MatchState, card: Cell) -> str:
    return f"{name(match, card)} {face(match, card)}"


def showing(match: MatchState) -> Sequence[Cell]:
    """The card just flipped, or else the last move's two cards."""
    return [match.face_up] if match.face_up else match.flips[-2:]


def buttons(key: str, match: MatchState) -> list[Part]:
    taken, shown, is_live = match.table.taken, showing(match), match.phase is Phase.PLAYING
    flip = ui.custom_id("game-flip", key, match.moves_made)

    def button(card: Cell) -> Component:
        custom_id = f"{flip}:{card[0]}:{card[1]}"
        # A face replaces the name: with both, the button would widen and push its row along.
        if card in taken:
            return ui.button(face(match, card), custom_id, Style.GOOD, enabled=False)
        if card in shown:  # Even the card in hand stays enabled, or its face would be dimmed.
            return ui.button(face(match, card), custom_id, Style.PRIMARY, enabled=is_live)
        return ui.button(name(match, card), custom_id, enabled=is_live)

    return [ui.row(*map(button, row)) for row in board_rows(match.deal)]


def grid(match: MatchState, shown: Collection[Cell], taken: Collection[Cell]) -> str:
    def emoji(card: Cell) -> str:
        return face(match, card) if card in shown else _GONE if card in taken else _BACK

    rows = board_rows(match.deal)
    lines = {number: "".join(map(emoji, row)) for number, row in enumerate(rows, 1)}
    return ui.labelled(lines, range(1, len(rows[0]) + 1))


def menus(say: Say, key: str, match: MatchState) -> list[Part]:
    """One menu for each group of columns. A group with no card left has none."""
    places = {card: on_board(match.deal, card) for card in match.table.face_down()}
    by_column = sorted(places, key=lambda card: places[card][::-1])
    parts: list[Part] = []
    for group in _column_groups(match):
        options = {
            f"{card[0]}:{card[1]}": cell_name(places[card])
            for card in by_column
            if places[card][1] in group and card != match.face_up
        }
        first, last = column_name(group[0]), column_name(group[-1])
        label = say("match-pick", count=len(group), first=first, last=last)
        custom_id = ui.custom_id("game-pick", key, match.moves_made, group[0])
        parts.append(ui.select(custom_id, label, options))
    return parts


def _column_groups(match: MatchState) -> list[range]:
    """As few groups as menus can hold, of nearly equal width."""
    rows = board_rows(match.deal)
    columns = range(1, len(rows[0]) + 1)
    groups = -(-len(columns) // (ui.MAX_OPTIONS // len(rows)))
    span = -(-len(columns) // groups)
    return [columns[start : start + span] for start in range(0, len(columns), span)]
