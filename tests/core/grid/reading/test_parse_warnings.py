"""No silent misread: every line and list is used, named in a note, or the cause of a refusal."""

import json
import sys
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.grid import InputError
from core.grid.reading.reader import read
from tests.core.grid.reading.test_reader import CLEAN, FORMS, ID, NUMBERS, ROWS

SMALL = ".3.\n.3.\n.3."
SOLUTION = [[0, 1, 1, 0, 0]] * 4
TEXTS = [form for form in FORMS if isinstance(form, str)]
EXTRA_LINES = [
    *("Sunday", "問題２", "# by me", "// 1", "(7)", "level = 3", "[solution]", "1sep2sep3", "9x9"),
    *("1.1.1", "1 . 1 . 1", "1,,1,,1", "[1, 1, 1, 1, 1],", '"1.1.1",', "77", "R....", "#x..."),
]


def outcome(text):
    try:
        return read(text)
    except InputError as error:
        return error


def names(note, line):
    return note.line <= line <= note.arguments.get("last", note.line)


@settings(max_examples=600)
@given(st.sampled_from(TEXTS), st.sampled_from(EXTRA_LINES), st.integers(0, 8), st.booleans())
@example("[\n[4, 4],\n[4, 4]\n]", "77", 2, False)
@example('[\n"4.",\n"4."\n]', "77", 2, False)
@example(ID, "1.1.1", 1, False)
def test_a_line_added_anywhere_is_used_noted_or_refused(text, extra, place, has_progress):
    lines = (text + "\n\nRB...\n.....\n.....\n....B" * has_progress).split("\n")
    place = min(place, len(lines))
    before = outcome("\n".join(lines))
    after = outcome("\n".join([*lines[:place], extra, *lines[place:]]))
    if not isinstance(after, InputError) and not isinstance(before, InputError):
        lists = [n.arguments["found"] for n in after.notes if n.kind == "grid-other-lists"]
        assert (
            after.position != before.position
            or any(names(note, place + 1) for note in after.notes)
            or any(extra.strip(",") in found for found in lists)
        )


OTHER_LISTS = st.sampled_from([SOLUTION, ["#.#.."] * 4, [4, 5], ["easy"], [], [[3] * 5] * 4])
KEYS = st.sampled_from(["rows", "board", "numbers", "marks", "solution", "state"])


@given(KEYS, st.dictionaries(KEYS, OTHER_LISTS, max_size=3), st.booleans())
def test_every_json_list_is_used_noted_or_refused(key, others, is_nested):
    document = others | ({"game": {key: NUMBERS}} if is_nested else {key: NUMBERS})
    lists = [(name, value) for name, value in document.items() if name != "game"]
    lists += [(key, NUMBERS)] * is_nested
    if not isinstance(reading := outcome(json.dumps(document)), InputError):
        unnamed = [name for name, _ in lists]
        for note in reading.notes:
            for name in note.arguments["found"].split(", "):
                unnamed.remove(name)
        assert len(unnamed) == 1
        assert reading.position.puzzle.rows in (ROWS, ("33333",) * 4)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (json.dumps({"game": {"numbers": NUMBERS}, "marks": SOLUTION}), ["other-lists"]),
        (json.dumps({"board": SOLUTION, "numbers": NUMBERS}), ["other-lists"]),
        (json.dumps([{"grid": ROWS}]), []),
        (json.dumps({"width": 5, "grid": "".join(ROWS)}), []),
        (json.dumps({"rows": ROWS, "seed": 12345, "id": ID}, indent=1), []),
        (f"puzzle = {NUMBERS}\nsolution = {SOLUTION}", ["other-lists"]),
        (f"problem(1, {NUMBERS}).".replace("], ", "],\n"), []),
        (str(NUMBERS).replace("-1", "NaN").replace("], [", "; ")[1:-1].replace(",", ""), []),
        ("#2A" + str(NUMBERS).translate(str.maketrans("[]", "()", ",")).replace("-1", "NIL"), []),
        (f"% from a book\n%\n{NUMBERS}", ["title"]),
        (f"# by me\n#\n4 5\n{CLEAN}", ["title"]),
        (f"size 4\n[problem]\n{CLEAN}\n[solution]\nxx---\n-----\n[end]", ["title", "solution"]),
        ("\n".join("".join(f"|{c}|" for c in row) for row in ROWS).replace(".", " "), []),
        (f"Hello\nI am stuck\non this\nfrom page 12\nof the paper\n{CLEAN}", ["title"]),
        (f"{CLEAN}\n\n" + ".....\n" * 4, ["progress-rows"]),
        (f"{CLEAN}\n{ID}", []),
        *((f"{mark} all rights reserved\n" * 30 + CLEAN, ["title"]) for mark in ("#", "//", "%")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_files_as_programs_keep_them(text, kinds):
    reading = read(text)
    assert reading.position.puzzle.rows == ROWS
    assert [note.kind for note in reading.notes] == [f"grid-{kind}" for kind in kinds]


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("12 12\n" + "-1sep3sep-1\n" * 3, "unread", 2),
        ("10 10\n" + "?word?word\n" * 10, "unread", 2),
        (f"{SMALL}\n\n{SMALL}\n\n{SMALL}", "several", 5),
        ("// 1.1\n" * 4 + SMALL, "unread", 1),
        (f"{CLEAN}\n\n{CLEAN}", "several", 6),
        (f"a = {NUMBERS}\nb = {NUMBERS}", "several", 2),
        ('a = ["4.", ".1"]\nb = ["4.", ".1"]', "several", 2),
        ('a = [".3.", ".3."]\nb = (".3.", ".3.")', "several", 2),
        (json.dumps([{"grid": ROWS}, {"grid": ROWS}]), "json-key", 1),
        (json.dumps({"task": "a3b3", "marks": SOLUTION}), "json-key", 1),
        (json.dumps({"width": 1, "cells": [{"clue": 3}]}), "json-key", 1),
        ("Mine:\nhttps://example.org/edit/#p=AAAA", "link", 2),
        ("a3b3b3a", "id-size", 1),
        ("3x3:D9d", "id-character", 1),
        ("SAVEFILE:1:x\nGAME:5:Range\nPARAMS:3:3x3\nDESC:3:d9d", "other-game", 2),
        ("SAVEFILE:1:x\nPARAMS:3:3x3", "save-file", 2),
        (json.dumps({"x": 2, "cells": [4, 4, 4, 4]}), "json-key", 1),
        (json.dumps({"id": ID, "moves": [[0, 1]]}), "json-key", 1),
        (json.dumps({"size": [4, 5]}), "json-key", 1),
        (json.dumps({"height": 5, "rows": ROWS}), "size-line", 1),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_would_be_half_read_is_refused(text, kind, line):
    refusal = outcome(text)
    assert (refusal.kind, refusal.line) == (f"grid-{kind}", line)


@pytest.mark.parametrize(("text", "comma"), [('{"a": [1,\n]}', 1), ('{"a": [1, 2}', 0)])
def test_a_last_comma_in_json_is_named(text, comma):
    assert outcome(text).arguments == {"comma": comma}


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("[(0, 1, 3), (1, 1, 3), (2, 1, 3)]", ["grid-triples"]),
        ('{"clues": [[0, 0, 3], [0, 2, 3], [1, 0, 3]]}', ["grid-triples"]),
        ("1 1 3\n1 3 3\n2 1 3", ["grid-triples"]),
        ("[[4, 6, 4], [6, 9, 6], [4, 6, 4]]", []),
        ("[[4, 6, 4], [6, 1, 6], [4, 6, 4]]", []),
    ],
)
def test_places_and_their_clues_are_not_read_as_rows_in_silence(text, kinds):
    assert [note.kind for note in read(text).notes] == kinds


def test_a_wide_grid_may_be_spaced_out_in_bands():
    reading = read("\n".join(["4.........\n" * 5] * 3))
    assert (reading.position.puzzle.height, reading.notes[0].kind) == (15, "grid-gap")


def steps(text):
    """How many lines of Python reading takes. `benchmarks.readers` also sees inside regexes."""
    count, tracer = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        with suppress(InputError):
            read(text)
    finally:
        sys.settrace(tracer)
    return count


@settings(max_examples=60)
@given(
    st.sampled_from(["", "cut top", "4.\n\nR", "[", '{"rows": ', "3x3:", "SAVEFILE"]),
    st.lists(st.sampled_from([*'4. ,/\n[]"a#R', "top", "1x1:a"]), min_size=1, max_size=3),
)
def test_work_grows_in_step_with_the_text(start, pieces):
    short, long = (steps(start + "".join(pieces) * times + "!") for times in (40, 160))
    assert long <= 5 * short
