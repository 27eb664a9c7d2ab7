"""The buttons under an answer, and the menu behind More."""

from hashlib import blake2s

from bot.ui import components as ui
from bot.ui.components import Component, Part, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid.sheet import Sheet, fits_emoji
from bot.ui.grid.words import describe_paint, mosaic_link
from core.cells import cell_name
from core.grid.explaining.findings import SOLVABLE, Findings, may_be_cut_off
from core.grid.playing.play import is_playable
from core.grid.position import MEANINGS, Position, Side
from core.grid.solving.solver import Status

# The buttons under an answer, so that every screen leads on to the others.

_MAX_FIXES = 3


def button(
    context: RenderContext, route: str, *arguments: object, style: Style = Style.PLAIN
) -> Component:
    label = context.tr(route.replace("grid-", "grid-button-"))
    return ui.button(label, ui.custom_id(route, context.key, *arguments), style)


def key_after(key: str, hints: int) -> str:
    """That of the position which so many hints lead to. It is kept when the last is shown."""
    return blake2s(f"{key} {hints}".encode(), digest_size=8).hexdigest()


def next_hint(context: RenderContext, number: int) -> Component:
    return button(context, "grid-next-hint", int(context.as_picture), number, style=Style.PRIMARY)


def earlier_hint(context: RenderContext, number: int) -> Component:
    target = ui.custom_id("grid-next-hint", context.key, int(context.as_picture), number)
    return ui.button("◀", target)


def hint(context: RenderContext) -> Component:
    return button(context, "grid-hint", style=Style.PRIMARY)


def more(context: RenderContext) -> Component:
    return button(context, "grid-more")


def more_help(context: RenderContext) -> list[Component]:
    return [button(context, route) for route in ("grid-near", "grid-steps", "grid-reveal")]


def fix_if_in_doubt(context: RenderContext, position: Position) -> Component | None:
    return button(context, "grid-fix") if position.doubtful else None


def recut(context: RenderContext, position: Position) -> Component:
    return button(context, "grid-whole" if position.cut else "grid-part")


def mending(context: RenderContext, position: Position) -> list[Component]:
    style = Style.PRIMARY if position.doubtful else Style.PLAIN
    return [button(context, "grid-fix", style=style), button(context, "grid-edit")]


def play(context: RenderContext, position: Position, status: Status) -> Component | None:
    can_play = status is Status.UNIQUE and not position.cut and is_playable(position.puzzle)
    return button(context, "grid-play", style=Style.GOOD) if can_play else None


def mosaic(context: RenderContext, position: Position, status: Status) -> Component | None:
    is_whole_puzzle = status in SOLVABLE and not position.cut
    return mosaic_link(context.tr, position.puzzle) if is_whole_puzzle else None


def picture_switch(
    context: RenderContext, sheet: Sheet, route: str, *arguments: object
) -> Component | None:
    if not fits_emoji(sheet):
        return None
    label = context.tr("grid-button-emoji" if context.as_picture else "grid-button-image")
    return ui.button(
        label, ui.custom_id(route, context.key, int(not context.as_picture), *arguments)
    )


def under_answer(
    context: RenderContext,
    position: Position,
    findings: Findings,
    sheets: list[Sheet],
    *,
    revealed: bool,
) -> list[Component | None]:
    status, fixes = findings.answer.status, ui.row(*_typo_fixes(context, findings))
    if position.is_from_picture:
        wanted = (
            hint(context) if status in SOLVABLE and not revealed else button(context, "grid-fix")
        )
        return [fixes, ui.row(wanted, more(context)), ui.row(recut(context, position))]
    offered: list[Component | None] = []
    if status in SOLVABLE and revealed:
        offered = [button(context, "grid-steps")]
    elif status in SOLVABLE:
        offered = [hint(context), *more_help(context)]
    elif status is Status.TIMEOUT and not revealed:
        offered = [button(context, "grid-reveal")]
    is_made_up = position.is_original and revealed
    own = ui.button(context.tr("grid-button-own"), "grid-own", Style.PRIMARY)
    offered += [own] if is_made_up else mending(context, position)
    if not context.as_picture and fits_emoji(sheets[0], len(sheets)):
        offered.append(button(context, "grid-image", int(revealed)))
    if position.cut or may_be_cut_off(position, findings):
        offered.append(recut(context, position))
    offered += [
        play(context, position, status),
        None if is_made_up else mosaic(context, position, status),
    ]
    return [None if is_made_up else fixes, ui.row(*offered)]


def _typo_fixes(context: RenderContext, findings: Findings) -> list[Component]:
    fixes = findings.typos.fixes[:_MAX_FIXES] if findings.typos else ()
    corrections = [f"{cell_name(fix.clue)}={fix.value}" for fix in fixes]
    return [
        ui.button(each, ui.custom_id("grid-fix-typo", context.key, each)) for each in corrections
    ]


# All that can be done with a grid, one tap away from the few buttons under an answer.

_MAX_PAINTS = 4
"""More would not fit in a message. Those in doubt come first, and Fix a cell mends the rest."""


def menu(context: RenderContext, position: Position, status: Status) -> Screen:
    helps = [hint(context), *more_help(context)] if status in SOLVABLE else []
    return ui.screen(
        ui.heading(context.tr("grid-menu-title")),
        ui.row(*helps, play(context, position, status)),
        ui.row(*mending(context, position), mosaic(context, position, status)),
        *_paints(context, position),
        _sides(context, position) if position.is_from_picture or position.cut else None,
    )


def _paints(context: RenderContext, position: Position) -> list[Part]:
    """Under what each was taken to mean, a button for each other meaning."""
    if len(position.paints) < 2 and not position.progress:
        return []
    parts: list[Part] = []
    numbered = sorted(enumerate(position.paints), key=lambda each: each[1].is_sure)
    for index, paint in numbered[:_MAX_PAINTS]:
        buttons = (
            ui.button(
                context.tr("grid-button-means", meaning=word),
                ui.custom_id("grid-paint", context.key, index, word),
            )
            for meaning, word in MEANINGS.items()
            if meaning is not paint.meaning or not paint.is_sure
        )
        taken = describe_paint(context.tr, position, paint)
        parts += [context.tr("grid-paint-question", paint=taken), ui.row(*buttons)]
    return parts


def _sides(context: RenderContext, position: Position) -> Part:
    tr = context.tr
    labels = {str(side): tr("grid-side-cut", side=tr("grid-side", side=side)) for side in Side}
    target = ui.custom_id("grid-cut", context.key)
    return ui.select(target, tr("grid-sides"), labels, max_values=len(Side), selected=position.cut)
