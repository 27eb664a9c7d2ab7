"""Making a puzzle from a picture: its modals, its preview and its published board."""

from collections.abc import Iterator

from bot.features.puzzle.jobs import Draft, Sides
from bot.features.puzzle.screens.board import BOARD_CANVAS, button, size_and_level, solution_image
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import name_cells
from bot.ui.translator import Translator, quote
from core.grid.making.art import area
from core.grid.playing.challenge import MAX_TITLE_LENGTH, Challenge
from core.grid.playing.play import MAX_PLAYABLE_SIDE
from core.grid.position import Position
from core.grid.puzzle import EMPTY, FILLED, Level

_HEART = ".#.#.\n#####\n#####\n.###.\n..#.."
_TO_SQUARES = str.maketrans(FILLED + EMPTY, "■□")  # Unlike # and ., they are equally wide.


def picture_modal(tr: Translator, title: str, level: Level, sides: Sides) -> ui.Modal:
    """Return the modal that asks for an image or text art."""
    image = ui.file_upload("file", tr("puzzle-image-label"), tr("puzzle-image-help"))
    custom_id = ui.custom_id("challenge-drawn", level, *(side or 0 for side in sides))
    inputs = [image, _art_input(tr), _title_input(tr, title)]
    return ui.Modal(tr("puzzle-art-title"), custom_id, inputs)


def touch_up_modal(tr: Translator, draft: Challenge, key: str, level: str) -> ui.Modal:
    art = "\n".join(draft.solution).translate(_TO_SQUARES)
    inputs = [_art_input(tr, art), _title_input(tr, draft.title)]
    custom_id = ui.custom_id("challenge-touched", key, level)
    return ui.Modal(tr("puzzle-button-touch-up"), custom_id, inputs)


def title_modal(tr: Translator, key: str) -> ui.Modal:
    custom_id = ui.custom_id("challenge-publish", key)
    return ui.Modal(tr("puzzle-button-publish"), custom_id, [_title_input(tr, required=True)])


def preview(context: RenderContext, title: str, draft: Draft, asked_for: Level) -> ui.Screen:
    """Return the maker's view of a draft, with the buttons that change and publish it."""
    tr, made = context.tr, draft.made
    changed = tr("puzzle-changed", count=len(made.changed), cells=name_cells(tr, made.changed))
    asked, found = (tr("grid-level", level=each) for each in (asked_for, made.level))
    invert = button(context, "invert", "challenge-change", asked_for, "invert")
    return ui.screen(
        _heading(tr, title),
        ui.small(size_and_level(tr, made.puzzle, made.level)),
        solution_image(context, made),
        *map(tr.message, draft.cautions),
        changed if made.changed else None,
        tr("making-other-level", asked=asked, level=found) if asked != found else None,
        ui.small(tr("puzzle-preview")),
        ui.row(*_resize_buttons(context, draft, asked_for)),
        ui.row(invert, button(context, "touch-up", "challenge-touch-up", asked_for)),
        ui.row(
            button(context, "publish", "challenge-publish", style=ui.Style.PRIMARY),
            button(context, "print", "puzzle-print"),
        ),
    )


def board(context: RenderContext, challenge: Challenge) -> ui.Screen:
    """Return a challenge's post: its clues and who has solved them, but never its solution."""
    tr = context.tr
    solved = tr("puzzle-solves", count=challenge.solved)
    if challenge.is_closed:
        return ui.screen(tr("puzzle-closed"), solved if challenge.solved else None)
    names = tr.list(context.names[person] for person in challenge.first_solvers)
    about = size_and_level(tr, challenge.puzzle, challenge.level)
    if challenge.maker:
        about += " · " + tr("puzzle-maker", player=context.names[challenge.maker])
    return ui.screen(
        _heading(tr, challenge.title),
        ui.small(about),
        picture(tr, Sheet(Position(challenge.puzzle)), context.theme, canvas=BOARD_CANVAS),
        solved,
        tr("puzzle-first-solvers", names=names) if names else None,
        ui.row(
            button(context, "play", "challenge-play", style=ui.Style.PRIMARY),
            button(context, "print", "puzzle-print"),
            button(context, "close", "challenge-close"),
        ),
    )


def confirm_close(context: RenderContext, challenge: Challenge) -> ui.Screen:
    """Ask whether to take it down. Only its maker and moderators see this, with the picture."""
    tr, custom_id = context.tr, ui.custom_id("challenge-close-now", context.key)
    maker = tr("puzzle-maker", player=ui.mention(challenge.maker)) if challenge.maker else None
    question = solution_image(context, challenge), maker, tr("puzzle-sure-close")
    return ui.confirmation(tr, tr("puzzle-button-close"), custom_id, *question)


def _resize_buttons(context: RenderContext, draft: Draft, level: Level) -> Iterator[ui.Component]:
    """Yield Smaller and Larger, each disabled if there is no such size."""
    own, areas = area(draft.made.solution), [*map(area, draft.sizes)]
    smaller = max((index for index, each in enumerate(areas) if each < own), default=None)
    larger = min((index for index, each in enumerate(areas) if each > own), default=None)
    for name, index in ("smaller", smaller), ("larger", larger):
        size = name if index is None else index  # Even a disabled button needs an ID of its own.
        yield button(context, name, "challenge-change", level, size, enabled=index is not None)


def _heading(tr: Translator, title: str) -> str:
    return ui.heading(f"🧩 {quote(title) if title else tr('puzzle-title')}")


def _art_input(tr: Translator, art: str = "") -> ui.Component:
    label, about = tr("puzzle-art-label"), tr("puzzle-art-help", most=MAX_PLAYABLE_SIDE)
    return ui.text_input("art", label, about, value=art, example=_HEART, required=bool(art))


def _title_input(tr: Translator, title: str = "", *, required: bool = False) -> ui.Component:
    label, about = tr("puzzle-title-label"), tr("puzzle-title-help", most=MAX_TITLE_LENGTH)
    return ui.text_input("title", label, about, value=title, required=required, multiline=False)
