"""Making a puzzle from a picture: its forms, its preview and its published board."""

from collections.abc import Iterator
from dataclasses import replace

from bot import ui
from bot.features.puzzle.jobs import Traced
from bot.features.puzzle.screens.board import BOARD_CANVAS, answer_of, revealed, size_and_level
from bot.locales import Say, quote
from bot.ui import Component, Form, Screen, Style
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import name_cells
from bot.ui.look import Look
from core.grid.playing.challenge import LONGEST_TITLE, Challenge
from core.grid.playing.play import MAX_PLAYABLE_SIDE
from core.grid.puzzle import BLACK, RED, Level, Picture

_HEART = ".#.#.\n#####\n#####\n.###.\n..#.."
_EQUALLY_WIDE = str.maketrans(RED + BLACK, "■□")


def drawing_form(
    say: Say,
    title: str,
    level: Level,
    height: int | None = None,
    width: int | None = None,
    art: Picture = (),
) -> Form:
    box = ui.box(
        "art",
        say("puzzle-art-label"),
        say("puzzle-art-help", most=MAX_PLAYABLE_SIDE),
        value="\n".join(art).translate(_EQUALLY_WIDE),
        example=_HEART,
        required=bool(art),
    )
    image = (
        [] if art else [ui.file_box("file", say("puzzle-image-label"), say("puzzle-image-help"))]
    )
    return Form(
        say("puzzle-art-title"),
        ui.custom_id("challenge-drawn", level, height or 0, width or 0),
        [*image, box, _title_box(say, title, required=False)],
    )


def title_form(say: Say, key: str) -> Form:
    custom_id = ui.custom_id("challenge-publish", key)
    return Form(say("puzzle-button-publish"), custom_id, [_title_box(say, "", required=True)])


def preview(look: Look, title: str, traced: Traced, asked_for: Level) -> Screen:
    say, key, made = look.say, look.key, traced.made
    answer = replace(answer_of(made.puzzle, made.solution), trouble=made.changed)
    clues = say("puzzle-clue-count", count=len(made.puzzle.clues()))
    other_level = say("puzzle-other-level", level=say("grid-level", level=asked_for))

    def change(name: str) -> Component:
        return ui.button(
            say(f"puzzle-button-{name}"), ui.custom_id(f"challenge-{name}", key, asked_for)
        )

    return ui.screen(
        _heading(say, title),
        ui.small(f"{size_and_level(say, made.puzzle, made.level)} · {clues}"),
        revealed(say, answer, look.theme),
        *map(say.remark, traced.cautions),
        say("puzzle-changed", count=len(made.changed), cells=name_cells(say, made.changed)),
        other_level if made.level is not asked_for else None,
        ui.small(say("puzzle-preview")),
        ui.row(*_resizing(look, traced, asked_for)),
        ui.row(change("invert"), change("touch-up")),
        ui.row(
            ui.button(
                say("puzzle-button-publish"), ui.custom_id("challenge-publish", key), Style.PRIMARY
            ),
            ui.button(say("puzzle-button-print"), ui.custom_id("challenge-print-draft", key)),
        ),
    )


def _resizing(look: Look, traced: Traced, level: Level) -> Iterator[Component]:
    """To the next size on either side, if there is one."""
    own, cells = len("".join(traced.made.solution)), [len("".join(each)) for each in traced.sizes]
    smaller = [number for number, count in enumerate(cells) if count < own][-1:]
    larger = [number for number, count in enumerate(cells) if count > own][:1]
    for name, numbers in ("smaller", smaller), ("larger", larger):
        target = ui.custom_id("challenge-resize", look.key, level, numbers[0] if numbers else name)
        yield ui.button(look.say(f"puzzle-button-{name}"), target, enabled=bool(numbers))


def board(look: Look, challenge: Challenge) -> Screen:
    """The clues and who has solved them. The solution is never part of it."""
    say, key = look.say, look.key
    solved = say("puzzle-solvers", count=challenge.solved)
    if challenge.is_closed:
        return ui.screen(say("puzzle-closed"), solved if challenge.solved else None)
    about = size_and_level(say, challenge.puzzle, challenge.level)
    if challenge.maker:
        about += " · " + say("puzzle-maker", player=look.names[challenge.maker])
    return ui.screen(
        _heading(say, challenge.title),
        ui.small(about),
        picture(say, Sheet(challenge.puzzle), look.theme, canvas=BOARD_CANVAS),
        solved,
        say.list(look.names[person] for person in challenge.first_solvers),
        ui.row(
            ui.button(
                say("puzzle-button-play"), ui.custom_id("challenge-play", key), Style.PRIMARY
            ),
            ui.button(say("puzzle-button-print"), ui.custom_id("puzzle-print", key)),
            ui.button(say("puzzle-button-close"), ui.custom_id("challenge-close", key)),
        ),
    )


def confirm_close(look: Look, challenge: Challenge) -> Screen:
    """Only its maker and moderators get this far, so it shows what they would take down."""
    say, custom_id = look.say, ui.custom_id("challenge-close-now", look.key)
    maker = say("puzzle-maker", player=ui.mention(challenge.maker)) if challenge.maker else None
    question = hidden_picture(look, challenge), maker, say("puzzle-sure-close")
    return ui.confirmation(say, say("puzzle-button-close"), custom_id, *question)


def hidden_picture(look: Look, challenge: Challenge) -> ui.File:
    return revealed(look.say, answer_of(challenge.puzzle, challenge.solution), look.theme)


def _heading(say: Say, title: str) -> str:
    return ui.heading(f"🧩 {quote(title) if title else say('puzzle-title')}")


def _title_box(say: Say, title: str, *, required: bool) -> Component:
    label, description = say("puzzle-title-label"), say("puzzle-title-help", most=LONGEST_TITLE)
    return ui.box("title", label, description, value=title, required=required, multiline=False)
