"""The wheel, away from the checkout. Installing from a git URL builds this same wheel."""

import asyncio
import sys
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from hatchling.builders.wheel import WheelBuilder

import start
from tests.support.messages import text
from tests.support.running import Running, SeatedMatch
from tests.support.samples import WORKED_EXAMPLE

LAUNCH = "import bot.terminal; print(bot.terminal.__file__, flush=True); bot.terminal.main()"


def unpack_wheel(folder):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[2])).build(
        directory=str(folder), versions=["standard"]
    )
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return str(folder / "site")


async def test_the_wheel_does_all_three_jobs(discord, tmp_path):
    site = await asyncio.to_thread(unpack_wheel, tmp_path)
    async with Running(
        discord, tmp_path, (sys.executable, "-c", LAUNCH, "run"), PYTHONPATH=site
    ) as bot:
        assert bot.log.startswith(site)
        assert await asyncio.to_thread(Path(site, "bot/ui/grid/font/OFL.txt").is_file)
        assert "答えは1つだけ" in text(
            await (await discord.command("solve-grid", locale="ja")).answer()
        )
        scored = await discord.command("score", file=("a", WORKED_EXAMPLE.encode()))
        assert "Player 1 wins" in text(await scored.answer())
        assert "to move" in text((await SeatedMatch.open(discord)).board)


def test_a_python_without_venv_is_told_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "PYTHON", tmp_path / "bin/python")
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        start.make_venv()


def test_only_what_is_optional_may_fail_to_install(tmp_path, monkeypatch, capsys):
    pip = Mock(return_value=1)
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "make_venv", Mock())
    monkeypatch.setattr(start.subprocess, "call", pip)
    for _ in range(2):
        start.install(".[images]")
    assert "cannot read pictures" in capsys.readouterr().err
    assert (pip.call_count, "--only-binary=:all:" in pip.call_args.args[0]) == (1, True)
    with pytest.raises(SystemExit, match="installation failed"):
        start.install(".")
