"""A game of concentration: its lobby, its table and its standings.

Only a card that is face up or taken has its face anywhere in a message.
"""

from collections.abc import Mapping, Sequence
from itertools import islice

from bot.locales import Say
from bot.screens import ui
from bot.screens.ui import Accent, Component, Part, Screen, Style
from core.cells import Cell, cell_name, column_name
from core.concentration.contest import write_case
from core.concentration.match import COLUMNS_BY_SIZE, MAX_SEATS, Match, Phase
from core.concentration.rules import cards_of
from core.concentration.standings import standings

FACES = "🍎🍌🍇🐟🐱🌵🚗🔑🎈🌙⚽🎸🍄"
AUTOMATIC = "auto"

_BACK, _GONE = "🟦", "➖"
_MOST_BUTTONS = 24
_GAMES_OFFERED = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def board(say: Say, key: str, match: Match) -> Screen:
    if match.phase is Phase.LOBBY:
        return _lobby(say, key, match)
    return _ending(say, key, match) if match.is_over else _table(say, key, match)


def reminder(say: Say, match: Match) -> Screen:
    person, time = match.mover.person or 0, ui.countdown(match.deadline or 0)
    return ui.notice(say("game-reminder", player=ui.mention(person), time=time), pings=(person,))


def confirm_stop(say: Say, key: str, *, is_leaving: bool = False) -> Screen:
    question = say("game-leave-sure" if is_leaving else "game-stop-sure")
    return ui.confirmation(question, say("game-button-stop"), ui.route("game-stop-now", key))


def choose_to_stop(say: Say, matches: Mapping[str, Match]) -> Screen:
    parts: list[Part] = [say("game-stop-which")]
    for number, (key, match) in enumerate(islice(matches.items(), _GAMES_OFFERED), 1):
        players = say.list((_name(say, match, n + 1) for n in range(len(match.seats))), 4)
        label = f"{say('game-button-stop')} {number}"
        stage = say("game-stage", phase=match.phase, moves=len(match.flips) // 2)
        parts.append(f"**{number}.** {players} · {stage}")
        parts.append(ui.row(ui.button(label, ui.route("game-stop-now", key), Style.DANGER)))
    return ui.screen(*parts, accent=Accent.WARNING)


def _lobby(say: Say, key: str, match: Match) -> Screen:
    sizes = {AUTOMATIC: say("game-size-auto")}
    sizes |= {str(size): say("game-size-cards", cards=size) for size in COLUMNS_BY_SIZE}
    seats = [
        f"**{player}.** {_name(say, match, player)}" + " 👑" * (seat.person == match.host)
        for player, seat in enumerate(match.seats, 1)
    ]
    return ui.screen(
        ui.heading(say("game-title")),
        say("game-how"),
        f"**{say('game-seats', taken=len(match.seats), seats=MAX_SEATS)}**",
        *seats,
        ui.small(say("game-setup", cards=match.cards, seconds=match.turn_seconds)),
        ui.small(say("game-lobby-closes", time=ui.countdown(match.deadline or 0))),
        ui.select(
            ui.route("game-size", key),
            say("game-size-menu"),
            sizes,
            chosen=str(match.size or AUTOMATIC),
        ),
        ui.row(
            _control(say, key, "join", Style.PRIMARY),
            _control(say, key, "leave"),
            _control(say, key, "start", Style.GOOD),
        ),
    )


def _table(say: Say, key: str, match: Match) -> Screen:
    table, is_paused = match.table, match.phase is Phase.PAUSED
    mover = _name(say, match, table.player)
    counts = " · ".join(
        f"{_name(say, match, player)}: **{count}**" for player, count in enumerate(table.counts, 1)
    )
    time = ui.countdown(match.deadline or 0)
    clock = say("game-time-left", time=time) if match.is_timed else None
    cards = _buttons if match.cards <= _MOST_BUTTONS else _menus
    # Every line is always there, so that the cards do not shift under a finger.
    return ui.screen(
        ui.heading(say("game-paused") if is_paused else say("game-turn", player=mover)),
        ui.small(say("game-closes", time=time) if is_paused else clock or say("game-no-clock")),
        *cards(say, key, match),
        _last_move(say, match),
        counts,
        ui.row(
            _control(say, key, "resume", Style.GOOD) if is_paused else _control(say, key, "pause"),
            _control(say, key, "leave"),
            _control(say, key, "stop"),
            ui.button(say("game-button-back"), ui.route("game-join", key), Style.PRIMARY)
            if any(seat.person and seat.is_away for seat in match.seats)
            else None,
        ),
        accent=None,
    )


def _showing(match: Match) -> Sequence[Cell]:
    """The card just flipped, or else the last move's two cards."""
    return [match.face_up] if match.face_up else match.flips[-2:]


def _face(match: Match, card: Cell) -> str:
    return FACES[match.table.rank(card) - 1]


def _buttons(say: Say, key: str, match: Match) -> list[Part]:
    table, showing = match.table, _showing(match)
    flip, is_live = ui.route("game-flip", key, len(table.turns)), match.phase is Phase.PLAYING

    def card_button(card: Cell) -> Component:
        custom_id = f"{flip}:{card[0]}:{card[1]}"
        # A face replaces the name: with both, the button would widen and push its row along.
        if card in table.taken:
            return ui.button(_face(match, card), custom_id, Style.GOOD, enabled=False)
        if card in showing:
            can_flip = is_live and card != match.face_up
            return ui.button(_face(match, card), custom_id, Style.PRIMARY, enabled=can_flip)
        return ui.button(cell_name(card), custom_id, enabled=is_live)

    return [
        ui.row(*(card_button((row, column)) for column in range(1, len(ranks) + 1)))
        for row, ranks in enumerate(match.deal, 1)
    ]


def _menus(say: Say, key: str, match: Match) -> list[Part]:
    table, showing = match.table, _showing(match)
    columns = range(1, len(match.deal[0]) + 1)

    def look(card: Cell) -> str:
        return _face(match, card) if card in showing else _GONE if card in table.taken else _BACK

    rows = {
        row: "".join(look((row, column)) for column in columns)
        for row in range(1, len(match.deal) + 1)
    }
    parts: list[Part] = [ui.labelled(rows, columns)]
    span = 1 if len(columns) <= 4 else 2
    by_column = sorted(table.face_down(), key=lambda card: card[::-1])
    for first in columns[::span] if match.phase is Phase.PLAYING else ():
        group = [column for column in columns if first <= column < first + span]
        options = {
            ui.route(str(card[0]), card[1]): cell_name(card)
            for card in by_column
            if card[1] in group and card != match.face_up
        }
        label = say("game-pick", columns=say.list(map(column_name, group)))
        parts.append(ui.select(ui.route("game-pick", key, len(table.turns), first), label, options))
    return parts


def _last_move(say: Say, match: Match) -> str:
    turns = match.table.turns
    if not turns:
        return say("game-first-move")
    player, move, is_match = turns[-1]
    first, second = (f"{cell_name(card)} {_face(match, card)}" for card in move)
    key = "game-last-match" if is_match else "game-last-miss"
    line = say(key, player=_name(say, match, player), first=first, second=second)
    is_timeout = len(turns) - 1 in match.assisted and match.seats[player - 1].is_present
    return f"{line} {say('game-timed-out')}" if is_timeout else line


def _ending(say: Say, key: str, match: Match) -> Screen:
    if not match.deal:
        return ui.screen(ui.heading(say("game-title")), say(f"game-ended-{match.phase}"))
    table, is_finished = match.table, match.phase is Phase.FINISHED
    lines = [
        say(
            "game-standing",
            place=(_MEDALS if is_finished else {}).get(each.place, f"**{each.place}.**"),
            player=_name(say, match, each.player),
            cards=each.cards,
            matches=each.matches,
            moves=each.moves,
            percent=round(100 * each.matches / (each.moves or 1)),
        )
        for each in standings(match)
    ]
    if not is_finished:
        return ui.screen(
            ui.heading(say(f"game-ended-{match.phase}")), *lines, accent=Accent.WARNING
        )
    winners = say.list(_name(say, match, player) for player in table.leaders)
    title = say("game-won", players=winners, count=len(table.leaders))
    width = len(match.deal[0])
    faces = "".join(_face(match, card) + "\n" * (card[1] == width) for card in cards_of(match.deal))
    return ui.screen(
        ui.heading(say("game-cleared", moves=len(table.turns)) if len(match.seats) == 1 else title),
        faces.rstrip(),
        *lines,
        ui.small(say("game-away-last")) if len(match.present) < len(match.people) else None,
        ui.File("game.txt", write_case(match.game).encode()),
        ui.row(
            None if match.has_rematch else _control(say, key, "rematch", Style.PRIMARY),
            ui.button(say("score-button-replay"), ui.route("score-replay", key)),
        ),
        accent=Accent.GOOD,
    )


def _name(say: Say, match: Match, player: int) -> str:
    seat = match.seats[player - 1]
    if seat.person is not None:
        return ui.mention(seat.person) + " 💤" * seat.is_away
    if seat.is_away:
        return say("game-someone")
    number = sum(other == seat for other in match.seats[:player])
    return say("game-computer", number=number, skill=match.skill)


def _control(say: Say, key: str, action: str, style: Style = Style.PLAIN) -> Component:
    return ui.button(say(f"game-button-{action}"), ui.route(f"game-{action}", key), style)
