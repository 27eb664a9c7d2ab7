"""The manual's example, added to a copy of the source."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.messages import buttons, text
from tests.support.programs import require
from tests.support.running import MASUME_RUN, Running, until

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(tmp_path):
    for package in "bot", "core", "training":
        shutil.copytree(ROOT / package, tmp_path / package)
    for name in "pyproject.toml", "start.py":
        shutil.copy2(ROOT / name, tmp_path)
    manual = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    for name, content in re.findall(r'(?s)```\w+ title="(.*?)"\n(.*?)```', manual):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    return tmp_path


async def test_it_is_played_in_both_languages_and_outlives_a_restart(discord, project):
    async with Running(discord, project, MASUME_RUN) as bot:
        assert "いまの数は0" in text(await (await discord.command("tally", locale="ja")).answer())
        board = await (await discord.command("tally")).answer()
        await bot.kill()
        await bot.start()
        await discord.press(board, buttons(board)["+1"]["custom_id"])
        await until(lambda: text(board) == "The count is 1.")
    assert "Traceback" not in bot.log


def test_it_passes_the_linters(project):
    if (ROOT / ".mypy_cache").exists():  # Without it, mypy takes a minute.
        shutil.copytree(ROOT / ".mypy_cache", project / ".mypy_cache")
    for line in "ruff check", "ruff format --check", "mypy", "lint-imports":
        name, *arguments = line.split()
        program = require(shutil.which(name, path=Path(sys.executable).parent), "The lint extra")
        done = subprocess.run([program, *arguments], cwd=project, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
