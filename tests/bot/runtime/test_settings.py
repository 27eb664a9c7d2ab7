import re
from pathlib import Path

import pytest

from bot.runtime.settings import Settings, load_settings
from core.errors import InputError


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def from_file(content, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(content.encode(encoding))
        return load_settings(tmp_path / ".env")

    return from_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(
    "line", ["DISCORD_TOKEN=a.b", 'export discord_token = "Bot a.b" ', "DISCORD_TOKEN＝“a.b”　"]
)
def test_env_as_people_save_it(load, line, encoding):
    settings = load(
        f"{line}\r\n# 設定\r\nSHARD_COUNT=８\r\nSHARD_IDS=0, 2-3\r\nWORKERS=\r\n", encoding
    )
    assert settings.discord_token.get_secret_value() == "a.b"
    assert (settings.shard_count, settings.shard_ids, settings.workers) == (8, [0, 2, 3], 2)


def test_a_path_is_kept_exactly_as_written(load):
    url = "sqlite:///データ（１）/a`b.db"
    assert load(f"DATABASE_URL={url}").database_url.get_secret_value() == url


def test_the_environment_wins(load, monkeypatch):
    monkeypatch.setenv("WORKERS", "5")
    assert load("WORKERS=3").workers == 5


@pytest.mark.parametrize(
    "line", ["WORKERS=hunter2", "DISCORD_API_URL=hunter2", "SHARD_IDS=hunter2"]
)
def test_a_bad_value_names_the_setting_and_not_the_value(load, line):
    with pytest.raises(InputError) as refused:
        load(line)
    assert refused.value.arguments["setting"] == line.partition("=")[0]
    assert "hunter2" not in str(refused.value)


def test_a_line_that_cannot_be_read_is_not_passed_over(load):
    with pytest.raises(InputError) as refused:
        load('WORKERS=1\nDATABASE_URL="sqlite:///a.db\n')
    assert refused.value.line == 2


def test_the_example_explains_every_setting_and_is_valid(load):
    example = (Path(__file__).parents[3] / ".env.example").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^#?([A-Z_]+)=", example)) == set(
        map(str.upper, Settings.model_fields)
    )
    assert load(re.sub(r"(?m)^#(?=[A-Z])", "", example)).shard_ids == [0, 1]


@pytest.mark.parametrize("quote", ["'", '"'])
def test_quotes_that_docker_passes_on_are_not_part_of_a_value(tmp_path, monkeypatch, quote):
    for name, value in {"DISCORD_TOKEN": "a.b", "WORKERS": "3", "SUPPORT_URL": ""}.items():
        monkeypatch.setenv(name, f"{quote}{value}{quote}")
    read = load_settings(tmp_path / ".env")
    assert (read.discord_token.get_secret_value(), read.workers, read.support_url) == (
        "a.b",
        3,
        None,
    )
