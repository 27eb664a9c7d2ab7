"""The private panels of a moderator."""

from collections.abc import Collection, Mapping, Sequence

from bot import ui
from bot.locales import Say
from bot.preferences import Sanction
from bot.ui import Accent, Component, Part, Screen, Style
from bot.ui.look import Look

_MOST_NAMED = 40


def board(look: Look, opener: int | None, hidden: ui.File | None) -> Screen:
    say = look.say
    remove = ui.custom_id("moderate-remove", look.key)
    return ui.screen(
        hidden,
        say("moderation-opener", member=ui.mention(opener)) if opener else None,
        ui.small(say("moderation-remove-help")),
        ui.row(
            ui.button(say("moderation-button-remove"), remove, Style.DANGER),
            _member_button(say, opener),
        ),
        accent=Accent.WARNING,
    )


def removed(say: Say, opener: int | None) -> Screen:
    return ui.screen(say("moderation-removed"), ui.row(_member_button(say, opener)))


def member(say: Say, member_id: int, boards: int, imposed: Collection[Sanction]) -> Screen:
    parts: list[Part] = [say("moderation-member", member=ui.mention(member_id), boards=boards)]
    for kind in Sanction:
        act, style = ("lift", Style.PLAIN) if kind in imposed else ("impose", Style.DANGER)
        custom_id = ui.custom_id(f"moderate-{act}", member_id, kind)
        parts.append(ui.small(say(f"moderation-{act}-{kind}-help")))
        parts.append(ui.row(ui.button(say(f"moderation-{act}-{kind}"), custom_id, style)))
    return ui.screen(*parts, accent=Accent.WARNING)


def overview(say: Say, imposed: Mapping[Sanction, Sequence[int]]) -> Screen:
    lines = (
        say(f"moderation-all-{kind}", members=say.list(map(ui.mention, members), _MOST_NAMED))
        for kind, members in imposed.items()
        if members
    )
    return ui.screen(say("moderation-how"), *lines)


def _member_button(say: Say, member_id: int | None) -> Component | None:
    custom_id = ui.custom_id("moderate-member", member_id)
    return ui.button(say("moderation-button-member"), custom_id) if member_id else None
