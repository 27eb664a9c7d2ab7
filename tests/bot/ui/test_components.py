"""Screens and modals are stored through pydantic, and must come back with every key."""

import json

import pytest
from pydantic import TypeAdapter

from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.terminal.check import samples
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.translator import Translator

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

COMPONENTS, MODAL = TypeAdapter(list[ui.Component]), TypeAdapter(ui.Modal)
EVERY_KIND = ui.screen(
    "text",
    ui.divider(),
    ui.File("a.txt", b""),
    ui.row(ui.button("A", "a", enabled=False), ui.link("B", "https://example.com")),
    ui.select("menu", "…", {"1": "One", "true": "Two"}, max_values=2, selected=["1"]),
    ui.channel_select("channels", "…", [1, 2], 5),
    ui.role_select("role", "…", 3),
)


def test_a_stored_screen_keeps_every_key():
    tr, names = Translator(Language.ENGLISH), {1: "Aki", 2: "Ben"}
    drawn = samples(RenderContext(tr, Theme.STANDARD, "key", names=names))
    for screen in *drawn.values(), ui.with_menu_cleared(EVERY_KIND, "role", 1):
        for components in screen.components, ui.as_spoiler(screen).components:
            assert COMPONENTS.validate_json(COMPONENTS.dump_json(components)) == components


def test_a_stored_modal_keeps_every_key():
    fields = [
        ui.text("text"),
        ui.text_input("a", "A", "Help", value="1", example="2", multiline=False),
        ui.file_upload("b", "B", "Help", required=True, max_files=3),
    ]
    modal = ui.Modal("Title", "route", fields)
    assert MODAL.validate_json(MODAL.dump_json(modal)) == modal


@pytest.mark.parametrize(
    "component",
    [
        {"type": 4, "custom_id": "a", "style": 2, "required": True},
        {"type": 19, "custom_id": "a", "required": False, "min_values": 0},
        {"type": 19, "custom_id": "a", "min_values": 1, "max_values": 10},
    ],
)
def test_a_modal_that_an_earlier_release_stored_loads_whole(component):
    fields = [{"type": 18, "label": "A", "description": "Help", "component": component}]
    stored = json.dumps({"title": "Title", "custom_id": "route", "components": fields})
    assert MODAL.validate_json(stored).components == fields


def test_without_files_keeps_everything_else():
    files = ui.File("a.txt", b""), ui.File("a.png", b"", "A picture")
    for accent in ui.Accent.GOOD, None:
        whole = ui.screen("text", *files, ui.divider(), accent=accent)
        assert ui.without_files(whole) == ui.screen("text", ui.divider(), accent=accent)
