"""The screens of `/solve-grid`: the answer, the next step in a picture, and the hints."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.solve import controls
from bot.features.solve.drawings import as_read, assumptions, cautions, drawings
from bot.ui import components as ui
from bot.ui.components import Accent, Part, Screen
from bot.ui.context import RenderContext
from bot.ui.grid.sheet import Sheet, answer_sheets, hint_sheet
from bot.ui.grid.words import (
    describe_ending,
    describe_findings,
    describe_hint,
    describe_rule,
    describe_status,
)
from core.grid.explaining.findings import Findings, may_be_cut_off
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.walks import Walk
from core.grid.position import Position
from core.grid.solving.solver import Status


def answer(
    context: RenderContext,
    position: Position,
    findings: Findings,
    *,
    revealed: bool,
    notes: Sequence[Part],
) -> Screen:
    tr, status = context.tr, findings.answer.status
    sheets = answer_sheets(position, findings, revealed=revealed)
    return ui.screen(
        ui.heading(describe_status(tr, position, findings)),
        tr("grid-stranger") if findings.is_not_mosaic else None,
        describe_rule(tr, position),
        *drawings(context, *sheets),
        *cautions(tr, position),
        *describe_findings(tr, position.puzzle, findings),
        tr("grid-cut-off-maybe") if may_be_cut_off(position, findings) else None,
        None if findings.is_final else ui.small(tr("grid-looking", status=status)),
        *_as_it_was_read(context, position, sheets[0]),
        *notes,
        *controls.under_answer(context, position, findings, sheets, revealed=revealed),
        accent=_accent(position, status),
    )


def next_step(
    context: RenderContext,
    position: Position,
    status: Status,
    given: Hint | None,
    notes: Sequence[Part],
) -> Screen:
    """The answer to a picture. The step is pointed out on it, but not yet taken."""
    tr = context.tr
    sheet = hint_sheet(position, given) if given else Sheet.of(position)
    title = "grid-wrong-title" if isinstance(given, WrongCell) else "grid-next-title"
    verdict = "part" if position.cut else "in-doubt" if position.doubtful else status
    return ui.screen(
        ui.heading(tr(title)) if given else None,
        describe_hint(tr, position, given),
        *drawings(context, replace(sheet, colours=position.progress)),
        *cautions(tr, position),
        *_as_it_was_read(context, position, sheet),
        ui.small(tr("grid-verdict", verdict=verdict)),
        *notes,
        ui.row(controls.next_hint(context, 2) if given else None, controls.more(context)),
        ui.row(controls.recut(context, position), controls.fix_if_in_doubt(context, position)),
        accent=_accent(position, status),
    )


def hint(
    context: RenderContext,
    position: Position,
    given: Hint | None,
    number: int,
    notes: Sequence[Part],
) -> Screen:
    """`position` has the earlier hints applied. With no hint given, nothing more follows."""
    tr, onwards = context.tr, replace(context, key=controls.key_after(context.key, number))
    sheet = hint_sheet(position, given) if given else None
    can_switch = sheet and not (position.is_from_picture and context.as_picture)
    return ui.screen(
        ui.heading(tr("grid-hint-title", number=number)) if sheet else None,
        *(drawings(context, sheet) if sheet else ()),
        describe_hint(tr, position, given),
        *cautions(tr, position),
        *notes,
        ui.row(
            controls.earlier_hint(context, number - 1) if number > 1 else None,
            controls.next_hint(context, number + 1) if given else None,
            controls.more(onwards),
        ),
        ui.row(
            controls.fix_if_in_doubt(onwards, position),
            controls.recut(context, position) if position.cut and number == 1 else None,
            controls.picture_switch(context, sheet, "grid-next-hint", number)
            if sheet and can_switch
            else None,
        ),
    )


def settled(context: RenderContext, walk: Walk, notes: Sequence[Part]) -> Screen:
    """A fragment has no solution to reveal, but some cells are the same however it goes on."""
    tr, end = context.tr, walk.after(len(walk.explanation.steps))
    return ui.screen(
        ui.heading(tr("grid-settled-title")),
        *drawings(context, replace(Sheet.of(end), is_solution=True)),
        describe_ending(tr, walk.explanation),
        *cautions(tr, end),
        *notes,
        ui.row(controls.button(context, "grid-steps"), controls.more(context)),
    )


def _as_it_was_read(context: RenderContext, position: Position, shown: Sheet) -> list[Part]:
    """After a close-up comes the whole grid, to compare with the picture."""
    if not position.is_from_picture:
        return []
    whole = replace(Sheet.of(position), outline=shown.crop)
    return [as_read(context, whole) if shown.crop else None, *assumptions(context.tr, position)]


def _accent(position: Position, status: Status) -> Accent:
    if status is Status.NONE:
        return Accent.BAD
    return Accent.GOOD if status is Status.UNIQUE and not position.doubtful else Accent.WARNING
