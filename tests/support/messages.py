"""Reading a message's components, and holding them to Discord's limits."""

import re

import regex

ROW, BUTTON, SELECT, TEXT_INPUT, TEXT, GALLERY, FILE, LABEL = 1, 2, 3, 4, 10, 12, 13, 18
COMPONENTS_V2 = 1 << 15
EMOJI_BUDGET = 150

_EMOJI = regex.compile(r"\p{Emoji_Presentation}|.\ufe0f")
_FORMATTING = re.compile(r"<[@#t][^>]*>|`[^`]+`|\*\*[^*]+\*\*")


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        if "component" in component:
            yield component["component"]


def of_type(message, kind):
    components = message["components"] if isinstance(message, dict) else message.components
    return [each for each in walk(components) if each["type"] == kind]


def text(message):
    return "\n".join(each["content"] for each in of_type(message, TEXT))


def buttons(message):
    return {each["label"]: each for each in of_type(message, BUTTON)}


def card_button(message, card):
    """By its place, since a card that is face up shows its face and not its name."""
    rows = [row["components"] for row in of_type(message, ROW)]
    return rows[card[0] - 1][card[1] - 1]


def menus(message):
    return of_type(message, SELECT)


def pictures(message):
    return [item for gallery in of_type(message, GALLERY) for item in gallery["items"]]


def assert_within_limits(body):
    """For the body of any request that sends or edits a message, or opens a form."""
    if not isinstance(body, dict):
        return
    if body.get("type") == 9:
        _assert_form(body["data"])
    elif "components" in (message := body.get("data") or body):
        _assert_message(message)


def _assert_message(message):
    every = list(walk(message["components"]))
    assert message["flags"] & COMPONENTS_V2
    assert not message.get("content")
    assert 1 <= len(every) <= 40
    words = text(message)
    assert len(words) <= 4000
    assert words.count("```") % 2 == 0
    prose = re.sub(r"```.*?```", "", words, flags=re.DOTALL)
    emoji = len(_EMOJI.findall(prose))
    assert emoji <= EMOJI_BUDGET
    assert emoji + prose.count("\u200b") + len(_FORMATTING.findall(prose)) <= 199
    for line in prose.splitlines():
        if not re.search(r"[^\W\d]", line) and "<@" not in line:
            assert len(_EMOJI.findall(line)) <= 10, f"too wide for a phone: {line}"
    assert message["allowed_mentions"]["parse"] == []
    attached = {each["filename"] for each in message.get("attachments", [])}
    shown = [each["file"] for each in of_type(message, FILE)]
    shown += [each["media"] for each in pictures(message)]
    assert {each["url"].removeprefix("attachment://") for each in shown} == attached
    assert len(attached) <= 10
    _assert_components(every)


def _assert_form(form):
    assert 1 <= len(form["title"]) <= 45
    assert 1 <= len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    _assert_components(list(walk(form["components"])))


def _assert_components(every):
    ids = [each["custom_id"] for each in every if "custom_id" in each]
    assert len(ids) == len(set(ids))
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for each in every:
        assert each.get("default_values") != []
        kind = each["type"]
        if kind == ROW:
            kinds = [child["type"] for child in each["components"]]
            assert len(kinds) == 1 or (1 < len(kinds) <= 5 and set(kinds) == {BUTTON})
        elif kind == BUTTON:
            assert 1 <= len(each["label"]) <= 34
            assert len(each.get("url", "")) <= 512
            # A name that Discord does not know fails the whole message, so only IDs are sent.
            assert "emoji" not in each or each["emoji"]["id"].isdigit()
        elif kind == SELECT:
            values = [option["value"] for option in each["options"]]
            assert 1 <= each["max_values"] <= len(set(values)) == len(values) <= 25
            assert len(each["placeholder"]) <= 150
            assert all(1 <= len(o["label"]) <= 100 >= len(o["value"]) for o in each["options"])
        elif kind == TEXT:
            assert each["content"].strip()
        elif kind == GALLERY:
            assert all(1 <= len(item["description"]) <= 1024 for item in each["items"])
        elif kind == LABEL:
            assert len(each["label"]) <= 45
            assert len(each["description"]) <= 100
        elif kind == TEXT_INPUT:
            assert len(each.get("value", "")) <= 4000
            assert len(each.get("placeholder", "")) <= 100
