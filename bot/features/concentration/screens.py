"""A game of concentration: its lobby, its table and its standings.

Only a card that is face up or taken has its face anywhere in a message.
"""

from collections.abc import Mapping, Sequence
from itertools import islice

from bot import ui
from bot.locales import Say
from bot.ui import Accent, Component, Part, Screen, Style
from bot.ui.look import Look
from core.cells import Cell, cell_name, column_name
from core.concentration.match import COLUMNS_BY_SIZE, MAX_SEATS, Match, Phase
from core.concentration.rules import cards_of
from core.concentration.standings import standings
from core.contest.files import write_case

FACES = "🍎🍌🍇🐟🐱🌵🚗🔑🎈🌙⚽🎸🍄"
AUTOMATIC = "auto"

_BACK, _GONE = "🟦", "➖"
_MOST_BUTTONS = 24
_GAMES_OFFERED = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def board(look: Look, match: Match) -> Screen:
    say, key = look.say, look.key
    if match.phase is Phase.LOBBY:
        return _lobby(say, key, match)
    return _ending(say, key, match) if match.is_over else _table(say, key, match)


def contest_file(match: Match) -> bytes | None:
    return write_case(match.transcript).encode() if match.phase is Phase.FINISHED else None


def reminder(look: Look, match: Match, _link: str) -> Screen:
    person, time = match.mover.person or 0, ui.countdown(match.deadline or 0)
    return ui.notice(
        look.say("match-reminder", player=ui.mention(person), time=time), pings=(person,)
    )


def confirm_stop(say: Say, key: str, *, is_leaving: bool = False) -> Screen:
    question = say("match-leave-sure" if is_leaving else "match-stop-sure")
    return ui.confirmation(question, say("match-button-stop"), ui.custom_id("game-stop-now", key))


def choose_to_stop(say: Say, matches: Mapping[str, Match]) -> Screen:
    parts: list[Part] = [say("match-stop-which")]
    for number, (key, match) in enumerate(islice(matches.items(), _GAMES_OFFERED), 1):
        players = say.list((_name(say, match, n + 1) for n in range(len(match.seats))), 4)
        label = f"{say('match-button-stop')} {number}"
        stage = say("match-stage", phase=match.phase, moves=len(match.flips) // 2)
        parts.append(f"**{number}.** {players} · {stage}")
        parts.append(ui.row(ui.button(label, ui.custom_id("game-stop-now", key), Style.DANGER)))
    return ui.screen(*parts, accent=Accent.WARNING)


def _lobby(say: Say, key: str, match: Match) -> Screen:
    sizes = {AUTOMATIC: say("match-size-auto")}
    sizes |= {str(size): say("match-size-cards", cards=size) for size in COLUMNS_BY_SIZE}
    seats = [
        f"**{player}.** {_name(say, match, player)}" + " 👑" * (seat.person == match.host)
        for player, seat in enumerate(match.seats, 1)
    ]
    return ui.screen(
        ui.heading(say("match-title")),
        say("match-how"),
        f"**{say('match-seats', taken=len(match.seats), seats=MAX_SEATS)}**",
        *seats,
        ui.small(say("match-setup", cards=match.cards, seconds=match.turn_seconds)),
        ui.small(say("match-lobby-closes", time=ui.countdown(match.deadline or 0))),
        ui.select(
            ui.custom_id("game-size", key),
            say("match-size-menu"),
            sizes,
            selected=str(match.size or AUTOMATIC),
        ),
        ui.row(
            _control(say, key, "game-join", Style.PRIMARY),
            _control(say, key, "game-leave"),
            _control(say, key, "game-start", Style.GOOD),
        ),
    )


def _table(say: Say, key: str, match: Match) -> Screen:
    table, is_paused = match.table, match.phase is Phase.PAUSED
    mover = _name(say, match, table.player)
    counts = " · ".join(
        f"{_name(say, match, player)}: **{count}**" for player, count in enumerate(table.counts, 1)
    )
    time = ui.countdown(match.deadline or 0)
    clock = say("match-time-left", time=time) if match.is_timed else None
    cards = _buttons if match.cards <= _MOST_BUTTONS else _menus
    # Every line is always there, so that the cards do not shift under a finger.
    return ui.screen(
        ui.heading(say("match-paused") if is_paused else say("match-turn", player=mover)),
        ui.small(say("match-closes", time=time) if is_paused else clock or say("match-no-clock")),
        *cards(say, key, match),
        _last_move(say, match),
        counts,
        ui.row(
            _control(say, key, "game-resume", Style.GOOD)
            if is_paused
            else _control(say, key, "game-pause"),
            _control(say, key, "game-leave"),
            _control(say, key, "game-stop"),
            ui.button(say("match-button-back"), ui.custom_id("game-join", key), Style.PRIMARY)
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
    flip, is_live = ui.custom_id("game-flip", key, len(table.turns)), match.phase is Phase.PLAYING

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

    def emoji(card: Cell) -> str:
        return _face(match, card) if card in showing else _GONE if card in table.taken else _BACK

    rows = {
        row: "".join(emoji((row, column)) for column in columns)
        for row in range(1, len(match.deal) + 1)
    }
    parts: list[Part] = [ui.labelled(rows, columns)]
    span = 1 if len(columns) <= 4 else 2
    by_column = sorted(table.face_down(), key=lambda card: card[::-1])
    for first in columns[::span] if match.phase is Phase.PLAYING else ():
        group = [column for column in columns if first <= column < first + span]
        options = {
            ui.custom_id(str(card[0]), card[1]): cell_name(card)
            for card in by_column
            if card[1] in group and card != match.face_up
        }
        label = say("match-pick", columns=say.list(map(column_name, group)))
        parts.append(
            ui.select(ui.custom_id("game-pick", key, len(table.turns), first), label, options)
        )
    return parts


def _last_move(say: Say, match: Match) -> str:
    turns = match.table.turns
    if not turns:
        return say("match-first-move")
    player, move, is_match = turns[-1]
    first, second = (f"{cell_name(card)} {_face(match, card)}" for card in move)
    key = "match-last-match" if is_match else "match-last-miss"
    line = say(key, player=_name(say, match, player), first=first, second=second)
    is_timeout = len(turns) - 1 in match.assisted and match.seats[player - 1].is_present
    return f"{line} {say('match-timed-out')}" if is_timeout else line


def _ending(say: Say, key: str, match: Match) -> Screen:
    if not match.deal:
        return ui.screen(ui.heading(say("match-title")), say(f"match-ended-{match.phase}"))
    table, is_finished = match.table, match.phase is Phase.FINISHED
    lines = [
        say(
            "match-standing",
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
            ui.heading(say(f"match-ended-{match.phase}")), *lines, accent=Accent.WARNING
        )
    winners = say.list(_name(say, match, player) for player in table.leaders)
    title = say("match-won", players=winners, count=len(table.leaders))
    width = len(match.deal[0])
    faces = "".join(_face(match, card) + "\n" * (card[1] == width) for card in cards_of(match.deal))
    return ui.screen(
        ui.heading(
            say("match-cleared", moves=len(table.turns)) if len(match.seats) == 1 else title
        ),
        faces.rstrip(),
        *lines,
        ui.small(say("match-away-last")) if len(match.present) < len(match.people) else None,
        ui.File("game.txt", write_case(match.transcript).encode()),
        ui.row(
            None if match.has_rematch else _control(say, key, "game-rematch", Style.PRIMARY),
            ui.button(say("score-button-replay"), ui.custom_id("score-replay", key)),
        ),
        accent=Accent.GOOD,
    )


def _name(say: Say, match: Match, player: int) -> str:
    seat = match.seats[player - 1]
    if seat.person is not None:
        return ui.mention(seat.person) + " 💤" * seat.is_away
    if seat.is_away:
        return say("match-someone")
    number = sum(other == seat for other in match.seats[:player])
    return say("match-computer", number=number, skill=match.skill)


def _control(say: Say, key: str, route: str, style: Style = Style.PLAIN) -> Component:
    label = say(route.replace("game-", "match-button-"))
    return ui.button(label, ui.custom_id(route, key), style)
