"""The screens of `/solve-grid`: the answer, its solutions, the steps and the hints."""

from collections.abc import Sequence
from dataclasses import replace

from bot import ui
from bot.locales import Say
from bot.preferences import Theme
from bot.ui import Accent, Component, Form, Part, Screen, Style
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
from bot.ui.grid.words import (
    describe_ending,
    describe_findings,
    describe_hint,
    describe_rule,
    describe_step,
)
from bot.ui.look import Look
from core.errors import Remark
from core.grid.explaining.findings import Findings
from core.grid.explaining.hints import Hint
from core.grid.explaining.steps import Explanation, Rule, Step
from core.grid.playing.play import is_playable
from core.grid.position import Position, Side
from core.grid.puzzle import Window
from core.grid.solving.solver import Status

EXAMPLE = ".3.\n.3.\n.3."

_ACCENTS = {
    Status.UNIQUE: Accent.GOOD,
    Status.MULTIPLE: Accent.WARNING,
    Status.NONE: Accent.BAD,
    Status.TIMEOUT: Accent.WARNING,
}
_ROUTINE_STEPS_PER_PAGE = 4


def answer(
    look: Look,
    position: Position,
    findings: Findings,
    *,
    revealed: bool,
    notes: Sequence[Remark] = (),
) -> Screen:
    say, puzzle, status = look.say, position.puzzle, findings.answer.status
    sheets = answer_sheets(position, findings, revealed=revealed)
    lines = describe_findings(say, puzzle, findings)
    if not findings.is_final:
        lines.append(ui.small(say("grid-looking", status=status)))
    return ui.screen(
        ui.heading(say(f"grid-status-{status}")),
        describe_rule(say, position),
        *_drawings(look, sheets),
        *lines,
        *_notes(say, notes),
        *(() if look.as_picture else _controls(look, position, status, revealed, sheets)),
        accent=_ACCENTS[status],
    )


def steps(
    look: Look,
    position: Position,
    explanation: Explanation,
    page: int,
    notes: Sequence[Remark] = (),
) -> Screen:
    say, pages = look.say, paginate(explanation.steps)
    ending = describe_ending(say, explanation)
    if not pages:
        return ui.screen(ending, *_notes(say, notes), accent=Accent.WARNING)
    page = max(1, min(page, len(pages)))
    earlier = [step for before in pages[: page - 1] for step in before]
    colours = {cell: red for step in earlier for cell, red in step.colours.items()}
    sheet = step_sheet(replace(position, progress=colours), pages[page - 1])
    harder = [n for n, group in enumerate(pages, 1) if n > page and group[0].rule != Rule.ONE_CLUE]
    return ui.screen(
        ui.heading(say("grid-steps-title", page=page, pages=len(pages))),
        *_drawings(look, [sheet]),
        *(
            f"**{number}.** {describe_step(say, position, step)}"
            for number, step in enumerate(pages[page - 1], len(earlier) + 1)
        ),
        ending if page == len(pages) else None,
        ui.small(say("grid-grade", level=explanation.grade)) if explanation.grade else None,
        *_notes(say, notes),
        ui.pager("grid-page", f"{look.key}:{look.as_picture:d}", page, len(pages)),
        ui.row(
            ui.button(
                say("grid-button-harder"),
                ui.custom_id("grid-page", look.key, int(look.as_picture), harder[0], "harder"),
            )
            if harder
            else None,
            _picture_switch(look, sheet, "grid-page", page, "switch"),
        ),
    )


def hint(
    look: Look, position: Position, given: Hint | None, number: int, notes: Sequence[Remark] = ()
) -> Screen:
    """`position` has the earlier hints applied. With no hint given, nothing more follows."""
    say = look.say
    if given is None:
        return ui.screen(describe_hint(say, position, None), *_notes(say, notes))
    sheet = hint_sheet(position, given)
    sides = say.list(say("grid-side", side=side) for side in Side if side in position.cut)
    following = ui.custom_id("grid-next-hint", look.key, int(look.as_picture), number + 1)
    return ui.screen(
        ui.heading(say("grid-hint-title", number=number)),
        *_drawings(look, [sheet]),
        describe_hint(say, position, given),
        ui.small(say("grid-fragment", sides=sides)) if sides else None,
        *_notes(say, notes),
        ui.row(
            ui.button(say("grid-button-next-hint"), following, Style.PRIMARY),
            _picture_switch(look, sheet, "grid-next-hint", number),
        ),
    )


def form(say: Say, text: str = "") -> Form:
    entry = ui.box(
        "puzzle", say("grid-form-label"), say("grid-form-help"), value=text, example=EXAMPLE
    )
    return Form(
        say("grid-form-title"),
        "grid-submit",
        [entry, ui.text(ui.small(say("grid-form-more")))],
    )


def own_button(say: Say) -> Component:
    return ui.button(say("grid-button-own"), "grid-own", Style.PRIMARY)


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


def _notes(say: Say, notes: Sequence[Remark]) -> list[str]:
    return [ui.small(say.remark(note)) for note in notes]


def _drawings(look: Look, sheets: list[Sheet]) -> list[Part]:
    say, first = look.say, sheets[0]
    as_emoji = fits_emoji(first, len(sheets)) and not look.as_picture
    parts: list[Part] = []
    for number, sheet in enumerate(sheets, 1):
        if len(sheets) > 1:
            parts.append(f"**{say('grid-solution-number', number=number)}**")
        name = f"grid-{number}.png"
        parts.append(
            in_emoji(sheet, look.theme) if as_emoji else picture(say, sheet, look.theme, name)
        )
    marks = {"steps": first.cited, "trouble": first.trouble, "unsettled": first.unsettled}
    emoji = first.emoji(look.theme)
    legend = [
        say(f"grid-legend-{mark}{'' if as_emoji else '-picture'}", **emoji._asdict())
        for mark, cells in marks.items()
        if cells
    ]
    if first.colours and not first.position.is_original:
        legend.insert(0, say("grid-legend-colours", red=emoji.red, black=emoji.black))
    elif first.colours and look.theme is Theme.COLOUR_BLIND:
        legend.append(say("grid-legend-theme", red=emoji.red))
    return [*parts, ui.small(" ".join(legend)) if legend else None]


def _controls(
    look: Look, position: Position, status: Status, revealed: bool, sheets: list[Sheet]
) -> list[Component | None]:
    def offer(
        route: str, when: bool, *arguments: object, style: Style = Style.PLAIN
    ) -> Component | None:
        custom_id = ui.custom_id(route, look.key, *arguments)
        return (
            ui.button(look.say(route.replace("grid-", "grid-button-")), custom_id, style)
            if when
            else None
        )

    puzzle, is_solvable = position.puzzle, status in (Status.UNIQUE, Status.MULTIPLE)
    is_made_up = puzzle.uniform_clue is not None and revealed
    return [
        ui.row(
            offer("grid-hint", is_solvable and not revealed, style=Style.PRIMARY),
            offer("grid-steps", is_solvable),
            offer("grid-reveal", status is not Status.NONE and not revealed),
            own_button(look.say) if is_made_up else None,
        ),
        ui.row(
            offer("grid-edit", not is_made_up),
            offer("grid-image", fits_emoji(sheets[0], len(sheets)), int(revealed)),
            offer("grid-play", status is Status.UNIQUE and is_playable(puzzle), style=Style.GOOD),
        ),
    ]


def _picture_switch(look: Look, sheet: Sheet, route: str, *arguments: object) -> Component | None:
    if not fits_emoji(sheet):
        return None
    label = look.say("grid-button-emoji" if look.as_picture else "grid-button-image")
    return ui.button(label, ui.custom_id(route, look.key, int(not look.as_picture), *arguments))
