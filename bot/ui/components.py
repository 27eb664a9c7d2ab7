"""Build screens and modals as plain data, which a worker can pickle and Discord takes as it is."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Required
from unicodedata import east_asian_width

from typing_extensions import TypedDict  # Before Python 3.12, pydantic refuses the one in `typing`.

from bot.ui.translator import Translator, plain
from core.text import visible

PHONE_COLUMNS = 10
"""How many emoji fit across a phone."""
MAX_OPTIONS, MAX_OPTION_LABEL = 25, 100
MAX_INPUT_TEXT = 4000
MAX_TEXT = 4000
MAX_URL = 512
MAX_MODAL_PARTS = 5

_TEXT_CHANNELS, _VOICE_AND_FORUM_CHANNELS = [0, 5], [2, 15]
_ONE_LINE_STYLE, _PARAGRAPH_STYLE, _LINK_STYLE = 1, 2, 5
_MAX_NAME_LENGTH = 32
_FIRST_OWN_ID = 1 << 30  # Discord numbers the other components from 1.
_CONTAINER_PIXELS = 226
"""The room for buttons across a container, on a phone 360 px wide."""
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")  # Any ASCII punctuation: `*`, `<`, or the `:` of a link.


class ComponentType(IntEnum):
    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    ROLE_SELECT = 6
    CHANNEL_SELECT = 8
    TEXT = 10
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18
    FILE_UPLOAD = 19


class Component(TypedDict, total=False):
    """Discord's JSON for any component. When one is stored, pydantic drops keys not listed here."""

    type: Required[ComponentType]
    id: int
    custom_id: str
    components: list["Component"]
    component: "Component"
    content: str
    label: str
    emoji: dict[str, str]
    description: str
    placeholder: str
    value: str
    url: str
    style: int
    accent_color: int
    disabled: bool
    required: bool
    spoiler: bool
    min_values: int
    max_values: int
    options: list[dict[str, str | bool]]
    default_values: list[dict[str, str]]
    channel_types: list[int]
    items: list[dict[str, object]]
    file: dict[str, str]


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
    """Who may see a screen that was asked for in public."""

    EVERYONE = 0
    ASKER_IF_POSSIBLE = 1
    """Private, unless the request was a public message: it reveals no more than that did."""
    ASKER = 2


@dataclass(frozen=True)
class File:
    """A file to attach. With `picture_text`, its alt text, it is shown as a picture."""

    name: str
    data: bytes
    picture_text: str | None = None
    is_spoiler: bool = False

    @classmethod
    def for_reading(cls, name: str, text: str) -> "File":
        """Make a text file with a byte-order mark, so that Discord and Excel read it as UTF-8."""
        return cls(name, text.encode("utf-8-sig"))


Part = str | File | Component | None


@dataclass(frozen=True)
class Screen:
    """Everything that one message shows."""

    components: list[Component]
    files: list[File] = field(default_factory=list)
    pings: tuple[int, ...] = ()
    audience: Audience = Audience.EVERYONE


@dataclass(frozen=True)
class Modal:
    title: str
    custom_id: str
    components: list[Component]


# Screens


def screen(*parts: Part, accent: Accent | None = Accent.NEUTRAL) -> Screen:
    """Stack the parts into a screen, joining neighbouring texts and leaving out empty parts.

    With an accent they go in a container, where a row of buttons that a phone would wrap is split.
    """
    children: list[Component] = []
    for part in filter(None, parts):
        if isinstance(part, File):
            children.append(_attachment(part))
        elif isinstance(part, str):
            if children and children[-1]["type"] == ComponentType.TEXT:
                children[-1]["content"] += f"\n{part}"
            else:
                children.append(text(part))
        elif accent and part["type"] == ComponentType.ROW and len(part["components"]) > 1:
            children += _split_row(part["components"])
        else:
            children.append(part)
    if accent:
        container = Component(type=ComponentType.CONTAINER, accent_color=int(accent))
        children = [container | {"components": children}]
    return Screen(children, [part for part in parts if isinstance(part, File)])


def notice(message: str, pings: tuple[int, ...] = ()) -> Screen:
    """Make a screen of bare text, with no container."""
    return Screen([text(message)], pings=pings)


def refusal(message: str, *controls: Component | None) -> Screen:
    """Make an error screen, which is private where it can be."""
    refused = screen(message, row(*controls), accent=Accent.BAD)
    return replace(refused, audience=Audience.ASKER_IF_POSSIBLE)


def confirmation(tr: Translator, label: str, custom_id: str, *question: Part) -> Screen:
    """Ask a question, with a red button to go ahead and another to cancel."""
    answers = row(button(label, custom_id, style=Style.DANGER), cancel(tr))
    return screen(*question, answers, accent=Accent.WARNING)


def private(original: Screen) -> Screen:
    """Copy a screen, marked for the asker's eyes only."""
    return replace(original, audience=Audience.ASKER)


def as_spoiler(original: Screen) -> Screen:
    """Copy a screen with its pictures hidden until tapped, or its container if it has none."""
    copy = deepcopy(original)
    pictures = [item for each in walk(copy.components) for item in each.get("items", ())]
    containers = [each for each in copy.components if each["type"] == ComponentType.CONTAINER]
    for hidden in pictures or containers:
        hidden["spoiler"] = True
    return copy


def with_menu_cleared(original: Screen, custom_id: str, nonce: int) -> Screen:
    """Copy a screen, giving one select menu a new ID so that clients clear what was picked."""
    components = deepcopy(original.components)
    for each in walk(components):
        if each.get("custom_id") == custom_id:
            each["id"] = nonce % _FIRST_OWN_ID + _FIRST_OWN_ID
    return replace(original, components=components)


def rerouted(original: Screen, route: str) -> Screen:
    """Copy a screen so that every control leads to this route and nobody is pinged."""
    components = deepcopy(original.components)
    for number, each in enumerate(walk(components)):
        if "custom_id" in each:
            each["custom_id"] = custom_id(route, number)
    return Screen(components, original.files)


def without_files(original: Screen) -> Screen:
    attachments = ComponentType.FILE, ComponentType.GALLERY
    components = deepcopy(original.components)
    for children in [components, *(each.get("components", []) for each in components)]:
        children[:] = [each for each in children if each["type"] not in attachments]
    return replace(original, components=components, files=[])


# Components of a message


def custom_id(route: str, *arguments: object) -> str:
    """Join a route and the arguments for its handler into a control's ID."""
    return ":".join([route, *map(str, arguments)])


def text(content: str) -> Component:
    return {"type": ComponentType.TEXT, "content": content}


def divider() -> Component:
    return {"type": ComponentType.SEPARATOR}


def button(
    label: str, route: str, *arguments: object, style: Style = Style.PLAIN, enabled: bool = True
) -> Component:
    """Make a button that calls the route's handler with these arguments."""
    made = Component(type=ComponentType.BUTTON, style=int(style), label=label)
    made["custom_id"] = custom_id(route, *arguments)
    return made if enabled else made | {"disabled": True}


def with_emoji(plain_button: Component, emoji: str) -> Component:
    """Put an emoji before a button's label. A server's own is wider, and replaces the label."""
    if own := re.fullmatch(r"<a?:(?P<name>\w+):(?P<id>\d+)>", emoji):
        return plain_button | {"emoji": own.groupdict(), "label": "\u200b"}
    return plain_button | {"label": emoji + plain_button["label"]}


def link(label: str, url: str) -> Component:
    return {"type": ComponentType.BUTTON, "style": _LINK_STYLE, "label": label, "url": url}


def cancel(tr: Translator) -> Component:
    return button(tr("bot-button-cancel"), "cancel")


def row(*controls: Component | None) -> Component | None:
    """Put the controls that are not None in an action row. Return None if there are none."""
    present = [control for control in controls if control]
    return {"type": ComponentType.ROW, "components": present} if present else None


def _split_row(buttons: Iterable[Component]) -> list[Component]:
    """Pack buttons into as many rows as they need in a container on a phone."""
    packed: list[list[Component]] = [[]]
    for each in buttons:
        if packed[-1] and sum(map(_width, [*packed[-1], each])) > _CONTAINER_PIXELS:
            packed.append([])
        packed[-1].append(each)
    return [{"type": ComponentType.ROW, "components": each} for each in packed]


def pager(route: str, key: object, page: int, pages: int) -> Component | None:
    """Make a row of buttons for the first, previous, next and last page."""
    targets = {"⏮": 1, "◀": page - 1, "▶": page + 1, "⏭": pages}
    buttons = []
    for slot, (label, to) in enumerate(targets.items()):  # The slot only keeps the IDs distinct.
        style = Style.PRIMARY if label == "▶" else Style.PLAIN
        exists = to != page and 1 <= to <= pages
        buttons.append(button(label, route, key, to, slot, style=style, enabled=exists))
    return row(*buttons)


def select(
    custom_id: str,
    placeholder: str,
    options: Mapping[str, str],
    *,
    max_values: int = 1,
    selected: Collection[str] = (),
) -> Component | None:
    """Make a row with a select menu, if there are options. They map each value to its label."""
    listed: list[dict[str, str | bool]] = [
        {"label": label, "value": value, **({"default": True} if value in selected else {})}
        for value, label in options.items()
    ]
    menu = _menu(ComponentType.STRING_SELECT, custom_id, placeholder)
    menu |= {"options": listed, "min_values": 1, "max_values": min(max_values, len(listed))}
    return row(menu) if listed else None


def channel_select(
    custom_id: str, placeholder: str, selected: Sequence[int], most: int, *, any_kind: bool = False
) -> Component | None:
    """Make a menu of text channels. With `any_kind`, it has voice and forum channels too."""
    menu = _menu(ComponentType.CHANNEL_SELECT, custom_id, placeholder, selected)
    types = _TEXT_CHANNELS + _VOICE_AND_FORUM_CHANNELS if any_kind else _TEXT_CHANNELS
    return row(menu | {"channel_types": types, "min_values": 0, "max_values": most})


def role_select(custom_id: str, placeholder: str, selected: int | None) -> Component | None:
    roles = [selected] if selected else []
    return row(_menu(ComponentType.ROLE_SELECT, custom_id, placeholder, roles))


def _menu(
    kind: ComponentType, custom_id: str, placeholder: str, selected: Sequence[int] = ()
) -> Component:
    """Make a select menu. `selected` are the IDs of the roles or channels that it opens with."""
    menu = Component(type=kind, custom_id=custom_id, placeholder=placeholder)
    if selected:  # Discord wants the key left out, rather than an empty list.
        noun = "role" if kind is ComponentType.ROLE_SELECT else "channel"
        menu["default_values"] = [{"id": str(each), "type": noun} for each in selected]
    return menu


# Components of a modal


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
    style = _PARAGRAPH_STYLE if multiline else _ONE_LINE_STYLE
    entry = Component(type=ComponentType.TEXT_INPUT, custom_id=custom_id, style=style)
    entry["required"] = required
    if value:
        entry["value"] = value
    if example:
        entry["placeholder"] = example
    return _field(label, description, entry)


def file_upload(
    custom_id: str, label: str, description: str, *, required: bool = False, max_files: int = 1
) -> Component:
    entry = Component(type=ComponentType.FILE_UPLOAD, custom_id=custom_id, required=required)
    entry |= {"min_values": int(required), "max_values": max_files}
    return _field(label, description, entry)


def _field(label: str, about: str, entry: Component) -> Component:
    return {"type": ComponentType.LABEL, "label": label, "description": about, "component": entry}


# Markdown


def heading(title: str) -> str:
    return f"### {title}"


def small(line: str) -> str:
    return f"-# {line}"


def code(content: str) -> str:
    return f"```\n{content.rstrip()}\n```"


def mention(person: int) -> str:
    """Mention a person. It pings them only if the screen lists them in `pings`."""
    return f"<@{person}>"


def name(person: int, known_as: str) -> str:
    """Return a person's name with all markup escaped, or a mention if the name is empty."""
    return _MARKUP.sub(r"\\\g<0>", plain(visible(known_as), _MAX_NAME_LENGTH)) or mention(person)


def countdown(moment: float) -> str:
    """Write a Unix time so that clients show it as "in 5 minutes"."""
    return f"<t:{int(moment)}:R>"


def keycap(digit: int) -> str:
    return f"{digit}\ufe0f\u20e3"


def labelled(rows: Mapping[int, str], columns: Iterable[int]) -> str:
    """Join rows of emoji, with their numbers beside them and column letters above."""
    # The zero-width space stops two letters from fusing into a flag.
    letters = "\u200b".join(chr(ord("🇦") + column - 1) for column in columns)
    lines = [f"`{number:>2}` {cells}" for number, cells in rows.items()]
    return "\n".join([f"` #` {letters}", *lines])


def _width(button: Component) -> int:
    """Estimate a button's width in pixels, with a link's icon and the gap after it."""
    letters = (14 if east_asian_width(char) in "WFA" else 7 for char in button["label"])
    return 33 + sum(letters) + 24 * ("url" in button)


def walk(components: Iterable[Component]) -> Iterator[Component]:
    """Yield each component, and those inside it."""
    for each in components:
        yield each
        yield from walk(each.get("components", ()))


def _attachment(file: File) -> Component:
    media = {"url": f"attachment://{file.name}"}
    if file.picture_text is None:
        return {"type": ComponentType.FILE, "file": media}
    item = {"media": media, "description": file.picture_text, "spoiler": file.is_spoiler}
    return {"type": ComponentType.GALLERY, "items": [item]}
