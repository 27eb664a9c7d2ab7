"""The JSON of each kind of component that the bot sends, as Discord's API defines it.

Screens and modals are stored through pydantic, which drops any key that is not declared here.
"""

from typing import Final, Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic refuses the one in `typing`.

ROW: Final = 1
BUTTON: Final = 2
STRING_SELECT: Final = 3
TEXT_INPUT: Final = 4
ROLE_SELECT: Final = 6
CHANNEL_SELECT: Final = 8
TEXT: Final = 10
GALLERY: Final = 12
FILE: Final = 13
SEPARATOR: Final = 14
CONTAINER: Final = 17
LABEL: Final = 18
FILE_UPLOAD: Final = 19


class Row(TypedDict):
    type: Literal[1]
    components: list["Component"]


class Button(TypedDict):
    type: Literal[2]
    style: int
    label: str
    custom_id: NotRequired[str]
    url: NotRequired[str]
    disabled: NotRequired[bool]


class StringSelect(TypedDict):
    type: Literal[3]
    custom_id: str
    placeholder: str
    options: list[dict[str, str | bool]]
    id: int
    min_values: int
    max_values: int


class TextInput(TypedDict):
    type: Literal[4]
    custom_id: str
    style: int
    required: bool
    value: NotRequired[str]
    placeholder: NotRequired[str]


class RoleOrChannelSelect(TypedDict):
    type: Literal[6, 8]
    custom_id: str
    placeholder: str
    id: NotRequired[int]
    channel_types: NotRequired[list[int]]
    min_values: NotRequired[int]
    max_values: NotRequired[int]
    default_values: NotRequired[list[dict[str, str]]]


class Text(TypedDict):
    type: Literal[10]
    content: str


class GalleryItem(TypedDict):
    media: dict[str, str]
    description: str
    spoiler: bool


class Gallery(TypedDict):
    type: Literal[12]
    items: list[GalleryItem]


class Attachment(TypedDict):
    type: Literal[13]
    file: dict[str, str]


class Separator(TypedDict):
    type: Literal[14]


class Container(TypedDict):
    type: Literal[17]
    accent_color: int
    components: list["Component"]
    spoiler: NotRequired[bool]


class FileUpload(TypedDict):
    type: Literal[19]
    custom_id: str
    required: NotRequired[bool]
    min_values: int
    max_values: NotRequired[int]


class Label(TypedDict):
    type: Literal[18]
    label: str
    description: str
    component: TextInput | FileUpload


Control = Button | StringSelect | RoleOrChannelSelect
Component = Control | Row | Text | Gallery | Attachment | Separator | Container | Label
