"""The screens of `/solve-grid`: the answer, a picture read back, and the hints."""

from collections.abc import Sequence
from dataclasses import replace

from bot import ui
from bot.features.solve import controls
from bot.features.solve.drawings import as_read, cautions, drawings
from bot.ui import Accent, Part, Screen
from bot.ui.grid.sheet import Sheet, answer_sheets, hint_sheet
from bot.ui.grid.words import (
    describe_ending,
    describe_findings,
    describe_hint,
    describe_reading,
    describe_rule,
    describe_status,
)
from bot.ui.look import Look
from core.grid.explaining.findings import Findings, may_be_cut_off
from core.grid.explaining.hints import Hint
from core.grid.explaining.walks import Walk
from core.grid.position import Position
from core.grid.solving.solver import Status

_LEGIBLE_SIDE = 20
"""On a phone, a hint in a larger grid than this needs a close-up."""


def answer(
    look: Look, position: Position, findings: Findings, *, revealed: bool, notes: Sequence[Part]
) -> Screen:
    say, status = look.say, findings.answer.status
    sheets = answer_sheets(position, findings, revealed=revealed)
    return ui.screen(
        ui.heading(describe_status(say, position, status)),
        describe_rule(say, position),
        *drawings(look, *sheets),
        *cautions(say, position),
        *describe_findings(say, position.puzzle, findings),
        say("grid-cut-off-maybe") if may_be_cut_off(position, findings) else None,
        None if findings.is_final else ui.small(say("grid-looking", status=status)),
        *notes,
        *controls.under_answer(look, position, findings, sheets, revealed=revealed),
        accent=_accent(position, status),
    )


def read_back(
    look: Look, position: Position, status: Status, given: Hint | None, notes: Sequence[Part]
) -> Screen:
    """What a picture held, with the next step pointed out on it but not yet taken."""
    say, puzzle = look.say, position.puzzle
    near = hint_sheet(position, given) if given else Sheet.of(position)
    whole = replace(near, colours=position.progress, crop=None)
    if near.crop and max(puzzle.height, puzzle.width) > _LEGIBLE_SIDE:
        pictures = [as_read(look, replace(whole, outline=near.crop)), *drawings(look, near)]
    else:
        pictures = drawings(look, whole)
    words = describe_hint(say, position, given)
    return ui.screen(
        ui.heading(describe_status(say, position, status)),
        describe_reading(say, position),
        say("grid-cut-off") if position.cut else None,
        *pictures,
        *cautions(say, position),
        f"**{say('grid-next-step')}** {words}" if given else words,
        *notes,
        *controls.rows(
            controls.next_hint(look, 2) if given else None,
            *controls.more_help(look),
            *controls.mending(look, position),
            controls.button(look, "grid-whole") if position.cut else None,
            controls.play(look, position, status),
        ),
        accent=_accent(position, status),
    )


def hint(
    look: Look, position: Position, given: Hint | None, number: int, notes: Sequence[Part]
) -> Screen:
    """`position` has the earlier hints applied. With no hint given, nothing more follows."""
    say = look.say
    said = [describe_hint(say, position, given), *cautions(say, position), *notes]
    others = [*controls.more_help(look), *controls.mending(look, position)]
    if given is None:
        return ui.screen(*said, *controls.rows(*others))
    sheet = hint_sheet(position, given)
    switch = controls.picture_switch(look, sheet, "grid-next-hint", number)
    return ui.screen(
        ui.heading(say("grid-hint-title", number=number)),
        *drawings(look, sheet),
        *said,
        *controls.rows(controls.next_hint(look, number + 1), *others, switch),
    )


def settled(look: Look, walk: Walk, notes: Sequence[Part]) -> Screen:
    """A fragment has no solution to reveal, but some cells are the same however it goes on."""
    say, end = look.say, walk.after(len(walk.explanation.steps))
    return ui.screen(
        ui.heading(say("grid-settled-title")),
        *drawings(look, Sheet.of(end)),
        describe_ending(say, walk.explanation),
        *cautions(say, end),
        *notes,
        *controls.rows(controls.button(look, "grid-steps"), *controls.mending(look, end)),
    )


def _accent(position: Position, status: Status) -> Accent:
    if status is Status.NONE:
        return Accent.BAD
    return Accent.GOOD if status is Status.UNIQUE and not position.doubtful else Accent.WARNING
