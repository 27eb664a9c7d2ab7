"""The JSON of the components that the bot sends, as Discord's API defines it."""

from enum import IntEnum
from typing import Required

from typing_extensions import TypedDict  # Before Python 3.12, pydantic refuses the one in `typing`.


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
    """A component of any kind. When one is stored, pydantic drops a key that is not listed here."""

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
