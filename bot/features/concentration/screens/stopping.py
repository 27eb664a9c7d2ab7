"""The questions before a game is stopped or left: which game it is, and what it will count as."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import ui
from bot.features.concentration.screens import words
from bot.locales import Say
from bot.ui import Accent, Part, Screen, Style
from core.concentration.standings import Outcome, players_who
from core.concentration.state import MatchState


class Offer(NamedTuple):
    key: str
    link: str
    stopped: MatchState
    """The match as it would be if the asker stopped it now."""


def terms(stopped: MatchState) -> str:
    """Who would lose. The button carries this, so that it does only what its question said."""
    return "-".join(map(str, sorted(players_who(Outcome.FORFEITED, stopped))))


def question(say: Say, title: str, offers: Sequence[Offer]) -> Screen:
    parts: list[Part] = [f"**{title}**"]
    for number, (key, link, stopped) in enumerate(offers[: words.GAMES_OFFERED], 1):
        game, label = words.game(say, stopped, link), say("match-button-stop")
        if len(offers) > 1:
            game, label = f"**{number}.** {game}", f"{label} {number}"
        confirm = ui.custom_id("game-stop-sure", key, terms(stopped))
        parts += [game, words.consequence(say, stopped)]
        parts.append(ui.row(ui.button(label, confirm, Style.DANGER)))
    if len(offers) > words.GAMES_OFFERED:
        parts.append(ui.small(say("match-stop-more", more=len(offers) - words.GAMES_OFFERED)))
    return ui.screen(*parts, accent=Accent.WARNING)


def done(say: Say, stopped: MatchState) -> Screen:
    return ui.screen(say("match-unfinished", phase=stopped.phase), words.consequence(say, stopped))


def question_of_leaving(say: Say, key: str) -> Screen:
    label, custom_id = say("match-button-leave"), ui.custom_id("game-leave-sure", key)
    return ui.confirmation(say, label, custom_id, say("match-leave-question"))
