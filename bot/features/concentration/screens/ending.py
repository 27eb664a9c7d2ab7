"""What games came to: an ending and its replay, a player's record, and the leaderboard."""

from collections.abc import Mapping

from bot.features.concentration.screens import cards, words
from bot.ui import components as ui
from bot.ui.components import Accent, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.concentration import standings
from core.concentration.records import Record
from core.concentration.rules import cards_of
from core.concentration.state import MAX_SEATS, MatchState, Phase
from core.contest.files import write_case

PAGE_SIZE = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LEAP = 10


def draw(context: RenderContext, match: MatchState) -> Screen:
    tr, key, champion = context.tr, context.key, standings.champion(match)
    if not match.deal:
        return ui.screen(ui.heading(tr("match-title")), summary(tr, match))
    is_finished = match.phase is Phase.FINISHED
    again = tr("match-button-next" if match.goal and not champion else "match-button-rematch")
    rematch = ui.button(again, "game-rematch", key, style=Style.GOOD)
    look_back = words.button(tr, "replay", key) if match.moves_made else None
    seating = ui.row(words.button(tr, "join", key), words.button(tr, "leave", key))
    next_round = *_next_round(tr, match), ui.row(rematch, look_back), seating
    last_pair = tr("match-last-pair", cards=cards.named(match, match.flips[-2:]))
    return ui.screen(
        f"## {tr('match-champion', player=words.winner(tr, champion))}" if champion else None,
        ui.heading(_title(tr, match)),
        last_pair if is_finished else words.consequence(tr, match),
        ui.divider(),
        *(_standing(tr, match, each) for each in standings.standings(match)),
        *_tally(tr, match),
        *([ui.row(look_back)] if match.has_rematch else next_round),
        accent=Accent.WARNING if champion else Accent.GOOD if is_finished else Accent.NEUTRAL,
    )


def replay(tr: Translator, key: str, match: MatchState, move: int) -> Screen:
    """Draw one move, counted from 1, as the players saw it. The last shows the whole deal."""
    moves = match.moves_made
    move = max(1, min(move, moves))
    table = match.transcript.play(move)
    player, flipped, _ = table.turns[-1]
    leap = ui.button(f"+{_LEAP}", "game-replay", key, move + _LEAP, "leap", enabled=move < moves)
    as_file = words.button(tr, "file", key) if match.phase is Phase.FINISHED else None
    return ui.screen(
        ui.heading(tr("match-replay-title", move=move, moves=moves)),
        *words.scores(tr, match, table, player),
        cards.grid(match, cards_of(match.deal) if move == moves else flipped, table.taken),
        words.last_move(tr, match, table),
        ui.pager("game-replay", key, move, moves),
        ui.row(leap if moves > _LEAP else None, as_file),
    )


def contest_file(tr: Translator, match: MatchState) -> Screen:
    """Give a finished game as an input of the contest problem, and say how to read it."""
    return ui.screen(
        tr("match-file", rows=len(match.deal), columns=len(match.deal[0])),
        *(
            tr("match-file-player", number=n, player=words.name(tr, match, n), cards=count)
            for n, count in enumerate(match.table.counts, 1)
        ),
        ui.File("game.txt", write_case(match.transcript).encode()),
    )


def summary(tr: Translator, match: MatchState) -> str:
    """Say in one line how the game ended."""
    if match.phase is Phase.FINISHED or not match.deal:
        return _title(tr, match)
    return f"{_title(tr, match)} {words.consequence(tr, match)}"


def _title(tr: Translator, match: MatchState) -> str:
    if match.phase is not Phase.FINISHED:
        return tr("match-unfinished" if match.deal else "match-unstarted", phase=match.phase)
    if len(match.seats) == 1:
        return tr("match-cleared", moves=match.moves_made)
    winners = standings.players_who(standings.Outcome.WON, match)
    return tr("match-won", players=words.names(tr, match, winners), count=len(winners))


def _standing(tr: Translator, match: MatchState, each: standings.Standing) -> str:
    """Give a seat's place and cards, and under them what the game did to the player's record."""
    line = tr("match-standing", player=words.name(tr, match, each.player), cards=each.cards)
    has_place, notes = each.outcome in (standings.Outcome.WON, standings.Outcome.PLACED), []
    if match.phase is Phase.FINISHED and not has_place:
        notes.append(tr(f"match-{each.outcome.name.lower()}"))
    if each.seat.rating:
        before, after = each.seat.rating
        notes.append(f"{tr('match-rating', rating=after)} ({after - before:+})")
    medal = _MEDALS.get(each.place, words.INDENT) if has_place and each.cards else words.INDENT
    return "\n".join([f"{medal} {line}", *(ui.small(f"{words.INDENT} {note}") for note in notes)])


def _tally(tr: Translator, match: MatchState) -> list[ui.Part]:
    """List the evening's wins, if this round is part of one."""
    if not (title := words.round_title(tr, match)):
        return []
    leaders = standings.tally(match)[:MAX_SEATS]
    lines = (f"{words.stars(each.count)} {words.winner(tr, each)}" for each in leaders)
    is_level = leaders and 0 < match.goal <= leaders[0].count and not standings.champion(match)
    return [ui.divider(), title, *lines, tr("match-level") if is_level else None]


def _next_round(tr: Translator, match: MatchState) -> list[str]:
    """Say who joins or leaves for the next round."""
    people = standings.next_people(match)
    joining = [person for person in people if person not in match.present]
    leaving = [s.person for s in match.seats if s.person and s.person not in people]
    return [
        ui.small(tr(key, players=tr.list(map(ui.mention, who))))
        for key, who in (("match-next-with", joining), ("match-next-without", leaving))
        if who
    ]


def stats(tr: Translator, record: Record, solo_bests: Mapping[int, int]) -> Screen:
    """Draw one player's record, and their fewest solo moves at each size."""
    player = ui.mention(record.person)
    if not record.games:
        return ui.screen(tr("match-stats-empty", player=player))
    title = ui.heading(tr("match-stats-title", player=player))
    bests = (tr("match-stats-solo", cards=size, moves=moves) for size, moves in solo_bests.items())
    return ui.screen(title, _record_line(tr, record), *bests, ui.small(tr("match-rating-note")))


def leaderboard(
    tr: Translator, rows: list[tuple[int, Record]], names: Mapping[int, str], page: int, pages: int
) -> Screen:
    lines = [
        f"**{place}.** {names[record.person]}\n{ui.small(_record_line(tr, record))}"
        for place, record in rows
    ]
    return ui.screen(
        ui.heading(tr("match-leaderboard-title", page=page, pages=pages)),
        *(lines or [tr("match-leaderboard-empty")]),
        ui.pager("game-leaders", "rating", page, pages) if pages > 1 else None,
    )


def _record_line(tr: Translator, record: Record) -> str:
    rating = tr("match-rating", rating=record.rating) if record.rated_games else tr("match-unrated")
    line = tr("match-record", rating=rating, games=record.games, wins=record.wins)
    if not record.moves:
        return line
    return f"{line} · {tr('match-accuracy', percent=round(100 * record.matches / record.moves))}"
