"""Steps, a page at a time: all of them, or those that lead to one cell."""

from collections.abc import Sequence

from bot.features.solve import controls
from bot.features.solve.drawings import cautions, drawings
from bot.ui import components as ui
from bot.ui.components import Accent, Part, Screen
from bot.ui.context import RenderContext
from bot.ui.grid.sheet import CROP_SIDE, step_sheet
from bot.ui.grid.words import (
    describe_ending,
    describe_start,
    describe_step,
    describe_step_towards,
)
from core.cells import cell_name
from core.grid.explaining.steps import Rule, Step
from core.grid.explaining.walks import Walk
from core.grid.puzzle import Window

_ROUTINE_STEPS_PER_PAGE = 4


def steps(context: RenderContext, walk: Walk, page: int, notes: Sequence[Part]) -> Screen:
    tr, pages = context.tr, paginate(walk.explanation.steps)
    ending = describe_ending(tr, walk.explanation)
    if not pages:
        return _without_steps(context, walk, [ending], notes)
    page = max(1, min(page, len(pages)))
    earlier = sum(map(len, pages[: page - 1]))
    sheet = step_sheet(walk.after(earlier), pages[page - 1])
    place = f"{context.key}:{context.as_picture:d}"
    to_harder = [
        ui.custom_id("grid-page", place, number, "harder")
        for number, group in enumerate(pages[page:], page + 1)
        if group[0].rule is not Rule.ONE_CLUE
    ]
    return ui.screen(
        ui.heading(tr("grid-steps-title", page=page, pages=len(pages))),
        *drawings(context, sheet),
        *(describe_start(tr, walk) if page == 1 else ()),
        *(
            f"**{number}.** {describe_step(tr, walk.start, step)}"
            for number, step in enumerate(pages[page - 1], earlier + 1)
        ),
        ending if page == len(pages) else None,
        ui.small(tr("grid-grade", level=walk.grade)) if walk.grade else None,
        *cautions(tr, walk.start),
        *notes,
        ui.pager("grid-page", place, page, len(pages)),
        ui.row(
            ui.button(tr("grid-button-harder"), to_harder[0]) if to_harder else None,
            controls.button(context, "grid-jump", int(context.as_picture), len(pages)),
        ),
        ui.row(
            controls.button(context, "grid-hint"),
            controls.more(context),
            controls.picture_switch(context, sheet, "grid-page", page, "switch"),
        ),
    )


def near(context: RenderContext, walk: Walk, number: int | None, notes: Sequence[Part]) -> Screen:
    tr, chain = context.tr, walk.explanation.steps
    number = max(1, min(number or walk.likeliest_wanted, len(chain)))
    said = describe_step_towards(tr, walk, number)
    if not (chain and walk.near):
        return _without_steps(context, walk, said, notes)
    sheet, cell = step_sheet(walk.just_before(number), [chain[number - 1]]), cell_name(walk.near)
    place = f"{context.key}:{context.as_picture:d}:{cell}"
    return ui.screen(
        ui.heading(tr("grid-near-title", cell=cell, step=number, steps=len(chain))),
        *drawings(context, sheet),
        *said,
        *cautions(tr, walk.start),
        *notes,
        ui.pager("grid-near-page", place, number, len(chain)) if len(chain) > 1 else None,
        ui.row(
            controls.button(context, "grid-near"),
            controls.more(context),
            controls.picture_switch(context, sheet, "grid-near-page", cell, number, "switch"),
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


def _without_steps(
    context: RenderContext, walk: Walk, said: list[str], notes: Sequence[Part]
) -> Screen:
    return ui.screen(
        *said,
        *cautions(context.tr, walk.start),
        *notes,
        ui.row(controls.button(context, "grid-near"), controls.more(context)),
        accent=Accent.WARNING,
    )
