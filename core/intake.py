"""The one way in, for Discord and the terminal alike: flatten, then classify.

What comes out is a list of items, and each feature takes those of its own kinds.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from core import archive, grid
from core.archive import Files
from core.contest import contents
from core.contest.files import looks_like_case
from core.contest.pairing import Name, Role, names_of, read_names, sought_by
from core.errors import InputError, Message
from core.grid.corrections import cells_in
from core.items import Content, Item
from core.text import is_picture

# Attachments, zips and folders as one list of files. A zip is a folder, and so is a bundle.


class File(NamedTuple):
    name: Name
    read: Callable[[], bytes | Message]
    """Most files in a learner's folder are known by name, and need never be read."""
    is_loose: bool = False


def flatten(attached: Sequence[tuple[str, bytes]], seen: Counter[str]) -> list[File]:
    """A name that is repeated, or was `seen` before, is given a number, to tell them apart."""
    files: list[File] = []
    has_one_zip = sum(archive.is_zip(data) for _, data in attached) == 1
    times_given = Counter(given for given, _ in attached)
    for given, data in attached:
        seen[given] += 1
        shown = given if seen[given] == times_given[given] == 1 else f"{given} ({seen[given]})"
        if archive.is_zip(data):
            files += _in_zip(shown, data, prefix="" if has_one_zip else f"{shown}/")
        elif bundled := contents.unbundle(data):
            files += _inside(shown, in_folder(bundled), prefix="")
        else:
            (name,) = read_names([given.removeprefix("SPOILER_")])
            files.append(File(name._replace(path=shown, place=()), partial(bytes, data), True))
    return files


def in_folder(files: Files) -> list[File]:
    readers = {path: partial(files.__getitem__, path) for path in files}
    for path in [each for each in readers if f"/{each}".endswith(f"/{contents.NAME}")]:
        if isinstance(data := files[path], bytes) and (bundled := contents.unbundle(data)):
            del readers[path]
            folder = path.removesuffix(".txt")
            readers |= {f"{folder}/{name}": partial(bytes, bundled[name]) for name in bundled}
    return [File(name, readers[name.path]) for name in read_names(readers)]


def _in_zip(shown: str, data: bytes, prefix: str) -> Iterator[File]:
    try:
        inside = in_folder(archive.unpack(data))
    except InputError as error:
        message = error.message
        yield File(Name.of_archive(shown, ()), lambda: message, True)
        return
    yield from _inside(shown, inside or in_folder({"/": b""}), prefix)


def _inside(shown: str, files: list[File], prefix: str) -> Iterator[File]:
    for name, read, _ in files:
        yield File(name._replace(path=prefix + name.path, place=(shown, *name.place)), read)


# What each file and each piece of text is.
#
# In a folder, names were chosen for a purpose, so they are believed first. A loose file's name is
# often made up, like Discord's `message.txt`, so its content is.

_NARROWEST_PLAIN_GRID = 3
_LONGEST_PLAIN_GRID = 50_000
_FEW_WORDS = 3
_LINE_OF_NUMBERS = re.compile(r"(?m)^[ \t]*\d[\d \t,]*\r?$")  # 2 3 2
_NEED_NO_READING = {Role.SOURCE: Content.SOURCE, Role.OTHER: Content.OTHER}


def classify(files: Sequence[File], text: str, supplied: Sequence[Item] = ()) -> list[Item]:
    """First by itself, and then, where that leaves doubt, by the inputs that there are."""
    text = contents.unspoiled(text)
    items, pieces = [_by_itself(file) for file in files], _pieces(text)
    inputs = [each for each in (*supplied, *items, *pieces) if each.content is Content.INPUT]
    names = {name for each in inputs for name in names_of(each)}
    items = [
        replace(item, content=_loose_among(item, file.name.role, has_input=bool(inputs)))
        if item.is_loose
        else replace(item, content=_filed_among(item, is_named_for_one=sought_by(item) in names))
        for item, file in zip(items, files, strict=True)
    ]
    items += _typed(pieces, text, items, has_input=bool(inputs))
    return [_placed(item, inputs, items) for item in items]


def _by_itself(file: File) -> Item:
    (path, role, place, stem), read, is_loose = file
    if not is_loose and role in _NEED_NO_READING:
        return Item(path, b"", _NEED_NO_READING[role], place, stem, is_loose)
    item = Item(path, data := read(), Content.UNCLEAR, place, stem, is_loose)
    if role is Role.ARCHIVE and not (is_loose and isinstance(data, bytes)):
        why = data if isinstance(data, Message) else Message("text-archive")
        return replace(item, data=why, content=Content.UNOPENED)
    if is_loose:
        content = Content.PICTURE if is_picture(item.raw) else _content_of(item.text)
        is_input = content is Content.UNCLEAR and path.lower().endswith(".in")
    else:
        content = Content.OUTPUT if role is Role.OUTPUT else Content.UNCLEAR
        is_input = role is Role.INPUT or (role is Role.UNMARKED and looks_like_case(item.text))
    return replace(item, content=Content.INPUT if is_input else content)


def _content_of(text: str) -> Content:
    if contents.looks_like_source(text):
        return Content.SOURCE
    if contents.looks_like_output(text):
        return Content.OUTPUT
    if looks_like_case(text):
        return Content.INPUT
    if len(text) <= _LONGEST_PLAIN_GRID and _is_plainly_grid(text):
        return Content.GRID
    return Content.INPUT if contents.looks_cut_short(text) else Content.UNCLEAR


def _loose_among(item: Item, role: Role, *, has_input: bool) -> Content:
    if item.content is Content.OUTPUT and not has_input and _is_small_grid(item.text):
        return Content.GRID
    if item.content is Content.UNCLEAR and has_input and (item.text or not item.data):
        is_brief = len(item.text.split()) <= _FEW_WORDS
        if role is Role.OUTPUT or is_brief or contents.output_in(item.text) is not None:
            return Content.OUTPUT
    return item.content


def _filed_among(item: Item, *, is_named_for_one: bool) -> Content:
    if item.content not in (Content.OUTPUT, Content.UNCLEAR):
        return item.content
    if is_named_for_one:
        return Content.OUTPUT
    if item.content is Content.UNCLEAR:
        # A damaged case must be refused, and not passed over as somebody's notes.
        is_case = item.stem.isdigit() or _LINE_OF_NUMBERS.search(item.text)
        return Content.INPUT if is_case else Content.OTHER
    if item.path.rpartition("/")[2] == "a.out":  # More likely a compiled program.
        return Content.OTHER
    return Content.INPUT if looks_like_case(item.text) else Content.OUTPUT  # with-output.txt


def _pieces(text: str) -> list[Item]:
    """The code blocks if there are several and one is an input or source, or else all the text."""
    blocks = contents.blocks(text)
    pieces = [Item("", block, _content_of(block)) for block in blocks if len(blocks) > 1]
    if any(each.content in (Content.INPUT, Content.SOURCE) for each in pieces):
        return pieces
    return [Item("", text, _content_of(text))] if text.strip() else []


def _typed(pieces: list[Item], text: str, files: list[Item], *, has_input: bool) -> Iterator[Item]:
    """Talk is left out. Beside a file of outputs, so are numbers in the text."""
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
            yield replace(piece, content=_loose_among(piece, Role.UNMARKED, has_input=False))
        elif cells_in(text):
            yield replace(piece, content=Content.CELLS)
        elif not files and len(pieces) == 1 and any(map(str.isdigit, text)):
            yield replace(piece, content=Content.UNCLEAR)


def _placed(item: Item, inputs: Sequence[Item], items: Sequence[Item]) -> Item:
    """Loose outputs are one learner's. But several for a single input are several programs'."""
    if not (item.is_loose and item.content is Content.OUTPUT):
        return item
    if len(inputs) == 1 and sum(each.content is Content.OUTPUT for each in items) > 1:
        return replace(item, place=(item.path,))
    return item if any(each.is_loose for each in inputs) else replace(item, place=("message",))


def _is_plainly_grid(text: str) -> bool:
    """It has cells without a clue, or is too wide and tall to be anybody's counts."""
    with suppress(InputError):
        rows = grid.parse(text).rows
        is_large = min(len(rows), len(rows[0])) >= _NARROWEST_PLAIN_GRID
        return is_large or (len(rows) > 1 and "." in "".join(rows))
    return False


def _is_small_grid(text: str) -> bool:
    """`11/11` reads both ways. With no input in sight, it is a grid if it has a solution."""
    with suppress(InputError):
        puzzle = grid.parse(text)
        return len(puzzle.rows[0]) == 2 and bool(grid.solve(puzzle).solutions)
    return False


# The one way in, for Discord and the terminal alike: flatten, then classify.


class Sent(NamedTuple):
    """A message or a form."""

    files: Sequence[tuple[str, bytes]] = ()
    text: str = ""


_NOTHING = Sent()


def take_in(sent: Sent, earlier: Sent = _NOTHING, *, only_supplies: bool = True) -> list[Item]:
    """`earlier` is the message replied to. It supplies the inputs that outputs lack.

    Unless it only supplies, it is also what a reply of mere talk is about.
    """
    names = Counter[str]()
    context = classify(flatten(earlier.files, names), earlier.text)
    supplied = [each for each in context if each.content is Content.INPUT]
    items = classify(flatten(sent.files, names), sent.text, supplied)
    if _lacks_inputs(items):
        return supplied + items
    is_talk = not sent.files and {each.content for each in items} <= {
        Content.UNCLEAR,
        Content.CELLS,
    }
    if is_talk and context and not only_supplies:
        return context + [each for each in items if each.content is Content.CELLS]
    return items


def take_in_beside(sent: Sent, inputs: Sequence[Item]) -> list[Item]:
    """Only what was sent, though the names of these inputs help to tell its outputs."""
    return classify(flatten(sent.files, Counter()), sent.text, inputs)


def take_in_folder(files: Files) -> list[Item]:
    return classify(in_folder(files), "")


def _lacks_inputs(items: Sequence[Item]) -> bool:
    inputs = [each for each in items if each.content is Content.INPUT]
    outputs = {each.stem for each in items if each.content is Content.OUTPUT}
    return not any(each.is_loose for each in inputs) and bool(outputs - {i.stem for i in inputs})
