"""Steps, a page at a time: all of them, or those that lead to one cell."""

from collections.abc import Sequence

from bot import ui
from bot.features.solve import controls
from bot.features.solve.drawings import cautions, drawings
from bot.ui import Accent, Part, Screen
from bot.ui.grid.sheet import CROP_SIDE, step_sheet
from bot.ui.grid.words import (
    describe_ending,
    describe_start,
    describe_step,
    describe_step_towards,
)
from bot.ui.look import Look
from core.cells import cell_name
from core.grid.explaining.steps import Rule, Step
from core.grid.explaining.walks import Walk
from core.grid.puzzle import Window

_ROUTINE_STEPS_PER_PAGE = 4


def steps(look: Look, walk: Walk, page: int, notes: Sequence[Part]) -> Screen:
    say, pages = look.say, paginate(walk.explanation.steps)
    ending = describe_ending(say, walk.explanation)
    if not pages:
        return _without_steps(look, walk, [ending], notes)
    page = max(1, min(page, len(pages)))
    earlier = sum(map(len, pages[: page - 1]))
    sheet = step_sheet(walk.after(earlier), pages[page - 1])
    place = f"{look.key}:{look.as_picture:d}"
    to_harder = [
        ui.custom_id("grid-page", place, number, "harder")
        for number, group in enumerate(pages[page:], page + 1)
        if group[0].rule is not Rule.ONE_CLUE
    ]
    return ui.screen(
        ui.heading(say("grid-steps-title", page=page, pages=len(pages))),
        *drawings(look, sheet),
        *(describe_start(say, walk) if page == 1 else ()),
        *(
            f"**{number}.** {describe_step(say, walk.start, step)}"
            for number, step in enumerate(pages[page - 1], earlier + 1)
        ),
        ending if page == len(pages) else None,
        ui.small(say("grid-grade", level=walk.grade)) if walk.grade else None,
        *cautions(say, walk.start),
        *notes,
        ui.pager("grid-page", place, page, len(pages)),
        ui.row(
            ui.button(say("grid-button-harder"), to_harder[0]) if to_harder else None,
            controls.button(look, "grid-jump", int(look.as_picture), len(pages)),
        ),
        ui.row(
            controls.button(look, "grid-hint"),
            controls.more(look),
            controls.picture_switch(look, sheet, "grid-page", page, "switch"),
        ),
    )


def near(look: Look, walk: Walk, number: int | None, notes: Sequence[Part]) -> Screen:
    say, chain = look.say, walk.explanation.steps
    number = max(1, min(number or walk.likeliest_wanted, len(chain)))
    said = describe_step_towards(say, walk, number)
    if not (chain and walk.near):
        return _without_steps(look, walk, said, notes)
    sheet, cell = step_sheet(walk.just_before(number), [chain[number - 1]]), cell_name(walk.near)
    place = f"{look.key}:{look.as_picture:d}:{cell}"
    return ui.screen(
        ui.heading(say("grid-near-title", cell=cell, step=number, steps=len(chain))),
        *drawings(look, sheet),
        *said,
        *cautions(say, walk.start),
        *notes,
        ui.pager("grid-near-page", place, number, len(chain)) if len(chain) > 1 else None,
        ui.row(
            controls.button(look, "grid-near"),
            controls.more(look),
            controls.picture_switch(look, sheet, "grid-near-page", cell, number, "switch"),
        ),
    )


def paginate(all_steps: Sequence[Step]) -> list[list[Step]]:
    """Routine steps that lie close together share a page. Any harder step has its own."""
    pages: list[list[Step]] = []
    for step in all_steps:
        joined = [*pages[-1], step] if pages else []
        if 0 < len(joined) <= _ROUTINE_STEPS_PER_PAGE and all(
            s.rule is Rule.ONE_CLUE for s in joined
        ):
            span = Window.around(each.clues[0] for each in joined)
            if max(len(span.rows), len(span.columns)) <= CROP_SIDE:
                pages[-1] = joined
                continue
        pages.append([step])
    return pages


def _without_steps(look: Look, walk: Walk, said: list[str], notes: Sequence[Part]) -> Screen:
    return ui.screen(
        *said,
        *cautions(look.say, walk.start),
        *notes,
        ui.row(controls.button(look, "grid-near"), controls.more(look)),
        accent=Accent.WARNING,
    )
