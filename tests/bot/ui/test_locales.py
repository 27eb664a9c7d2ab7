import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, serializer

from bot.runtime.language import Language
from bot.ui.translator import Translator, quote

ROOT = Path(__file__).parents[3]
TAKE_A_KEY = ("tr", "InputError", "Message", "fine", "noted", "wrong")


def catalogue(language):
    messages = {}
    for path in (ROOT / "bot/ui/locales" / language).glob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name.startswith(path.name.partition(".")[0] + "-")
                assert entry.id.name not in messages
                messages[entry.id.name] = set(
                    re.findall(r"\$(\w+)", serializer.serialize_message(entry))
                )
    return messages


def source_nodes():
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("core/**/*.py")]:
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_the_catalogues_have_the_same_keys_and_placeholders():
    assert catalogue("en") == catalogue("ja")


@pytest.mark.parametrize("language", Language)
def test_every_message_can_be_formatted(language):
    for key, placeholders in catalogue(language).items():
        text = Translator(language)(key, **dict.fromkeys(placeholders, 2))
        assert text or key == "grid-space"  # Japanese has none between sentences.


def test_every_key_in_the_code_exists_and_is_given_its_arguments():
    messages, checked = catalogue("en"), 0
    for node in source_nodes():
        name = getattr(getattr(node, "func", None), "id", None)
        if name in TAKE_A_KEY and isinstance(node.args[0], ast.Constant):
            key, given = node.args[0].value, {keyword.arg for keyword in node.keywords}
            assert key in messages
            # The reader adds the text found to an illegal move's arguments.
            if name != "Message" and None not in given:
                assert messages[key] - {"found"} <= given, key
            checked += 1
    assert checked > 200


def test_quoting_names_what_cannot_be_seen():
    assert (
        quote("a\x1b\u200b`\n") == "`a<U+001B ESCAPE><U+200B ZERO WIDTH SPACE>ˋ<U+000A LINE FEED>`"
    )
    assert len(quote("\0" * 1000)) < 70


def test_a_message_in_kanji_alone_is_japanese():
    assert [Language.of_text(each) for each in ("採点", "はい", "6 0 ok")] == ["ja", "ja", "en"]
