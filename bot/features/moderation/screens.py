"""The private panels of a moderator."""

from collections.abc import Collection, Mapping, Sequence

from bot.runtime.preferences import Sanction
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Part, Screen, Style
from bot.ui.translator import Translator

_MAX_NAMED = 40


def board(tr: Translator, key: str, opener: int | None, hidden: ui.File | None) -> Screen:
    """Draw a board's panel: who opened it, its hidden picture, and a button to remove it."""
    remove = ui.button(tr("moderation-button-remove"), "moderate-remove", key, style=Style.DANGER)
    return ui.screen(
        hidden,
        tr("moderation-opener", member=ui.mention(opener)) if opener else None,
        ui.small(tr("moderation-remove-help")),
        ui.row(remove, _member_button(tr, opener)),
        accent=Accent.WARNING,
    )


def removed(tr: Translator, opener: int | None) -> Screen:
    return ui.screen(tr("moderation-removed"), ui.row(_member_button(tr, opener)))


def member(tr: Translator, member_id: int, imposed: Collection[Sanction]) -> Screen:
    """Draw a member's panel, with a button to impose or to lift each sanction."""
    parts: list[Part] = [ui.heading(ui.mention(member_id))]
    for kind in Sanction:
        act, style = ("lift", Style.PLAIN) if kind in imposed else ("impose", Style.DANGER)
        label, about = tr(f"moderation-{act}-{kind}"), tr(f"moderation-{act}-{kind}-help")
        change = ui.button(label, "moderate-sanction", member_id, kind, act, style=style)
        parts += ui.small(about), ui.row(change)
    return ui.screen(*parts, accent=Accent.WARNING)


def block_question(tr: Translator, member_id: int, boards: int, seats: int) -> Screen:
    question = tr("moderation-block-sure", member=ui.mention(member_id), boards=boards, seats=seats)
    confirm = ui.custom_id("moderate-block", member_id)
    return ui.confirmation(tr, tr("moderation-button-block"), confirm, question)


def blocked(tr: Translator, member_id: int, boards: int, seats: int) -> Screen:
    """Say what a block removed and what it left. It has no button for a second tap to land on."""
    done = tr("moderation-blocked", member=ui.mention(member_id), boards=boards, seats=seats)
    return ui.screen(done, ui.small(tr("moderation-left")))


def overview(tr: Translator, imposed: Mapping[Sanction, Sequence[int]]) -> Screen:
    """List the members under each sanction."""
    lines = (
        tr(f"moderation-all-{kind}", members=tr.list(map(ui.mention, members), _MAX_NAMED))
        for kind, members in imposed.items()
        if members
    )
    return ui.screen(tr("moderation-how"), *lines)


def _member_button(tr: Translator, who: int | None) -> Component | None:
    return ui.button(tr("moderation-button-member"), "moderate-member", who) if who else None
