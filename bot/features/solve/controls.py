"""The buttons under an answer, so that every screen leads on to the others."""

from hashlib import blake2s

from bot import ui
from bot.ui import Component, Style
from bot.ui.grid.mosaic import mosaic_link
from bot.ui.grid.sheet import Sheet, fits_emoji
from bot.ui.look import Look
from core.cells import cell_name
from core.grid.explaining.findings import SOLVABLE, Findings, may_be_cut_off
from core.grid.playing.play import is_playable
from core.grid.position import Position
from core.grid.solving.solver import Status

_MOST_FIXES = 3


def button(look: Look, route: str, *arguments: object, style: Style = Style.PLAIN) -> Component:
    label = look.say(route.replace("grid-", "grid-button-"))
    return ui.button(label, ui.custom_id(route, look.key, *arguments), style)


def key_after(key: str, hints: int) -> str:
    """That of the position which so many hints lead to. It is kept when the last is shown."""
    return blake2s(f"{key} {hints}".encode(), digest_size=8).hexdigest()


def next_hint(look: Look, number: int) -> Component:
    return button(look, "grid-next-hint", int(look.as_picture), number, style=Style.PRIMARY)


def earlier_hint(look: Look, number: int) -> Component:
    target = ui.custom_id("grid-next-hint", look.key, int(look.as_picture), number)
    return ui.button("◀", target)


def hint(look: Look) -> Component:
    return button(look, "grid-hint", style=Style.PRIMARY)


def more(look: Look) -> Component:
    return button(look, "grid-more")


def more_help(look: Look) -> list[Component]:
    return [button(look, route) for route in ("grid-near", "grid-steps", "grid-reveal")]


def fix_if_in_doubt(look: Look, position: Position) -> Component | None:
    return button(look, "grid-fix") if position.doubtful else None


def recut(look: Look, position: Position) -> Component:
    return button(look, "grid-whole" if position.cut else "grid-part")


def mending(look: Look, position: Position) -> list[Component]:
    style = Style.PRIMARY if position.doubtful else Style.PLAIN
    return [button(look, "grid-fix", style=style), button(look, "grid-edit")]


def play(look: Look, position: Position, status: Status) -> Component | None:
    can_play = status is Status.UNIQUE and not position.cut and is_playable(position.puzzle)
    return button(look, "grid-play", style=Style.GOOD) if can_play else None


def mosaic(look: Look, position: Position, status: Status) -> Component | None:
    is_whole_puzzle = status in SOLVABLE and not position.cut
    return mosaic_link(look.say, position.puzzle) if is_whole_puzzle else None


def picture_switch(look: Look, sheet: Sheet, route: str, *arguments: object) -> Component | None:
    if not fits_emoji(sheet):
        return None
    label = look.say("grid-button-emoji" if look.as_picture else "grid-button-image")
    return ui.button(label, ui.custom_id(route, look.key, int(not look.as_picture), *arguments))


def under_answer(
    look: Look, position: Position, findings: Findings, sheets: list[Sheet], *, revealed: bool
) -> list[Component | None]:
    status, fixes = findings.answer.status, ui.row(*_typo_fixes(look, findings))
    if position.is_from_picture:
        wanted = hint(look) if status in SOLVABLE and not revealed else button(look, "grid-fix")
        return [fixes, ui.row(wanted, more(look)), ui.row(recut(look, position))]
    offered: list[Component | None] = []
    if status in SOLVABLE and revealed:
        offered = [button(look, "grid-steps")]
    elif status in SOLVABLE:
        offered = [hint(look), *more_help(look)]
    elif status is Status.TIMEOUT and not revealed:
        offered = [button(look, "grid-reveal")]
    is_made_up = position.is_original and revealed
    own = ui.button(look.say("grid-button-own"), "grid-own", Style.PRIMARY)
    offered += [own] if is_made_up else mending(look, position)
    if not look.as_picture and fits_emoji(sheets[0], len(sheets)):
        offered.append(button(look, "grid-image", int(revealed)))
    if position.cut or may_be_cut_off(position, findings):
        offered.append(recut(look, position))
    offered += [
        play(look, position, status),
        None if is_made_up else mosaic(look, position, status),
    ]
    return [None if is_made_up else fixes, ui.row(*offered)]


def _typo_fixes(look: Look, findings: Findings) -> list[Component]:
    fixes = findings.typos.fixes[:_MOST_FIXES] if findings.typos else ()
    corrections = [f"{cell_name(fix.clue)}={fix.value}" for fix in fixes]
    return [ui.button(each, ui.custom_id("grid-fix-typo", look.key, each)) for each in corrections]
