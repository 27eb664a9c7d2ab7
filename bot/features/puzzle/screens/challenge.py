"""Making a puzzle from a picture: its forms, its preview and its published board."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.puzzle.jobs import Traced
from bot.features.puzzle.screens.board import BOARD_CANVAS, answer_of, revealed, size_and_level
from bot.ui import components as ui
from bot.ui.components import Component, Modal, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import name_cells
from bot.ui.translator import Translator, quote
from core.grid.playing.challenge import LONGEST_TITLE, Challenge
from core.grid.playing.play import MAX_PLAYABLE_SIDE
from core.grid.puzzle import BLACK, RED, Level, Picture

_HEART = ".#.#.\n#####\n#####\n.###.\n..#.."
_EQUALLY_WIDE = str.maketrans(RED + BLACK, "■□")


def drawing_modal(
    tr: Translator,
    title: str,
    level: Level,
    height: int | None = None,
    width: int | None = None,
    art: Picture = (),
) -> Modal:
    box = ui.text_input(
        "art",
        tr("puzzle-art-label"),
        tr("puzzle-art-help", most=MAX_PLAYABLE_SIDE),
        value="\n".join(art).translate(_EQUALLY_WIDE),
        example=_HEART,
        required=bool(art),
    )
    image = (
        [] if art else [ui.file_upload("file", tr("puzzle-image-label"), tr("puzzle-image-help"))]
    )
    return Modal(
        tr("puzzle-art-title"),
        ui.custom_id("challenge-drawn", level, height or 0, width or 0),
        [*image, box, _title_input(tr, title, required=False)],
    )


def title_modal(tr: Translator, key: str) -> Modal:
    custom_id = ui.custom_id("challenge-publish", key)
    return Modal(tr("puzzle-button-publish"), custom_id, [_title_input(tr, "", required=True)])


def preview(context: RenderContext, title: str, traced: Traced, asked_for: Level) -> Screen:
    tr, key, made = context.tr, context.key, traced.made
    answer = replace(answer_of(made.puzzle, made.solution), trouble=made.changed)
    clues = tr("puzzle-clue-count", count=len(made.puzzle.clues()))
    other_level = tr("puzzle-other-level", level=tr("grid-level", level=asked_for))

    def change(name: str) -> Component:
        return ui.button(
            tr(f"puzzle-button-{name}"), ui.custom_id(f"challenge-{name}", key, asked_for)
        )

    return ui.screen(
        _heading(tr, title),
        ui.small(f"{size_and_level(tr, made.puzzle, made.level)} · {clues}"),
        revealed(tr, answer, context.theme),
        *map(tr.message, traced.cautions),
        tr("puzzle-changed", count=len(made.changed), cells=name_cells(tr, made.changed)),
        other_level if made.level is not asked_for else None,
        ui.small(tr("puzzle-preview")),
        ui.row(*_resizing(context, traced, asked_for)),
        ui.row(change("invert"), change("touch-up")),
        ui.row(
            ui.button(
                tr("puzzle-button-publish"), ui.custom_id("challenge-publish", key), Style.PRIMARY
            ),
            ui.button(tr("puzzle-button-print"), ui.custom_id("challenge-print-draft", key)),
        ),
    )


def _resizing(context: RenderContext, traced: Traced, level: Level) -> Iterator[Component]:
    """To the next size on either side, if there is one."""
    own, cells = len("".join(traced.made.solution)), [len("".join(each)) for each in traced.sizes]
    smaller = [number for number, count in enumerate(cells) if count < own][-1:]
    larger = [number for number, count in enumerate(cells) if count > own][:1]
    for name, numbers in ("smaller", smaller), ("larger", larger):
        target = ui.custom_id(
            "challenge-resize", context.key, level, numbers[0] if numbers else name
        )
        yield ui.button(context.tr(f"puzzle-button-{name}"), target, enabled=bool(numbers))


def board(context: RenderContext, challenge: Challenge) -> Screen:
    """The clues and who has solved them. The solution is never part of it."""
    tr, key = context.tr, context.key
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
            ui.button(tr("puzzle-button-play"), ui.custom_id("challenge-play", key), Style.PRIMARY),
            ui.button(tr("puzzle-button-print"), ui.custom_id("puzzle-print", key)),
            ui.button(tr("puzzle-button-close"), ui.custom_id("challenge-close", key)),
        ),
    )


def confirm_close(context: RenderContext, challenge: Challenge) -> Screen:
    """Only its maker and moderators get this far, so it shows what they would take down."""
    tr, custom_id = context.tr, ui.custom_id("challenge-close-now", context.key)
    maker = tr("puzzle-maker", player=ui.mention(challenge.maker)) if challenge.maker else None
    question = hidden_picture(context, challenge), maker, tr("puzzle-sure-close")
    return ui.confirmation(tr, tr("puzzle-button-close"), custom_id, *question)


def hidden_picture(context: RenderContext, challenge: Challenge) -> ui.File:
    return revealed(context.tr, answer_of(challenge.puzzle, challenge.solution), context.theme)


def _heading(tr: Translator, title: str) -> str:
    return ui.heading(f"🧩 {quote(title) if title else tr('puzzle-title')}")


def _title_input(tr: Translator, title: str, *, required: bool) -> Component:
    label, description = tr("puzzle-title-label"), tr("puzzle-title-help", most=LONGEST_TITLE)
    return ui.text_input(
        "title", label, description, value=title, required=required, multiline=False
    )
