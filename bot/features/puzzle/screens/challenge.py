"""Making a puzzle from a picture: its modals, its preview and its published board."""

from collections.abc import Iterator

from bot.features.puzzle.jobs import Draft
from bot.features.puzzle.screens.board import BOARD_CANVAS, button, size_and_level, solution_image
from bot.ui import components as ui
from bot.ui.components import Component, Modal, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import name_cells
from bot.ui.translator import Translator, quote
from core.grid.playing.challenge import MAX_TITLE_LENGTH, Challenge
from core.grid.playing.play import MAX_PLAYABLE_SIDE
from core.grid.puzzle import EMPTY, FILLED, Level, Picture

_HEART = ".#.#.\n#####\n#####\n.###.\n..#.."
_TO_SQUARES = str.maketrans(FILLED + EMPTY, "■□")  # Unlike # and ., they are equally wide.


def drawing_modal(
    tr: Translator,
    title: str,
    level: Level,
    height: int | None = None,
    width: int | None = None,
    art: Picture = (),
) -> Modal:
    """Return the modal that asks for an image or text art, or given `art`, edits that."""
    art_input = ui.text_input(
        "art",
        tr("puzzle-art-label"),
        tr("puzzle-art-help", most=MAX_PLAYABLE_SIDE),
        value="\n".join(art).translate(_TO_SQUARES),
        example=_HEART,
        required=bool(art),
    )
    image = ui.file_upload("file", tr("puzzle-image-label"), tr("puzzle-image-help"))
    inputs = [art_input, _title_input(tr, title, required=False)]
    custom_id = ui.custom_id("challenge-drawn", level, height or 0, width or 0)
    return Modal(tr("puzzle-art-title"), custom_id, inputs if art else [image, *inputs])


def title_modal(tr: Translator, key: str) -> Modal:
    custom_id = ui.custom_id("challenge-publish", key)
    return Modal(tr("puzzle-button-publish"), custom_id, [_title_input(tr, "", required=True)])


def preview(context: RenderContext, title: str, draft: Draft, asked_for: Level) -> Screen:
    """Return the maker's view of a draft, with the buttons that change and publish it."""
    tr, made = context.tr, draft.made
    clues = tr("puzzle-clue-count", count=len(made.puzzle.clues()))
    other_level = tr("puzzle-other-level", level=tr("grid-level", level=asked_for))
    edits = (button(context, it, f"challenge-{it}", asked_for) for it in ("invert", "touch-up"))
    return ui.screen(
        _heading(tr, title),
        ui.small(f"{size_and_level(tr, made.puzzle, made.level)} · {clues}"),
        solution_image(context, made),
        *map(tr.message, draft.cautions),
        tr("puzzle-changed", count=len(made.changed), cells=name_cells(tr, made.changed)),
        other_level if made.level is not asked_for else None,
        ui.small(tr("puzzle-preview")),
        ui.row(*_resize_buttons(context, draft, asked_for)),
        ui.row(*edits),
        ui.row(
            button(context, "publish", "challenge-publish", style=Style.PRIMARY),
            button(context, "print", "challenge-print-draft"),
        ),
    )


def board(context: RenderContext, challenge: Challenge) -> Screen:
    """Return a challenge's post: its clues and who has solved them, but never its solution."""
    tr = context.tr
    solved = tr("puzzle-solvers", count=challenge.solved)
    if challenge.is_closed:
        return ui.screen(tr("puzzle-closed"), solved if challenge.solved else None)
    about = size_and_level(tr, challenge.puzzle, challenge.level)
    if challenge.maker:
        about += " · " + tr("puzzle-maker", player=context.names[challenge.maker])
    return ui.screen(
        _heading(tr, challenge.title),
        ui.small(about),
        picture(tr, Sheet(challenge.puzzle), context.theme, canvas=BOARD_CANVAS),
        solved,
        tr.list(context.names[person] for person in challenge.first_solvers),
        ui.row(
            button(context, "play", "challenge-play", style=Style.PRIMARY),
            button(context, "print", "puzzle-print"),
            button(context, "close", "challenge-close"),
        ),
    )


def confirm_close(context: RenderContext, challenge: Challenge) -> Screen:
    """Ask whether to take it down. Only its maker and moderators see this, with the picture."""
    tr, custom_id = context.tr, ui.custom_id("challenge-close-now", context.key)
    maker = tr("puzzle-maker", player=ui.mention(challenge.maker)) if challenge.maker else None
    question = solution_image(context, challenge), maker, tr("puzzle-sure-close")
    return ui.confirmation(tr, tr("puzzle-button-close"), custom_id, *question)


def _resize_buttons(context: RenderContext, draft: Draft, level: Level) -> Iterator[Component]:
    """Yield Smaller and Larger, each disabled if there is no such size."""
    own, areas = len("".join(draft.made.solution)), [len("".join(each)) for each in draft.sizes]
    smaller = max((index for index, area in enumerate(areas) if area < own), default=None)
    larger = min((index for index, area in enumerate(areas) if area > own), default=None)
    for name, index in ("smaller", smaller), ("larger", larger):
        size = name if index is None else index  # Even a disabled button needs an ID of its own.
        target = ui.custom_id("challenge-resize", context.key, level, size)
        yield ui.button(context.tr(f"puzzle-button-{name}"), target, enabled=index is not None)


def _heading(tr: Translator, title: str) -> str:
    return ui.heading(f"🧩 {quote(title) if title else tr('puzzle-title')}")


def _title_input(tr: Translator, title: str, *, required: bool) -> Component:
    label, about = tr("puzzle-title-label"), tr("puzzle-title-help", most=MAX_TITLE_LENGTH)
    return ui.text_input("title", label, about, value=title, required=required, multiline=False)
