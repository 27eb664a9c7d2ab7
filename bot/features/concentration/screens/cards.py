"""The cards: their faces and names, as buttons, or as a grid with a keypad."""

import math
from collections.abc import Collection, Sequence

from bot.ui import components as ui
from bot.ui.components import Component, Part, Style
from core.cells import Cell, column_name
from core.concentration.state import Deck, MatchState, Phase, layout_of

# Nothing is mainly green, blue or dark, which are the colours of the buttons.
FACES: dict[Deck, Sequence[str]] = {
    Deck.RETIRED: "🍎🍌🍇🐟🐱🌵🚗🔑🎈🌙⚽🎸🍄",
    Deck.MIXED: "🍊🍌🍦🐼🐱🐷🎀🔑🌈🔥⚽🍕🍄",
    Deck.ANIMALS: "🐶🐱🐭🐰🦊🐼🐯🐷🐵🐔🐙🦀🐝",
    Deck.FOOD: "🍓🍌🍊🍑🍕🍔🍟🍣🍙🍩🍦🍰🧀",
    # The zero-width space stops two letters from fusing into a flag.
    Deck.PLAYING_CARDS: ["🅰️", *map(ui.keycap, range(2, 10)), "🔟", "🇯\u200b", "🇶\u200b", "🇰\u200b"],
}
"""The face of each rank. Those that a server has no emoji for come from the mixed deck."""
BACK = "🎴"
MAX_BUTTONS = 24

_CHOSEN, _GONE = "🟨", "➖"
_KEYS_IN_A_ROW = 5


def face(match: MatchState, card: Cell) -> str:
    index = match.table.rank(card) - 1
    is_own = index < len(match.emoji)
    return (match.emoji if is_own else FACES.get(match.deck, FACES[Deck.MIXED]))[index]


def named(match: MatchState, cards: Sequence[Cell]) -> str:
    """Return the cards' names and faces, such as `B3 🍌 · C1 🍊`."""
    names = layout_of(match.deal).names
    return " · ".join(f"{names[card]}\u00a0{face(match, card)}" for card in cards)


def shown(match: MatchState) -> Sequence[Cell]:
    """Return the cards to show face up: the one just flipped, or else the last move's two."""
    return [match.face_up] if match.face_up else match.flips[-2:]


def buttons(key: str, match: MatchState) -> list[Part]:
    """Draw a button for each card. It keeps its name, and so its width, when flipped."""
    taken, face_up, is_live = match.table.taken, shown(match), match.phase is Phase.PLAYING
    rows, _, names = layout_of(match.deal)
    flip = "game-flip", key, match.moves_made

    def button(card: Cell) -> Component:
        is_gone = card in taken
        # Even a move's first card stays enabled, or its face would be dimmed.
        style = Style.GOOD if is_gone else Style.PRIMARY if card in face_up else Style.PLAIN
        made = ui.button(names[card], *flip, *card, style=style, enabled=is_live and not is_gone)
        return ui.with_emoji(made, BACK if style is Style.PLAIN else face(match, card))

    return [ui.row(*map(button, row)) for row in rows]


def grid(
    match: MatchState, face_up: Collection[Cell], taken: Collection[Cell], chosen: int | None = None
) -> str:
    """Draw the cards as lines of emoji, with labelled rows and columns, and one column lit."""

    def emoji(column: int, card: Cell) -> str:
        if card in face_up:
            return face(match, card)
        return _GONE if card in taken else _CHOSEN if column == chosen else BACK

    rows = layout_of(match.deal).rows
    lines = {n: "".join(emoji(*at) for at in enumerate(row, 1)) for n, row in enumerate(rows, 1)}
    return ui.labelled(lines, range(1, len(rows[0]) + 1))


def keypad(key: str, match: MatchState) -> list[Part]:
    """Draw a key for each column and each row. None moves, so a player can tap ahead."""
    (rows, cards, _), column = layout_of(match.deal), match.column
    left = [place for place, card in cards.items() if card not in match.table.taken]

    def button(label: str, place: Cell, is_lit: bool) -> Component:
        style = Style.PRIMARY if is_lit else Style.PLAIN
        return ui.button(label, "game-flip", key, match.moves_made, *place, style=style)

    letters = [button(column_name(n), (0, n), n == column) for n in range(1, len(rows[0]) + 1)]
    numbers = [button(str(n), (n, 0), (n, column) in left) for n in range(1, len(rows) + 1)]
    return [*_in_even_rows(letters), *_in_even_rows(numbers)]


def _in_even_rows(keys: list[Component]) -> list[Part]:
    span = math.ceil(len(keys) / math.ceil(len(keys) / _KEYS_IN_A_ROW))
    return [ui.row(*keys[start : start + span]) for start in range(0, len(keys), span)]
