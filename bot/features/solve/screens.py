"""The screens of `/solve-grid`: the answer, a hint, the steps, a lesson and the menu of More."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.solve import controls
from bot.features.solve.analysis import Analysis, Show
from bot.features.solve.controls import button
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Part, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid import as_read, figures, words
from bot.ui.grid.reasons import Stage, Technique, hint_sheet, name_hint
from bot.ui.grid.sheet import Sheet, answer_sheets
from bot.workers.searches import examine
from core.cells import cell_name
from core.grid.explaining import walks
from core.grid.explaining.findings import may_be_cut_off
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Rule, Step
from core.grid.position import Position
from core.grid.puzzle import Puzzle, Window, colours_of
from core.grid.solving.solver import Status

_MAX_STEPS_PER_PAGE, _MAX_PAGE_SPAN = 4, 7
LESSONS = {
    Technique.FULL: ("...... .2...1 ......", "#????? ??#??? ??????"),
    Technique.ALL_NEEDED: ("..... ..6.. .....", "?#.?? ?#?.? ?.#??"),
    Technique.OVERLAP: ("...... ..52.. ......", ""),
    Technique.SEVERAL: ("....... .1.5.1. .......", ""),
    Technique.WHAT_IF: ("....1 ..1.. ....2", ""),
}
"""The rows of clues and of marks of a position whose first hint takes each technique."""


class View(NamedTuple):
    """How much of an analysis to show, and what to add to it."""

    stage: Stage = Stage.WHERE
    page: int | None = None
    as_picture: bool = False
    notes: Sequence[Part] = ()
    is_new: bool = False
    """Whether this is the first answer to a grid."""

    def reveals(self, hint: Hint) -> bool:
        """Return whether the hint's cells are shown. Only a step comes in stages."""
        return self.stage is Stage.ANSWER or not isinstance(hint, Step)


FIRST_VIEW = View()


def draw(context: RenderContext, analysis: Analysis, view: View) -> Screen:
    """Draw the screen that fits an analysis."""
    context = replace(context, as_picture=view.as_picture)
    if analysis.gives_hint:
        # The first hint on a picture is its answer, and is as public as the picture.
        is_answer = view.is_new and analysis.position.is_from_picture
        screen = _hint(context, analysis, view)
        return screen if is_answer else ui.private(screen)
    if not (walk := analysis.walk):
        return _answer(context, analysis, view)
    if walk.near:
        return ui.private(_steps(context, walk, view.page or walk.likeliest_wanted, view))
    if Show.STEPS in analysis.asked:
        return _steps(context, walk, view.page or 1, view)
    return _settled(context, walk, view)


def menu(context: RenderContext, text: str) -> Screen:
    """Draw a stored grid whole, what is known of it, and every control that applies to it."""
    tr, position = context.tr, Position.from_text(text)
    findings, followed = examine(position), controls.hints_followed(context.key)
    return ui.screen(
        ui.heading(words.describe_status(tr, position, findings)),
        words.describe_rule(tr, position),
        *figures.figure(replace(context, as_picture=position.is_from_picture), Sheet(position)),
        ui.small(tr("grid-hints-followed", hints=followed)) if followed else None,
        controls.every_button(context, position, findings.answer.status),
        *as_read.account(context, position),
        controls.sides_menu(context, position),
    )


def lesson(context: RenderContext, technique: Technique) -> Screen:
    """Draw the rule, a technique with an example of it, and a menu of the other techniques."""
    tr, (clues, marks) = context.tr, (tuple(rows.split()) for rows in LESSONS[technique])
    position = Position(Puzzle(clues), colours_of(marks), is_black_on_white=True)
    step = replace(walks.walk(position).steps[0], rests_on_marks=False)  # The marks are given.
    names = {str(each): tr("hint-technique", technique=each) for each in Technique}
    return ui.screen(
        ui.heading(names.pop(technique)),
        ui.small(tr("hint-lesson-rule")),
        tr("hint-lesson", technique=technique),
        *figures.explained(replace(context, as_picture=True), position, [step]),
        ui.select("grid-other-lesson", tr("hint-other-lessons"), names),
    )


def _answer(context: RenderContext, analysis: Analysis, view: View) -> Screen:
    """Draw how many solutions there are, over the clues or the solutions themselves."""
    tr, position, findings = context.tr, analysis.position, analysis.findings
    revealed = Show.SOLUTION in analysis.asked and not position.cut
    sheets, status = answer_sheets(position, findings, revealed=revealed), findings.answer.status
    accent = Accent.GOOD if status is Status.UNIQUE and not position.doubtful else Accent.WARNING
    return ui.screen(
        ui.heading(words.describe_status(tr, position, findings)),
        tr("grid-not-mosaic") if findings.is_not_mosaic else None,
        words.describe_rule(tr, position),
        *words.describe_findings(tr, position.puzzle, findings),
        *figures.figure(context, *sheets),
        *_doubts(context, position, view),
        tr("grid-cut-off-maybe") if may_be_cut_off(position, findings) else None,
        None if findings.is_final else ui.small(tr("grid-looking", status=status)),
        *controls.under_answer(context, analysis, sheets, revealed=revealed),
        accent=Accent.BAD if status is Status.NONE else accent,
    )


def _hint(context: RenderContext, analysis: Analysis, view: View) -> Screen:
    """Draw one stage of a hint, or say that there are no more."""
    tr, position, hint = context.tr, analysis.position, analysis.hint
    if hint:
        number = controls.hints_followed(context.key) + 1
        title = ui.heading(tr("hint-title", number=number, title=name_hint(tr, hint)))
        body = [title, *figures.explained(context, position, [hint], view.stage)]
    else:
        body = [*figures.figure(context, Sheet(position)), words.describe_no_hint(tr, position)]
    is_ambiguous = analysis.findings.answer.status is Status.MULTIPLE and not position.cut
    was_just_cut = view.is_new and (position.cut or analysis.former_cut)
    are_sides_in_doubt = was_just_cut or (hint and hint.assumes_edges)
    return ui.screen(
        *body,
        tr("hint-several-solutions") if is_ambiguous and view.is_new else None,
        *_doubts(context, position, view),
        ui.row(
            *_hint_buttons(context, position, hint, view),
            controls.cut_switch(context, analysis) if are_sides_in_doubt else None,
            button(context, "grid-fix") if position.doubtful else None,
        ),
    )


def _hint_buttons(
    context: RenderContext, position: Position, hint: Hint | None, view: View
) -> Iterator[Component | None]:
    """Yield the buttons that lead on from a hint, the likeliest first."""
    tr, as_picture, is_revealed = context.tr, int(context.as_picture), hint and view.reveals(hint)

    def stage_id(stage: Stage, hints_on: int = 0) -> str:
        key = controls.shifted(context.key, hints_on)
        return ui.custom_id("grid-stage", key, as_picture, stage)

    if is_revealed:
        yield ui.button(tr("grid-button-next-hint"), stage_id(Stage.WHERE, 1), style=Style.PRIMARY)
    elif hint:
        yield from figures.stage_buttons(tr, view.stage, stage_id)
    if isinstance(hint, WrongCell):
        yield button(context, "grid-why-wrong", as_picture, cell_name(hint.cell))
    if controls.hints_followed(context.key):
        yield ui.button("◀", stage_id(Stage.ANSWER, -1))
    yield figures.lesson_button(tr, hint)
    # Everything else carries on from a step that is revealed. A mistake stays, to be mended.
    key = controls.shifted(context.key, bool(is_revealed) and isinstance(hint, Step))
    yield button(replace(context, key=key), "grid-more")
    if hint and not position.is_from_picture:
        sheet = hint_sheet(position, [hint])
        yield controls.picture_switch(context, sheet, "grid-stage", view.stage)


def _settled(context: RenderContext, walk: walks.Walk, view: View) -> Screen:
    """Draw the cells of a fragment that are the same however the grid goes on."""
    tr, end = context.tr, walk.after(len(walk.steps))
    return ui.screen(
        ui.heading(tr("grid-settled-title")),
        *figures.figure(context, Sheet(end, is_solution=True)),
        *words.describe_mistakes(tr, walk),
        words.describe_ending(tr, walk),
        tr("grid-settled-on-marks") if walk.start.progress else None,
        *_doubts(context, end, view),
        ui.row(button(context, "grid-steps"), button(context, "grid-more")),
    )


def _steps(context: RenderContext, walk: walks.Walk, page: int, view: View) -> Screen:
    """Draw one page of all the steps, or one of the steps that lead to a cell."""
    tr, near = context.tr, cell_name(walk.near) if walk.near else ""
    pages = [[step] for step in walk.steps] if near else _paginate(walk.steps)
    ending = words.describe_goal(tr, walk) if near else words.describe_ending(tr, walk)
    others = button(context, "grid-near" if near else "grid-hint"), button(context, "grid-more")
    if not pages:
        body = *words.describe_mistakes(tr, walk), ending, *_doubts(context, walk.start, view)
        return ui.screen(*body, ui.row(*others), accent=Accent.WARNING)
    page = max(1, min(page, len(pages)))
    steps, before = pages[page - 1], walk.after(sum(map(len, pages[: page - 1])))
    pager_key = f"{context.key}:{context.as_picture:d}:{near}"
    to_harder = (
        ui.button(tr("grid-button-harder"), "grid-page", pager_key, number, "harder")
        for number, (step, *_) in enumerate(pages[page:], page + 1)
        if step.rule is not Rule.ONE_CLUE
    )
    title = "grid-near-title" if near else "grid-steps-title"
    sheet = hint_sheet(before, steps)
    return ui.screen(
        ui.heading(
            tr(title, cell=cell_name(walk.goal) if walk.goal else "", page=page, pages=len(pages))
        ),
        *(words.describe_mistakes(tr, walk) if page == 1 else ()),
        *figures.explained(context, before, steps),
        ending if near or page == len(pages) else None,
        ui.small(tr("grid-grade", level=walk.grade)) if page == 1 and walk.grade else None,
        *_doubts(context, walk.start, view),
        ui.pager("grid-page", pager_key, page, len(pages)) if len(pages) > 1 else None,
        ui.row(next(to_harder, None), figures.lesson_button(tr, steps[0])),
        ui.row(*others, controls.picture_switch(context, sheet, "grid-page", near, page, "switch")),
    )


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
    return max(len(span.rows), len(span.columns)) <= _MAX_PAGE_SPAN


def _doubts(context: RenderContext, position: Position, view: View) -> list[Part]:
    """Say what is in doubt, as every screen must, and add any notes."""
    cut = ui.small(words.describe_cut(context.tr, position)) if position.cut else None
    return [*as_read.doubts(context, position), cut, *view.notes]
