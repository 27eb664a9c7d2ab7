"""The worker jobs behind `/solve-grid`. Each analyses a grid and draws the screen for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.solve import controls, screens
from bot.features.solve.analysis import Analysis, Show, analyse, analyse_further, read_grid
from bot.features.solve.screens import FIRST_VIEW, View
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.grid.words import describe_notes, describe_status
from bot.workers.searches import examine
from core.errors import InputError
from core.grid.corrections import NO_CELLS, Cells, cell_named
from core.grid.explaining.hints import followed
from core.grid.position import Position
from core.grid.puzzle import Puzzle
from core.grid.solving.solver import Status


class Rendered(NamedTuple):
    """A screen, and what its sender must do besides."""

    screen: ui.Screen
    to_store: dict[str, str]
    """The positions that its buttons refer to, as text, by key."""
    finish: Callable[[], ui.Screen] | None = None
    """A further job, which draws the screen again with the slower results."""


def answer(
    context: RenderContext, source: str | bytes | Puzzle, show: Show, cells: Cells = NO_CELLS
) -> Rendered:
    """Answer a new grid. `cells` is what was said about its cells when it was sent."""
    sent, near = read_grid(source, cells.corrections), cells.near
    lines = describe_notes(context.tr, sent)
    if near:
        try:
            cell_named(near, sent.position.puzzle)
        except InputError as error:  # Perhaps `v2` was no cell, so the grid is still answered.
            lines, near = [*lines, context.tr.message(error.message)], ""
    if sent.position.is_from_picture and show is Show.CLUES:
        show = Show.HINT  # Whoever sends a picture has the clues already.
    return _render_new(context, _analyse(sent.position, show, near), [*map(ui.small, lines)])


def answer_changed(
    context: RenderContext, change: Callable[[Position], Position], near: str, *stored: str
) -> Rendered:
    """Change a grid, and answer it anew. It is `stored` as it was sent, and with hints followed."""
    first, before = map(Position.from_text, stored)
    after = change(before)
    if replace(after, progress=before.progress) != before:  # The hints rest on what has changed.
        after = change(first)
    is_new_puzzle = (after.puzzle, after.doubtful) != (before.puzzle, before.doubtful)
    findings = examine(after)
    # Someone with progress wants their next step, but only once their clues make a proper puzzle.
    needs_mending = is_new_puzzle and findings.answer.status is Status.MULTIPLE and not after.cut
    show = Show.HINT if after.progress or after.is_from_picture else Show.CLUES
    analysis = _analyse(after, Show.CLUES if needs_mending else show, near)
    verdict = f"**{describe_status(context.tr, after, findings)}**"
    notes = [verdict] if is_new_puzzle and analysis.gives_hint else []
    return _render_new(context, replace(analysis, former_cut=before.cut), notes)


def answer_stored(
    context: RenderContext, text: str, show: Show, near: str = "", view: View = FIRST_VIEW
) -> Rendered:
    """Answer a button on a stored position."""
    return _render(context, analyse(Position.from_text(text), [show], near), view)


def _analyse(position: Position, show: Show, near: str) -> Analysis:
    """Analyse a new grid. A picture is still drawn back if it has no hint to give."""
    plain = Analysis(position, examine(position), [Show.CLUES])
    if plain.findings.is_not_mosaic and not near:
        return plain
    try:
        return analyse(position, [show], near)
    except InputError as error:
        if error.kind == "grid-hint-timeout" and position.is_from_picture:
            return plain
        raise


def _render_new(context: RenderContext, analysis: Analysis, notes: Sequence[ui.Part]) -> Rendered:
    position = analysis.position
    view = View(as_picture=position.is_from_picture, notes=notes, is_new=True)
    rendered = _render(context, analysis, view)
    # Only the position is stored, never what it was read from.
    return rendered._replace(to_store={context.key: position.to_text(), **rendered.to_store})


def _render(context: RenderContext, analysis: Analysis, view: View) -> Rendered:
    screen, hint = screens.draw(context, analysis, view), analysis.hint
    if analysis.gives_hint and hint and view.reveals(hint):
        after = followed(analysis.position, hint)
        return Rendered(screen, {controls.shifted(context.key, 1): after.to_text()})
    if analysis.gives_hint or analysis.walk or analysis.findings.is_final:
        return Rendered(screen, {})
    return Rendered(screen, {}, partial(_finish, context, analysis, view))


def _finish(context: RenderContext, first: Analysis, view: View) -> ui.Screen:
    return screens.draw(context, analyse_further(first), view)
