import pytest

import bot


def test_help_and_version(masume):
    assert (
        masume("--version")[1] == masume("score", "--version")[1] == f"masume {bot.__version__}\n"
    )
    assert "--time-limit" in masume("solve-grid", "--help")[1]
    assert "採点" in masume("--help", language="ja_JP.UTF-8")[1]


@pytest.mark.parametrize(
    "arguments", [["nonsense"], ["solve-grid", "--clue", "10"], ["solve-grid", "a", "--rows", "3"]]
)
def test_bad_usage_exits_2(masume, arguments):
    assert masume(*arguments)[:2] == (2, "")


def test_the_demo_says_how_to_install_its_extra(masume):
    without = "import sys; sys.modules['simcord'] = None; import bot.terminal; bot.terminal.main()"
    status, _, err = masume("demo", before=("-c", without))
    assert status == 1
    assert 'pip install ".[demo]"' in err
