"""Discord's components as plain data, which a worker can build and which costs little to send."""

import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any
from unicodedata import east_asian_width

from bot.ui.translator import Translator, plain
from core.text import visible

Component = dict[str, Any]

EMOJI_BUDGET = 150
"""Clients hide emoji past about 199 a message, and formatting shares that allowance."""
PHONE_COLUMNS = 10
MAX_OPTIONS, MAX_OPTION_LABEL = 25, 100
MAX_INPUT_TEXT = 4000
MAX_TEXT = 4000
MAX_URL = 512
MAX_MODAL_PARTS = 5
TEXT_CHANNELS, VOICE_AND_FORUM_CHANNELS = (0, 5), (2, 15)

# Discord's numbers for the types of component.
_ROW, _BUTTON, _SELECT, _TEXT_INPUT, _ROLE_SELECT, _CHANNEL_SELECT = 1, 2, 3, 4, 6, 8
_ONE_LINE, _PARAGRAPH = 1, 2
_TEXT, _GALLERY, _FILE, _SEPARATOR, _CONTAINER, _LABEL, _FILE_UPLOAD = 10, 12, 13, 14, 17, 18, 19
_LINK_STYLE = 5
_LONGEST_NAME, _CARD_WIDTH = 32, 226
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")  # Any ASCII punctuation: `*`, `<`, or the `:` of a link.


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


class Accent(IntEnum):
    NEUTRAL = 0x5865F2
    GOOD = 0x3BA55D
    WARNING = 0xF0B232
    BAD = 0xDA373C


class Audience(IntEnum):
    EVERYONE = 0
    ASKER_IF_POSSIBLE = 1
    """It tells no more than the request did, so it may be shown under a public message."""
    ASKER = 2


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    picture_text: str | None = None
    """Alt text. A file that has it is shown as a picture."""
    is_spoiler: bool = False

    @classmethod
    def for_reading(cls, name: str, text: str) -> "File":
        """Without a byte-order mark, Discord's preview and Excel may guess another charset."""
        return cls(name, text.encode("utf-8-sig"))


Part = str | File | Component | None


@dataclass(frozen=True)
class Screen:
    components: list[Component]
    files: list[File] = field(default_factory=list)
    pings: tuple[int, ...] = ()
    audience: Audience = Audience.EVERYONE
    """Who may see it if it was asked for in public."""


@dataclass(frozen=True)
class Modal:
    title: str
    custom_id: str
    components: list[Component]


def screen(*parts: Part, accent: Accent | None = Accent.NEUTRAL) -> Screen:
    """Neighbouring texts become one component, and empty parts are left out.

    In a card, a row of buttons that a phone would wrap is split. With no accent there is no card,
    and rows stay as they are.
    """
    children: list[Component] = []
    for part in filter(None, parts):
        if isinstance(part, File):
            children.append(_attachment(part))
        elif not isinstance(part, str):
            is_split = accent and part["type"] == _ROW and len(part["components"]) > 1
            children += filter(None, rows(*part["components"]) if is_split else [part])
        elif children and "content" in children[-1]:
            children[-1]["content"] += f"\n{part}"
        else:
            children.append(text(part))
    if accent:
        children = [{"type": _CONTAINER, "accent_color": int(accent), "components": children}]
    return Screen(children, [part for part in parts if isinstance(part, File)])


def notice(message: str, pings: tuple[int, ...] = ()) -> Screen:
    return Screen([text(message)], pings=pings)


def private(shown: Screen) -> Screen:
    return replace(shown, audience=Audience.ASKER)


def refusal(message: str, *controls: Component | None) -> Screen:
    shown = screen(message, row(*controls), accent=Accent.BAD)
    return replace(shown, audience=Audience.ASKER_IF_POSSIBLE)


def as_spoiler(shown: Screen) -> Screen:
    """Hide a screen's pictures until they are tapped, or its whole card if it has none."""
    components = deepcopy(shown.components)
    pictures = [item for each in _walk(components) for item in each.get("items", ())]
    for each in pictures or (card for card in components if card["type"] == _CONTAINER):
        each["spoiler"] = True
    return replace(shown, components=components)


def confirmation(tr: Translator, label: str, custom_id: str, *question: Part) -> Screen:
    answers = row(button(label, custom_id, Style.DANGER), cancel(tr))
    return screen(*question, answers, accent=Accent.WARNING)


def cancel(tr: Translator) -> Component:
    return button(tr("bot-button-cancel"), "cancel")


def custom_id(route: str, *arguments: object) -> str:
    """Messages outlive releases, so a route keeps its name and arguments."""
    return ":".join([route, *map(str, arguments)])


def text(content: str) -> Component:
    return {"type": _TEXT, "content": content}


def button(
    label: str, custom_id: str, style: Style = Style.PLAIN, *, enabled: bool = True
) -> Component:
    made: Component = {"type": _BUTTON, "style": int(style), "label": label, "custom_id": custom_id}
    if not enabled:
        made["disabled"] = True
    return made


def link(label: str, url: str) -> Component:
    return {"type": _BUTTON, "style": _LINK_STYLE, "label": label, "url": url}


def divider() -> Component:
    return {"type": _SEPARATOR}


def row(*controls: Component | None) -> Component | None:
    present = [control for control in controls if control]
    return {"type": _ROW, "components": present} if present else None


def rows(*buttons: Component | None) -> list[Component | None]:
    """As many in each row as fit in a card on a phone 360 px wide."""
    packed: list[list[Component]] = [[]]
    for each in filter(None, buttons):
        if packed[-1] and sum(map(_width, [*packed[-1], each])) > _CARD_WIDTH:
            packed.append([])
        packed[-1].append(each)
    return [row(*each) for each in packed]


def _width(button: Component) -> int:
    """In pixels, with the gap after it. A link has an icon."""
    letters = (14 if east_asian_width(char) in "WFA" else 7 for char in button["label"])
    return 33 + sum(letters) + 24 * ("url" in button)


def pager(route: str, key: object, page: int, pages: int) -> Component | None:
    """First, previous, next and last. The final argument only keeps the IDs distinct."""
    targets = {"⏮": 1, "◀": page - 1, "▶": page + 1, "⏭": pages}
    return row(
        *(
            button(
                label,
                custom_id(route, key, target, slot),
                Style.PRIMARY if label == "▶" else Style.PLAIN,
                enabled=target != page and 1 <= target <= pages,
            )
            for slot, (label, target) in enumerate(targets.items())
        )
    )


def select(
    custom_id: str,
    placeholder: str,
    options: Mapping[str, str],
    *,
    most: int = 1,
    selected: Collection[str] = (),
) -> Component | None:
    """A menu in a row of its own. `options` maps each value to its label."""
    if not options:
        return None
    listed = [
        {"label": label, "value": value} | ({"default": True} if value in selected else {})
        for value, label in options.items()
    ]
    menu = {"type": _SELECT, "custom_id": custom_id, "placeholder": placeholder, "options": listed}
    identity = _menu_id(custom_id, listed)
    return row(menu | {"id": identity, "min_values": 1, "max_values": min(most, len(listed))})


def with_new_menu(shown: Screen, custom_id: str, occasion: object) -> Screen:
    """The same screen, on which that menu has lost the reader's pick."""
    components = deepcopy(shown.components)
    for each in _walk(components):
        if each.get("custom_id") == custom_id:
            each["id"] = _menu_id(custom_id, occasion)
    return replace(shown, components=components)


def rerouted(shown: Screen, route: str) -> Screen:
    """The same to look at, but every control leads to this route and nobody is pinged."""
    components = deepcopy(shown.components)
    for number, each in enumerate(_walk(components)):
        if "custom_id" in each:
            each["custom_id"] = custom_id(route, number)
    return Screen(components, shown.files)


def without_files(shown: Screen) -> Screen:
    def kept(components: list[Component]) -> list[Component]:
        return [
            each | {"components": kept(each["components"])} if "components" in each else each
            for each in components
            if each["type"] not in (_FILE, _GALLERY)
        ]

    return replace(shown, components=kept(shown.components), files=[])


def channel_select(
    custom_id: str,
    placeholder: str,
    selected: Sequence[int],
    most: int,
    types: Sequence[int] = TEXT_CHANNELS,
) -> Component | None:
    return row(
        {
            "type": _CHANNEL_SELECT,
            "custom_id": custom_id,
            "placeholder": placeholder,
            "channel_types": list(types),
            "min_values": 0,
            "max_values": most,
            **_default_values("channel", selected),
        }
    )


def role_select(custom_id: str, placeholder: str, selected: int | None) -> Component | None:
    menu = {"type": _ROLE_SELECT, "custom_id": custom_id, "placeholder": placeholder}
    return row(menu | _default_values("role", [selected] if selected else []))


def _default_values(kind: str, ids: Sequence[int]) -> Component:
    """Discord wants the key left out, rather than an empty list."""
    return {"default_values": [{"id": str(each), "type": kind} for each in ids]} if ids else {}


def text_input(
    custom_id: str,
    label: str,
    description: str,
    *,
    value: str = "",
    example: str = "",
    required: bool = True,
    multiline: bool = True,
) -> Component:
    """A text field of a form."""
    entry = {
        "type": _TEXT_INPUT,
        "custom_id": custom_id,
        "style": _PARAGRAPH if multiline else _ONE_LINE,
        "required": required,
    }
    entry |= {key: given for key, given in (("value", value), ("placeholder", example)) if given}
    return {"type": _LABEL, "label": label, "description": description, "component": entry}


def file_upload(custom_id: str, label: str, description: str) -> Component:
    """An optional upload in a form."""
    entry = {"type": _FILE_UPLOAD, "custom_id": custom_id, "required": False, "min_values": 0}
    return {"type": _LABEL, "label": label, "description": description, "component": entry}


def text_inputs(modal: Modal) -> list[Component]:
    return [each for each in _walk(modal.components) if each["type"] == _TEXT_INPUT]


def heading(title: str) -> str:
    return f"### {title}"


def small(line: str) -> str:
    return f"-# {line}"


def code(content: str) -> str:
    return f"```\n{content.rstrip()}\n```"


def mention(person: int) -> str:
    """Shows the person's name without our storing or escaping it. It pings only if asked to."""
    return f"<@{person}>"


def name(person: int, written: str) -> str:
    """Their name, in which nothing is markup. If it is not known, a mention."""
    return _MARKUP.sub(r"\\\g<0>", plain(visible(written), _LONGEST_NAME)) or mention(person)


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def letters(columns: Iterable[int]) -> str:
    """Column heads. The zero-width space stops two letters from fusing into a flag."""
    return "\u200b".join(chr(ord("🇦") + column - 1) for column in columns)


def keycap(digit: int) -> str:
    return f"{digit}\ufe0f\u20e3"


def labelled(rows: Mapping[int, str], columns: Iterable[int]) -> str:
    """Rows of emoji with their numbers beside them and column letters above."""
    lines = [f"`{number:>2}` {cells}" for number, cells in rows.items()]
    return "\n".join([f"` #` {letters(columns)}", *lines])


def _menu_id(*what: object) -> int:
    """A client keeps the last pick ticked for as long as a menu keeps its ID."""
    return zlib.crc32(repr(what).encode()) >> 2 | 1 << 30


def _walk(components: Iterable[Component]) -> Iterator[Component]:
    for each in components:
        yield each
        yield from _walk([each["component"]] if "component" in each else each.get("components", ()))


def _attachment(file: File) -> Component:
    media = {"url": f"attachment://{file.name}"}
    if file.picture_text is None:
        return {"type": _FILE, "file": media}
    item = {"media": media, "description": file.picture_text, "spoiler": file.is_spoiler}
    return {"type": _GALLERY, "items": [item]}
