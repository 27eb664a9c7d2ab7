"""The first release's commands, flags, JSON keys, settings and seeds. More may be added."""

import hashlib
import json
from pathlib import Path

import pytest
import typer

import core.grid
from bot.cli import app
from bot.settings import Settings
from tests.support import first_release
from tests.support.grids import hard_grid
from tests.support.samples import GRID

RELEASED = first_release.surface()


def test_every_released_control_has_a_test():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("*_controls.py"))
    assert [name for name in first_release.controls()["controls"] if f'"{name}"' not in tests] == []


async def test_every_use_of_a_slash_command_is_still_valid(world):
    payload = next(each.json for each in world.env.http_requests if each.method == "PUT")
    commands = {each["name"]: each for each in payload}
    commands |= {f"{c['name']} {o['name']}": o for c in payload for o in c.get("options", ())}
    for name, released in RELEASED["commands"].items():
        options = {each["name"]: each for each in commands[name].get("options", ())}
        assert not [each for each in options.values() if each["required"]]
        for option, then in released.items():
            now = options[option]
            assert now["type"] == then["type"]
            assert now.get("min_value", -(2**53)) <= then.get("min_value", -(2**53))
            assert now.get("max_value", 2**53) >= then.get("max_value", 2**53)
            choices = {choice["value"] for choice in now.get("choices", ())}
            assert not choices or set(then["choices"]) <= choices


def test_flags_settings_and_exports():
    commands = typer.main.get_command(app).commands
    for name, flags in RELEASED["flags"].items():
        assert set(flags) <= {f for p in commands[name].params for f in p.opts + p.secondary_opts}
    assert set(RELEASED["settings"]) <= set(Settings.model_fields)
    assert {"Answer", "InputError", "Puzzle", "Status", "parse", "solve"} <= set(core.grid.__all__)
    assert core.grid.Puzzle.uniform(rows=1, columns=2, clue=0).rows == ("00",)
    assert core.grid.solve(puzzle=core.grid.parse(text="1"), budget=lambda: True).solutions == (
        ("#",),
    )


@pytest.mark.parametrize(("arguments", "made"), RELEASED["make-puzzle"].items())
def test_a_seed_makes_the_same_puzzle(masume, arguments, made):
    assert (
        made.items() <= json.loads(masume("make-puzzle", "--json", *arguments.split())[1]).items()
    )


@pytest.mark.parametrize(("arguments", "digest"), RELEASED["make-tests"].items())
def test_a_seed_makes_the_same_tests(masume, tmp_path, arguments, digest):
    masume("make-tests", "made", *arguments.split())
    files = sorted((tmp_path / "made").iterdir())
    made = b"".join(path.name.encode() + path.read_bytes() for path in files)
    assert hashlib.sha256(made).hexdigest() == digest


def test_the_json_keys_of_solve_grid(masume):
    files = {
        "unique": "Title\n" + "\n".join(GRID),
        "several": "1.",
        "none": "09",
        "wrong": "0\n\nR",
        "refused": "44\n4",
    }
    status, printed, _ = masume("solve-grid", "--json", "--steps", "--hint", *files, **files)
    unique, several, none, wrong, refused = map(json.loads, printed.splitlines())
    counted = {"file", "status", "count", "count_is_exact"}
    typos = {"fixes", "fixes_are_complete"}
    assert status == 1
    assert {*counted, "notes", "solutions", "steps", "steps_are_complete", "grade"} <= set(unique)
    assert {"rule", "clues", "red", "black", "text"} <= set(unique["hint"]) & set(
        unique["steps"][0]
    )
    assert {*counted, *typos, "unsettled", "unsettled_is_complete"} <= set(several)
    assert {*counted, *typos, "clash", "clash_is_minimal"} <= set(none)
    assert none["fixes"] == [{"clue": [1, 2], "value": 0}]
    assert wrong["hint"] == {"wrong": [1, 1]}
    assert (refused["status"], "error" in refused) == ("error", True)
    status, printed, _ = masume("solve-grid", "--json", "--time-limit", "0", "a", a=hard_grid())
    assert (status, json.loads(printed)["status"], "settled" in printed) == (0, "timeout", True)
