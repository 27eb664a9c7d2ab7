"""The screens of `/solve-grid`: the answer, a picture's next step, hints and steps."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.solve import controls
from bot.features.solve.analysis import Analysis, Show
from bot.features.solve.controls import button
from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.components import Accent, Part, Screen
from bot.ui.context import RenderContext
from bot.ui.grid import as_read, words
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import (
    CROP_SIDE,
    Sheet,
    answer_sheets,
    fits_emoji,
    hint_sheet,
    in_emoji,
    step_sheet,
)
from core.cells import cell_name
from core.grid.explaining.findings import may_be_cut_off
from core.grid.explaining.hints import WrongCell
from core.grid.explaining.steps import Rule, Step
from core.grid.explaining.walks import Walk
from core.grid.position import Position
from core.grid.puzzle import Window
from core.grid.solving.solver import Status

_MAX_STEPS_PER_PAGE = 4


def draw(
    context: RenderContext, analysis: Analysis, number: int | None, notes: Sequence[Part]
) -> Screen:
    """Draw the screen that fits an analysis. `number` says which page, step or hint it is."""
    if analysis.gives_hint:
        return ui.private(_hint(context, analysis, number or 1, notes))
    if not (walk := analysis.walk):
        return _answer(context, analysis, notes)
    if walk.near:
        return ui.private(_near(context, walk, number or walk.likeliest_wanted, notes))
    if Show.STEPS in analysis.asked:
        return _steps(context, walk, number or 1, notes)
    return _settled(context, walk, notes)


def next_step(context: RenderContext, analysis: Analysis, notes: Sequence[Part]) -> Screen:
    """Draw the answer to a picture, with its next step pointed out but not yet taken."""
    tr, position, hint = context.tr, analysis.position, analysis.hint
    sheet = hint_sheet(position, hint) if hint else Sheet.of(position)
    title = "grid-wrong-title" if isinstance(hint, WrongCell) else "grid-next-title"
    status = analysis.findings.answer.status
    verdict = "part" if position.cut else "in-doubt" if position.doubtful else status
    return ui.screen(
        ui.heading(tr(title)) if hint else None,
        words.describe_hint(tr, position, hint),
        *_grids(context, replace(sheet, colours=position.progress)),
        *_cautions(context, position),
        *whole_grid(context, position, sheet),
        ui.small(tr("grid-verdict", verdict=verdict)),
        *notes,
        ui.row(controls.next_hint(context, 2) if hint else None, button(context, "grid-more")),
        ui.row(controls.cut_switch(context, position), controls.fix_if_in_doubt(context, position)),
        accent=_accent(position, status),
    )


def whole_grid(
    context: RenderContext, position: Position, above: Sheet | None = None
) -> list[Part]:
    """Draw the whole grid that was read from a picture, unless the sheet `above` does."""
    close_up = above.crop if above else None
    whole = replace(Sheet.of(position), outline=close_up)
    is_needed = close_up or not above
    return [picture(context.tr, whole, context.theme, "as-read.png")] if is_needed else []


def _answer(context: RenderContext, analysis: Analysis, notes: Sequence[Part]) -> Screen:
    """Draw how many solutions there are, over the clues or the solutions themselves."""
    tr, position, findings = context.tr, analysis.position, analysis.findings
    revealed = Show.SOLUTION in analysis.asked and not position.cut
    sheets = answer_sheets(position, findings, revealed=revealed)
    return ui.screen(
        ui.heading(words.describe_status(tr, position, findings)),
        tr("grid-stranger") if findings.is_not_mosaic else None,
        words.describe_rule(tr, position),
        *_grids(context, *sheets),
        *_cautions(context, position),
        *words.describe_findings(tr, position.puzzle, findings),
        tr("grid-cut-off-maybe") if may_be_cut_off(position, findings) else None,
        None if findings.is_final else ui.small(tr("grid-looking", status=findings.answer.status)),
        *(whole_grid(context, position, sheets[0]) if position.is_from_picture else ()),
        *notes,
        *controls.under_answer(context, position, findings, sheets, revealed=revealed),
        accent=_accent(position, findings.answer.status),
    )


def _hint(context: RenderContext, analysis: Analysis, number: int, notes: Sequence[Part]) -> Screen:
    """Draw one hint, or say that there are no more."""
    tr, position, hint = context.tr, analysis.position, analysis.hint
    after_hint = replace(context, key=controls.key_after(context.key, number))
    sheet = hint_sheet(position, hint) if hint else None
    switch = controls.picture_switch(context, sheet, "grid-next-hint", number) if sheet else None
    back = button(context, "grid-next-hint", int(context.as_picture), number - 1, label="◀")
    return ui.screen(
        ui.heading(tr("grid-hint-title", number=number)) if sheet else None,
        *(_grids(context, sheet) if sheet else ()),
        words.describe_hint(tr, position, hint),
        *_cautions(context, position),
        *notes,
        ui.row(
            back if number > 1 else None,
            controls.next_hint(context, number + 1) if hint else None,
            button(after_hint, "grid-more"),
        ),
        ui.row(
            controls.fix_if_in_doubt(after_hint, position),
            controls.cut_switch(context, position) if position.cut and number == 1 else None,
            None if position.is_from_picture and context.as_picture else switch,
        ),
    )


def _settled(context: RenderContext, walk: Walk, notes: Sequence[Part]) -> Screen:
    """Draw the cells of a fragment that are the same however the grid goes on."""
    tr, end = context.tr, walk.after(len(walk.explanation.steps))
    return ui.screen(
        ui.heading(tr("grid-settled-title")),
        *_grids(context, replace(Sheet.of(end), is_solution=True)),
        words.describe_ending(tr, walk.explanation),
        *_cautions(context, end),
        *notes,
        ui.row(button(context, "grid-steps"), button(context, "grid-more")),
    )


def _steps(context: RenderContext, walk: Walk, page: int, notes: Sequence[Part]) -> Screen:
    """Draw one page of the steps."""
    tr, pages = context.tr, _paginate(walk.explanation.steps)
    ending = words.describe_ending(tr, walk.explanation)
    if not pages:
        return _no_steps(context, [ending, *_cautions(context, walk.start), *notes])
    page = max(1, min(page, len(pages)))
    earlier = sum(map(len, pages[: page - 1]))
    sheet = step_sheet(walk.after(earlier), pages[page - 1])
    pager_key = f"{context.key}:{context.as_picture:d}"
    to_harder = [
        ui.custom_id("grid-page", pager_key, number, "harder")
        for number, group in enumerate(pages[page:], page + 1)
        if group[0].rule is not Rule.ONE_CLUE
    ]
    return ui.screen(
        ui.heading(tr("grid-steps-title", page=page, pages=len(pages))),
        *_grids(context, sheet),
        *(words.describe_start(tr, walk) if page == 1 else ()),
        *(
            f"**{number}.** {words.describe_step(tr, walk.start, step)}"
            for number, step in enumerate(pages[page - 1], earlier + 1)
        ),
        ending if page == len(pages) else None,
        ui.small(tr("grid-grade", level=walk.grade)) if walk.grade else None,
        *_cautions(context, walk.start),
        *notes,
        ui.pager("grid-page", pager_key, page, len(pages)),
        ui.row(
            ui.button(tr("grid-button-harder"), to_harder[0]) if to_harder else None,
            button(context, "grid-jump", int(context.as_picture), len(pages)),
        ),
        ui.row(
            button(context, "grid-hint"),
            button(context, "grid-more"),
            controls.picture_switch(context, sheet, "grid-page", page, "switch"),
        ),
    )


def _near(context: RenderContext, walk: Walk, number: int, notes: Sequence[Part]) -> Screen:
    """Draw one of the steps that lead to a cell."""
    tr, steps = context.tr, walk.explanation.steps
    number = max(1, min(number, len(steps)))
    body = [*words.describe_step_towards(tr, walk, number), *_cautions(context, walk.start), *notes]
    if not (steps and walk.near):
        return _no_steps(context, body)
    sheet, cell = step_sheet(walk.just_before(number), [steps[number - 1]]), cell_name(walk.near)
    pager_key = f"{context.key}:{context.as_picture:d}:{cell}"
    return ui.screen(
        ui.heading(tr("grid-near-title", cell=cell, step=number, steps=len(steps))),
        *_grids(context, sheet),
        *body,
        ui.pager("grid-near-page", pager_key, number, len(steps)) if len(steps) > 1 else None,
        ui.row(
            button(context, "grid-near"),
            button(context, "grid-more"),
            controls.picture_switch(context, sheet, "grid-near-page", cell, number, "switch"),
        ),
    )


def _no_steps(context: RenderContext, body: Sequence[Part]) -> Screen:
    buttons = ui.row(button(context, "grid-near"), button(context, "grid-more"))
    return ui.screen(*body, buttons, accent=Accent.WARNING)


def _paginate(steps: Sequence[Step]) -> list[list[Step]]:
    """Group one-clue steps that lie close together into pages. A harder step has its own."""
    pages: list[list[Step]] = []
    for step in steps:
        if pages and _fit_one_page([*pages[-1], step]):
            pages[-1].append(step)
        else:
            pages.append([step])
    return pages


def _fit_one_page(steps: Sequence[Step]) -> bool:
    if len(steps) > _MAX_STEPS_PER_PAGE or any(step.rule is not Rule.ONE_CLUE for step in steps):
        return False
    span = Window.around(step.clues[0] for step in steps)
    return max(len(span.rows), len(span.columns)) <= CROP_SIDE


def _grids(context: RenderContext, *sheets: Sheet) -> list[Part]:
    """Draw one sheet, or two solutions, in emoji or as pictures, and then the legend."""
    tr, theme = context.tr, context.theme
    as_emoji = fits_emoji(sheets[0], len(sheets)) and not context.as_picture
    parts: list[Part] = []
    for number, sheet in enumerate(sheets, 1):
        if len(sheets) > 1:
            parts.append(f"**{tr('grid-solution-number', number=number)}**")
        name = f"grid-{number}.png"
        parts.append(in_emoji(sheet, theme) if as_emoji else picture(tr, sheet, theme, name))
    return [*parts, _legend(context, sheets[0], as_emoji)]


def _legend(context: RenderContext, sheet: Sheet, as_emoji: bool) -> str | None:
    tr, emoji = context.tr, sheet.emoji(context.theme)
    legend = []
    if not sheet.position.is_original and sheet.colours:
        legend.append(tr("grid-legend-colours", filled=emoji.filled, empty=emoji.empty))
    elif context.theme is Theme.COLOUR_BLIND and sheet.colours:
        legend.append(tr("grid-legend-theme", filled=emoji.filled))
    marks = {
        "steps": sheet.cited,
        "trouble": sheet.trouble,
        "unsettled": sheet.unsettled,
        "doubtful": any(map(sheet.window.holds, sheet.doubtful)),
    }
    legend += [
        tr(f"grid-legend-{mark}{'' if as_emoji else '-picture'}", **emoji._asdict())
        for mark, is_shown in marks.items()
        if is_shown
    ]
    return ui.small(" ".join(legend)) if legend else None


def _cautions(context: RenderContext, position: Position) -> list[Part]:
    """Warn of doubtful colours, doubtful clues and cut sides, as every screen must."""
    cut = ui.small(words.describe_cut(context.tr, position)) if position.cut else None
    return [*as_read.doubts(context, position), cut]


def _accent(position: Position, status: Status) -> Accent:
    if status is Status.NONE:
        return Accent.BAD
    return Accent.GOOD if status is Status.UNIQUE and not position.doubtful else Accent.WARNING
