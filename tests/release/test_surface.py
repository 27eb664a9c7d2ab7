"""Each release's commands, flags, JSON keys, settings and seeds. More may be added."""

import hashlib
import json

import pytest

import core.grid
from bot.runtime.settings import Settings
from bot.terminal import app
from bot.terminal.samples import screenshot
from tests.support import releases
from tests.support.grids import hard_grid
from tests.support.programs import require_images
from tests.support.samples import GRID, WORKED_EXAMPLE, zipped

RELEASES = [releases.surface(each) for each in releases.ALL]
EACH_RELEASE = pytest.mark.parametrize("released", RELEASES, ids=releases.ALL)


def made_by(command):
    return [item for each in RELEASES for item in each[command].items()]


@EACH_RELEASE
async def test_every_use_of_a_slash_command_is_still_valid(world, released):
    payload = next(each.json for each in world.env.http_requests if each.method == "PUT")
    commands = {each["name"]: each for each in payload}
    commands |= {f"{c['name']} {o['name']}": o for c in payload for o in c.get("options", ())}
    for name, its_options in released["commands"].items():
        options = {each["name"]: each for each in commands[name].get("options", ())}
        assert not [each for each in options.values() if each["required"]]
        for option, then in its_options.items():
            now = options[option]
            assert now["type"] == then["type"]
            assert now.get("min_value", -(2**53)) <= then.get("min_value", -(2**53))
            assert now.get("max_value", 2**53) >= then.get("max_value", 2**53)
            choices = {choice["value"] for choice in now.get("choices", ())}
            assert not choices or set(then["choices"]) <= choices


@EACH_RELEASE
def test_flags_settings_and_exports(released):
    for name, flags in released["flags"].items():
        parameters = app.get_command(None, name).params
        assert set(flags) <= {f for p in parameters for f in p.opts + p.secondary_opts}
    assert set(released["settings"]) <= set(Settings.model_fields)
    assert {"Answer", "InputError", "Puzzle", "Status", "parse", "solve"} <= set(core.grid.__all__)
    assert core.grid.Puzzle.uniform(rows=1, columns=2, clue=0).rows == ("00",)
    assert core.grid.solve(puzzle=core.grid.parse(text="1"), budget=lambda: True).solutions == (
        ("#",),
    )


@pytest.mark.parametrize(("arguments", "made"), made_by("make-puzzle"))
def test_a_seed_makes_the_same_puzzle(masume, arguments, made):
    heart = ".#.#.\n#####\n#####\n.###.\n..#.."
    printed = masume("make-puzzle", "--json", *arguments.split(), heart=heart)[1]
    assert made.items() <= json.loads(printed).items()


@pytest.mark.parametrize(("arguments", "digest"), made_by("make-tests"))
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


def test_the_json_keys_that_the_second_release_gave_solve_grid(masume):
    def keys(*arguments, **files):
        return json.loads(masume("solve-grid", "--json", "a", *arguments, **files)[1])

    begun = "\n".join(GRID) + "\n\nB....." + "\n......" * 4
    assert {"rows", "progress", "near", "wrong"} <= set(keys("--near", "F5", "--steps", a=begun))
    assert keys("--cut", "top", "--fix", "A1=.", a="44")["cut"] == ["top"]
    require_images()
    assert keys(a=screenshot())["doubtful"] == []


def test_the_json_keys_of_score(masume):
    one = masume("score", "a", "--answer", "b", "--json", a=WORKED_EXAMPLE, b="3\n0")[1]
    causes = [{"name": "pairs", "sure": True}]
    assert {"counts": [6, 0], "verdict": "wrong-answer", "causes": causes}.items() <= json.loads(
        one
    ).items()
    many = masume(
        "score", "c.zip", "--json", **{"c.zip": zipped({"1.in": WORKED_EXAMPLE, "1.out": "3\n0"})}
    )
    (learner,) = json.loads(many[1])["learners"]
    assert {"name": "c", "passed": 0, "cases": 1, "causes": causes}.items() <= learner.items()
