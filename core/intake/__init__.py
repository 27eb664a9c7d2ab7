"""The one way in, for Discord and the terminal alike: flatten, then classify.

What comes out is a list of items, and each feature takes those of its own kinds.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.archive import Files
from core.intake.classifying import classify
from core.intake.flattening import flatten, in_folder
from core.items import Content, Item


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
