"""The screens of `/solve-grid`: the answer, the next step in a picture, and the hints."""

from collections.abc import Sequence
from dataclasses import replace

from bot import ui
from bot.features.solve import controls
from bot.features.solve.drawings import as_read, assumptions, cautions, drawings
from bot.ui import Accent, Part, Screen, Style
from bot.ui.grid.sheet import Sheet, answer_sheets, hint_sheet
from bot.ui.grid.words import (
    describe_ending,
    describe_findings,
    describe_hint,
    describe_rule,
    describe_status,
)
from bot.ui.look import Look
from core.grid.explaining.findings import Findings, may_be_cut_off
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.walks import Walk
from core.grid.position import Position
from core.grid.solving.solver import Status


def answer(
    look: Look, position: Position, findings: Findings, *, revealed: bool, notes: Sequence[Part]
) -> Screen:
    say, status = look.say, findings.answer.status
    sheets = answer_sheets(position, findings, revealed=revealed)
    return ui.screen(
        ui.heading(describe_status(say, position, findings)),
        say("grid-stranger") if findings.is_stranger else None,
        describe_rule(say, position),
        *drawings(look, *sheets),
        *cautions(say, position),
        *describe_findings(say, position.puzzle, findings),
        say("grid-cut-off-maybe") if may_be_cut_off(position, findings) else None,
        None if findings.is_final else ui.small(say("grid-looking", status=status)),
        *_as_it_was_read(look, position, sheets[0]),
        *notes,
        *controls.under_answer(look, position, findings, sheets, revealed=revealed),
        accent=_accent(position, status),
    )


def next_step(
    look: Look, position: Position, status: Status, given: Hint | None, notes: Sequence[Part]
) -> Screen:
    """The answer to a picture. The step is pointed out on it, but not yet taken."""
    say = look.say
    sheet = hint_sheet(position, given) if given else Sheet.of(position)
    title = "grid-wrong-title" if isinstance(given, WrongCell) else "grid-next-title"
    verdict = "part" if position.cut else "in-doubt" if position.doubtful else status
    return ui.screen(
        ui.heading(say(title)) if given else None,
        describe_hint(say, position, given),
        *drawings(look, replace(sheet, colours=position.progress)),
        *cautions(say, position),
        *_as_it_was_read(look, position, sheet),
        ui.small(say("grid-verdict", verdict=verdict)),
        *notes,
        ui.row(controls.next_hint(look, 2) if given else None, controls.more(look)),
        ui.row(controls.recut(look, position), controls.fix_if_in_doubt(look, position)),
        accent=_accent(position, status),
    )


def hint(
    look: Look, position: Position, given: Hint | None, number: int, notes: Sequence[Part]
) -> Screen:
    """`position` has the earlier hints applied. With no hint given, nothing more follows."""
    say, onwards = look.say, replace(look, key=controls.key_after(look.key, number))
    sheet = hint_sheet(position, given) if given else None
    can_switch = sheet and not (position.is_from_picture and look.as_picture)
    return ui.screen(
        ui.heading(say("grid-hint-title", number=number)) if sheet else None,
        *(drawings(look, sheet) if sheet else ()),
        describe_hint(say, position, given),
        *cautions(say, position),
        *notes,
        ui.row(
            controls.earlier_hint(look, number - 1) if number > 1 else None,
            controls.next_hint(look, number + 1) if given else None,
            controls.more(onwards),
        ),
        ui.row(
            controls.fix_if_in_doubt(onwards, position),
            controls.recut(look, position) if position.cut and number == 1 else None,
            controls.picture_switch(look, sheet, "grid-next-hint", number)
            if sheet and can_switch
            else None,
        ),
    )


def settled(look: Look, walk: Walk, notes: Sequence[Part]) -> Screen:
    """A fragment has no solution to reveal, but some cells are the same however it goes on."""
    say, end = look.say, walk.after(len(walk.explanation.steps))
    return ui.screen(
        ui.heading(say("grid-settled-title")),
        *drawings(look, replace(Sheet.of(end), is_solution=True)),
        describe_ending(say, walk.explanation),
        *cautions(say, end),
        *notes,
        ui.row(controls.button(look, "grid-steps"), controls.more(look)),
    )


def behind_a_button(look: Look, asker: int, show: str, near: str) -> Screen:
    """For a private answer to a message in a channel, where only a button can answer privately."""
    target = ui.custom_id("grid-show", look.key, asker, show, near)
    button = ui.button(look.say("grid-button-show"), target, Style.PRIMARY)
    return ui.screen(look.say("grid-ready"), ui.row(button))


def _as_it_was_read(look: Look, position: Position, shown: Sheet) -> list[Part]:
    """After a close-up comes the whole grid, to compare with the picture."""
    if not position.is_from_picture:
        return []
    whole = replace(Sheet.of(position), outline=shown.crop)
    return [as_read(look, whole) if shown.crop else None, *assumptions(look.say, position)]


def _accent(position: Position, status: Status) -> Accent:
    if status is Status.NONE:
        return Accent.BAD
    return Accent.GOOD if status is Status.UNIQUE and not position.doubtful else Accent.WARNING
