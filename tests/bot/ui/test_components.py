"""Screens and modals are stored through pydantic, and must come back with every key."""

import inspect
import json
import sys

import pytest
from pydantic import TypeAdapter

from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.terminal import samples
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from tests.support.screens import every_screen

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

CONTEXT = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "k", names={1: "A", 2: "B"})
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
    for screen in *every_screen(CONTEXT).values(), ui.with_menu_cleared(EVERY_KIND, "role", 1):
        for components in screen.components, ui.as_spoiler(screen).components:
            assert COMPONENTS.validate_json(COMPONENTS.dump_json(components)) == components


def test_the_samples_that_check_posts_use_every_kind_of_component_and_field():
    def used(screens):
        parts = [each for screen in screens.values() for each in ui.walk(screen.components)]
        return {(each["type"], field) for each in parts for field in each}

    assert used(samples.screens(CONTEXT, 1)) == used(every_screen(CONTEXT))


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


def test_every_function_that_draws_a_screen_has_a_sample():
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        every_screen(CONTEXT)
    finally:
        sys.setprofile(None)
    drawers = [
        function
        for name, module in sys.modules.items()
        if name.startswith("bot.features.") and "screens" in name
        for function in vars(module).values()
        if inspect.isfunction(function) and function.__name__[0] != "_"
        if getattr(function.__annotations__.get("return"), "__name__", "") == "Screen"
    ]
    assert len(drawers) > 30
    assert [each.__qualname__ for each in drawers if each.__code__ not in called] == []
