"""The screens of `/solve-grid`: the answer, its solutions, the steps and the hints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.locales import Say
from bot.screens import ui
from bot.screens.grid_words import (
    describe_ending,
    describe_findings,
    describe_hint,
    describe_rule,
    describe_step,
)
from bot.screens.picture import in_png
from bot.screens.sheet import (
    CROP_SIDE,
    EMOJI,
    Sheet,
    Theme,
    answer_sheets,
    fits_emoji,
    hint_sheet,
    in_emoji,
    step_sheet,
)
from bot.screens.ui import Accent, Component, Form, Part, Screen, Style
from core.cells import cell_name
from core.errors import Remark
from core.grid.findings import Findings
from core.grid.hints import Hint, Position, Side
from core.grid.play import is_playable
from core.grid.puzzle import Puzzle, Window
from core.grid.solver import Status
from core.grid.steps import Explanation, Rule, Step

EXAMPLE = ".3.\n.3.\n.3."

_ACCENTS = {
    Status.UNIQUE: Accent.GOOD,
    Status.MULTIPLE: Accent.WARNING,
    Status.NONE: Accent.BAD,
    Status.TIMEOUT: Accent.WARNING,
}
_ROUTINE_STEPS_A_PAGE = 4


@dataclass(frozen=True)
class Look:
    """Whose eyes a screen is for, and which stored grid its buttons refer to."""

    say: Say
    theme: Theme
    key: str
    as_picture: bool = False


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
        describe_rule(say, puzzle),
        *_boards(look, sheets),
        *lines,
        *_notes(say, notes),
        *(() if look.as_picture else _controls(look, position, status, revealed, sheets)),
        accent=_ACCENTS[status],
    )


def steps(
    look: Look, puzzle: Puzzle, explanation: Explanation, page: int, notes: Sequence[Remark] = ()
) -> Screen:
    say, pages = look.say, paginate(explanation.steps)
    ending = describe_ending(say, explanation)
    if not pages:
        return ui.screen(ending, *_notes(say, notes), accent=Accent.WARNING)
    page = max(1, min(page, len(pages)))
    earlier = [step for before in pages[: page - 1] for step in before]
    colours = {cell: red for step in earlier for cell, red in step.colours.items()}
    sheet = step_sheet(puzzle, colours, pages[page - 1])
    harder = [n for n, group in enumerate(pages, 1) if n > page and group[0].rule != Rule.ONE_CLUE]
    return ui.screen(
        ui.heading(say("grid-steps-title", page=page, pages=len(pages))),
        *_boards(look, [sheet]),
        *(
            f"**{number}.** {describe_step(say, puzzle, step)}"
            for number, step in enumerate(pages[page - 1], len(earlier) + 1)
        ),
        ending if page == len(pages) else None,
        ui.small(say("grid-grade", level=explanation.grade)) if explanation.grade else None,
        *_notes(say, notes),
        ui.pager("grid-page", f"{look.key}:{look.as_picture:d}", page, len(pages)),
        ui.row(
            ui.button(
                say("grid-button-harder"),
                ui.route("grid-page", look.key, int(look.as_picture), harder[0], "harder"),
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
    following = ui.route("grid-next-hint", look.key, int(look.as_picture), number + 1)
    return ui.screen(
        ui.heading(say("grid-hint-title", number=number)),
        *_boards(look, [replace(sheet, cut=position.cut)]),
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
        if 0 < len(joined) <= _ROUTINE_STEPS_A_PAGE and all(
            s.rule is Rule.ONE_CLUE for s in joined
        ):
            span = Window.around(each.clues[0] for each in joined)
            if max(len(span.rows), len(span.columns)) <= CROP_SIDE:
                pages[-1] = joined
                continue
        pages.append([step])
    return pages


def picture(say: Say, sheet: Sheet, theme: Theme, name: str = "grid.png") -> ui.File:
    window = sheet.window
    alt_text = say(
        "grid-picture",
        first=cell_name((window.top, window.left)),
        last=cell_name((window.bottom, window.right)),
        red=sum(red for cell, red in sheet.colours.items() if window.holds(cell)),
        black=sum(not red for cell, red in sheet.colours.items() if window.holds(cell)),
    )
    return ui.File(name, in_png(sheet, theme), alt_text)


def _notes(say: Say, notes: Sequence[Remark]) -> list[str]:
    return [ui.small(say.remark(note)) for note in notes]


def _boards(look: Look, sheets: list[Sheet]) -> list[Part]:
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
    emoji = EMOJI[look.theme]
    legend = [
        say(f"grid-legend-{mark}{'' if as_emoji else '-picture'}", **emoji._asdict())
        for mark, cells in marks.items()
        if cells
    ]
    if look.theme is Theme.COLOUR_BLIND and first.colours:
        legend.append(say("grid-legend-theme", red=emoji.red))
    return [*parts, ui.small(" ".join(legend)) if legend else None]


def _controls(
    look: Look, position: Position, status: Status, revealed: bool, sheets: list[Sheet]
) -> list[Component | None]:
    def offer(
        action: str, when: bool, *arguments: object, style: Style = Style.PLAIN
    ) -> Component | None:
        custom_id = ui.route(f"grid-{action}", look.key, *arguments)
        return ui.button(look.say(f"grid-button-{action}"), custom_id, style) if when else None

    puzzle, is_solvable = position.puzzle, status in (Status.UNIQUE, Status.MULTIPLE)
    is_made_up = puzzle.uniform_clue is not None and revealed
    return [
        ui.row(
            offer("hint", is_solvable and not revealed, style=Style.PRIMARY),
            offer("steps", is_solvable),
            offer("reveal", status is not Status.NONE and not revealed),
            own_button(look.say) if is_made_up else None,
        ),
        ui.row(
            offer("edit", not is_made_up),
            offer("image", fits_emoji(sheets[0], len(sheets)), int(revealed)),
            offer("play", status is Status.UNIQUE and is_playable(puzzle), style=Style.GOOD),
        ),
    ]


def _picture_switch(look: Look, sheet: Sheet, name: str, *arguments: object) -> Component | None:
    if not fits_emoji(sheet):
        return None
    label = look.say("grid-button-emoji" if look.as_picture else "grid-button-image")
    return ui.button(label, ui.route(name, look.key, int(not look.as_picture), *arguments))
