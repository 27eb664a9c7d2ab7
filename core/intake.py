"""The one way in, for Discord and the terminal alike: what was sent becomes a list of items.

Attachments, zips and folders are flattened into files, and then each is classified. In a folder,
names were chosen on purpose, so they are believed first. A loose file's name is often made up,
like Discord's `message.txt`, so its content is believed first.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from core import archive, grid
from core.contest import contents
from core.contest.files import looks_like_case
from core.contest.pairing import case_key, case_keys, read_names
from core.errors import InputError, Message
from core.grid.corrections import cells_in
from core.items import Content, Item
from core.text import is_picture

_MIN_OBVIOUS_GRID_SIDE = 3
_MAX_OBVIOUS_GRID_LENGTH = 50_000
_MAX_BRIEF_OUTPUT_WORDS = 3
_LINE_OF_NUMBERS = re.compile(r"(?m)^[ \t]*\d[\d \t,]*\r?$")  # 2 3 2


class Sent(NamedTuple):
    """The attachments and the text of a message or a modal."""

    files: Sequence[tuple[str, bytes]] = ()
    text: str = ""


_NOTHING = Sent()


def take_in(sent: Sent, earlier: Sent = _NOTHING, *, only_supplies: bool = True) -> list[Item]:
    """Return the items in `sent`, with any inputs that its outputs need from `earlier`.

    `earlier` is the message replied to. If `only_supplies` is false and the reply is mere talk, all
    the items of `earlier` are returned instead.
    """
    names = Counter[str]()
    context = _classify(_flatten(earlier.files, names), earlier.text)
    supplied = [each for each in context if each.content is Content.INPUT]
    items = _classify(_flatten(sent.files, names), sent.text, supplied)
    if _lacks_inputs(items):
        return supplied + items
    is_talk = not sent.files and all(x.content in (Content.UNCLEAR, Content.CELLS) for x in items)
    if is_talk and context and not only_supplies:
        return context + [each for each in items if each.content is Content.CELLS]
    return items


def take_in_beside(sent: Sent, inputs: Sequence[Item]) -> list[Item]:
    """Return only the items in `sent`, using the names of `inputs` to recognise outputs."""
    return _classify(_flatten(sent.files, Counter()), sent.text, inputs)


def take_in_folder(files: archive.Files, inputs: Sequence[Item] = ()) -> list[Item]:
    return _classify([*_folder_items(files)], "", inputs)


def _lacks_inputs(items: Sequence[Item]) -> bool:
    """Return whether some output has no input among the items."""
    inputs = [each for each in items if each.content is Content.INPUT]
    outputs = {each.stem for each in items if each.content is Content.OUTPUT}
    return not any(each.is_loose for each in inputs) and bool(outputs - {i.stem for i in inputs})


# Flattening


def _flatten(attached: Sequence[tuple[str, bytes]], seen: Counter[str]) -> list[Item]:
    """Return the files, with zips and bundles opened. A repeated or `seen` name is numbered."""
    items: list[Item] = []
    has_one_zip = sum(archive.is_zip(data) for _, data in attached) == 1
    times_given = Counter(given for given, _ in attached)
    for given, data in attached:
        seen[given] += 1
        shown = given if seen[given] == times_given[given] == 1 else f"{given} ({seen[given]})"
        if archive.is_zip(data):
            items += _zip_items(shown, data, prefix="" if has_one_zip else f"{shown}/")
        else:
            (named,) = read_names([given])
            loose = replace(named, path=shown, data=data, place=(), is_loose=True)
            items += _bundle_items(loose) or [replace(loose, content=_loose_content(loose))]
    return items


def _zip_items(shown: str, data: bytes, prefix: str) -> list[Item]:
    """Return a zip's files, or one item that holds the error if it cannot be opened."""
    try:
        inside = _folder_items(archive.unpack(data) or {"/": b""})
    except InputError as error:
        return [Item(shown, error.message, Content.UNOPENED)]
    items = [replace(each, path=prefix + each.path, place=(shown, *each.place)) for each in inside]
    doubt = archive.doubt_about_names(data)
    return [*items, Item(shown, doubt, Content.NOTE)] if doubt else items


def _folder_items(files: archive.Files) -> Iterator[Item]:
    for named in read_names(files):
        item = replace(named, data=files[named.path])
        if bundled := _bundle_items(item):
            yield from bundled
        elif item.content is Content.OTHER:
            yield named  # Without its data, which may be a film.
        elif item.content is Content.UNOPENED:
            yield replace(item, data=item.error or Message("text-archive"))
        elif item.content is Content.UNCLEAR and looks_like_case(item.text):
            yield replace(item, content=Content.INPUT)
        elif item.path.endswith(".in.txt") and contents.looks_like_output(item.text):
            yield replace(item, content=Content.OUTPUT)  # From a loop that writes to `$f.txt`.
        else:
            yield item


def _bundle_items(file: Item) -> list[Item]:
    """Return the outputs under a file's `== NAME.in` headings, as if the file were their folder."""
    runs = contents.unbundle(file.data) if isinstance(file.data, bytes) else []
    items = []
    for number, run in enumerate(runs, 1):
        mark = f" ({number})" if runs[1:] else ""
        place = (*file.place, file.file_name + mark)
        for each in read_names(run):
            path = f"{file.path}{mark}/{each.path}"
            items.append(Item(path, run[each.path], Content.OUTPUT, place, each.stem, False))
    return items


# Classifying


def _classify(files: Sequence[Item], text: str, supplied: Sequence[Item] = ()) -> list[Item]:
    """Classify the files again in the light of the inputs, and add the pieces of the text."""
    text = contents.strip_spoilers(text)
    pieces = _text_pieces(text)
    inputs = [each for each in (*supplied, *files, *pieces) if each.content is Content.INPUT]
    names = {name for each in inputs for name in case_keys(each)}
    items = []
    for item in files:
        if item.is_loose:
            content = _reclassify_loose(item, has_input=bool(inputs))
        else:
            content = _reclassify_in_folder(item, is_named_for_one=case_key(item) in names)
        items.append(item if content is item.content else replace(item, content=content))
    items += _typed_items(pieces, text, items, has_input=bool(inputs))
    return [_with_place(item, inputs, items) for item in items]


def _loose_content(item: Item) -> Content:
    """Classify a file that came by itself: by its content, or failing that by its name."""
    content = Content.PICTURE if is_picture(item.raw) else _content_of(item.text)
    is_input = content is Content.UNCLEAR and item.path.lower().endswith(".in")
    return Content.INPUT if is_input else content


def _content_of(text: str) -> Content:
    if contents.looks_like_source(text):
        return Content.SOURCE
    if contents.looks_like_output(text):
        return Content.OUTPUT
    if looks_like_case(text):
        return Content.INPUT
    if len(text) <= _MAX_OBVIOUS_GRID_LENGTH and _is_obvious_grid(text):
        return Content.GRID
    return Content.INPUT if contents.looks_cut_short(text) else Content.UNCLEAR


def _reclassify_loose(item: Item, *, has_input: bool) -> Content:
    """Return what a loose item is, now that it is known whether an input came too."""
    if item.content is Content.OUTPUT and not has_input and _is_small_grid(item.text):
        return Content.GRID
    if item.content is Content.UNCLEAR and has_input and (item.text or not item.data):
        is_brief = len(item.text.split()) <= _MAX_BRIEF_OUTPUT_WORDS
        is_named = item.named_as is Content.OUTPUT
        if is_named or is_brief or contents.output_in(item.text) is not None:
            return Content.OUTPUT
    return item.content


def _reclassify_in_folder(item: Item, *, is_named_for_one: bool) -> Content:
    """Return what a file in a folder is, given whether its name matches an input's."""
    if item.content not in (Content.OUTPUT, Content.UNCLEAR):
        return item.content
    if is_named_for_one:
        return Content.OUTPUT
    if item.content is Content.UNCLEAR:
        # A damaged case must be refused, and not passed over as somebody's notes.
        is_case = item.stem.isdigit() or _LINE_OF_NUMBERS.search(item.text)
        return Content.INPUT if is_case else Content.OTHER
    if item.file_name == "a.out":  # More likely a compiled program.
        return Content.OTHER
    return Content.INPUT if looks_like_case(item.text) else Content.OUTPUT  # with-output.txt


def _text_pieces(text: str) -> list[Item]:
    """Return each code block if one of several is an input or source, or else all the text."""
    blocks = contents.blocks(text)
    pieces = [Item("", block, _content_of(block)) for block in blocks if len(blocks) > 1]
    if any(each.content in (Content.INPUT, Content.SOURCE) for each in pieces):
        return pieces
    return [Item("", text, _content_of(text))] if text.strip() else []


def _typed_items(
    pieces: list[Item], text: str, files: list[Item], *, has_input: bool
) -> Iterator[Item]:
    """Yield the pieces of text that matter: not talk, nor numbers beside a file of outputs."""
    wants_output = has_input and not any(each.content is Content.OUTPUT for each in files)
    for piece in pieces:
        typed = f"```\n{piece.text}\n```" if len(pieces) > 1 else text
        if piece.content is Content.INPUT:
            yield piece
        elif piece.content is Content.SOURCE:
            yield replace(piece, data=typed)
        elif piece.content is Content.GRID:
            yield from [] if files else [piece]
        elif wants_output and (output := contents.output_in(typed)) is not None:
            yield Item("", output, Content.OUTPUT)
        elif piece.content is Content.OUTPUT and not has_input:
            yield replace(piece, content=_reclassify_loose(piece, has_input=False))
        elif cells_in(text):
            yield replace(piece, content=Content.CELLS)
        elif not files and len(pieces) == 1 and any(map(str.isdigit, text)):
            yield replace(piece, content=Content.UNCLEAR)


def _with_place(item: Item, inputs: Sequence[Item], items: Sequence[Item]) -> Item:
    """Place loose outputs together, as one learner's, or apart if all are for one input."""
    if not (item.is_loose and item.content is Content.OUTPUT):
        return item
    if len(inputs) == 1 and sum(each.content is Content.OUTPUT for each in items) > 1:
        return replace(item, place=(item.path,))
    return item if any(each.is_loose for each in inputs) else replace(item, place=("message",))


def _is_obvious_grid(text: str) -> bool:
    """Return whether it is a grid that lacks some clues, or is too large to be an output."""
    with suppress(InputError):
        rows = grid.parse(text).rows
        is_large = min(len(rows), len(rows[0])) >= _MIN_OBVIOUS_GRID_SIDE
        return is_large or (len(rows) > 1 and "." in "".join(rows))
    return False


def _is_small_grid(text: str) -> bool:
    """Return whether text such as `11/11`, which may be an output, is a solvable grid."""
    with suppress(InputError):
        puzzle = grid.parse(text)
        return len(puzzle.rows[0]) == 2 and bool(grid.solve(puzzle).solutions)
    return False
