import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.contest.files import looks_like_case, read_case, strict_errors, write_case
from core.errors import InputError
from tests.support.contests import games, reference_counts
from tests.support.samples import GRID, THREE_PLAYERS, THREE_PLAYERS_COUNTS, WORKED_EXAMPLE

FULL_WIDTH = str.maketrans("0123456789 ", "０１２３４５６７８９　")
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "fenced": lambda text: f"here it is\n```txt\n{text}```\nthanks",
    "full width": lambda text: text.translate(FULL_WIDTH).encode("cp932"),
    "powershell": lambda text: text.encode("utf-16"),
    "titled": lambda text: f"Sample Input 1\n=======\nH W N\n{text}",
    "commented": lambda text: f"# 1 2\n{text}",
    "with output": lambda text: (
        f"入力例1\n{text}\n出力例1\n" + "\n".join(map(str, reference_counts(text)))
    ),
    "with bare output": lambda text: text + "\n".join(map(str, reference_counts(text))),
    "named header": lambda text: re.sub(r"^(\d+) (\d+) ", r"H=\1 W=\2 N=", text),
    "one line": lambda text: text.replace("\n", " "),
    "one line, titled": lambda text: "Input: " + text.replace("\n", " "),
    "one line with output": lambda text: (
        text.replace("\n", " ") + "\nOutput\n" + " ".join(map(str, reference_counts(text)))
    ),
    "header, then one line": lambda text: (
        text.replace("\n", " ").replace(" ", "\n", 3).replace("\n", " ", 2)
    ),
    "one number a line": lambda text: text.replace(" ", "\n"),
    "slashes": lambda text: text.strip().replace("\n", " / "),
    "tight slashes": lambda text: text.strip().replace("\n", "/"),
    "csv": lambda text: "Case,,,\r\n" + text.replace(" ", ",").replace("\n", ",,,\r\n"),
    "quoted": lambda text: re.sub(r"(\d+)", r'"\1"', text).replace(" ", ";"),
    "floats": lambda text: re.sub(r"(\d+)", r"\1.0", text).replace(" ", "\t"),
    "invisible": lambda text: text.replace(" ", "\u200b\xa0").replace("\n", "\u2060 \n"),
}


def test_known_answers():
    assert read_case(WORKED_EXAMPLE).counts == (6, 0)
    assert read_case(THREE_PLAYERS).counts == THREE_PLAYERS_COUNTS


@given(games())
def test_the_scorer_agrees_with_the_reference_however_the_file_was_saved(game):
    text = write_case(game)
    assert not strict_errors(text.encode(), read_case(text))
    for name, save in SAVINGS.items():
        case = read_case(save(text))
        assert (case.counts, case.notes) == (reference_counts(text), ()), name
        assert looks_like_case(save(text)) or name == "named header", name


@given(games(), st.data())
def test_a_number_left_out_is_refused_at_its_line(game, data):
    lines = [line.split() for line in write_case(game).splitlines()]
    number = data.draw(st.sampled_from([n for n, line in enumerate(lines) if len(line) > 1]))
    del lines[number][data.draw(st.integers(0, len(lines[number]) - 1))]
    with pytest.raises(InputError) as refused:
        read_case("\n".join(map(" ".join, lines)))
    assert refused.value.line == number + 1


@pytest.mark.parametrize(
    ("old", "new", "kind", "line", "arguments"),
    [
        ("1 3 2 3", "1 3 3 3", "off-table", 8, {"found": "1 3 3 3", "row": 3}),
        ("1 3 2 3", "1 3 2 -1", "off-table", 8, {"column": -1}),
        ("1 3 2 3", "0 2 1 2", "from-zero", 8, {"row": 0}),
        ("1 3 2 3", "1 3 1 3", "same-card", 8, {}),
        ("1 3 2 3", "1 3 2 2", "taken", 8, {"move": 3}),
        ("1 3 2 3", "1 3 2 l", "not-number", 8, {"found": "l"}),
        ("1 3 2 3", "1 3 2 3\x1b", "not-number", 8, {"found": "3\x1b"}),
        ("1 3 2 3", "1 3\u200b2 3", "not-number", 8, {"found": "3\u200b2"}),
        ("1 3 2 3", "1 3 2 2.5", "not-number", 8, {}),
        ("1 3 2 3", "1 3 2 " + "9" * 5000, "not-number", 8, {}),
        ("2 3 2\n", "2 3 Z\n", "not-number", 1, {"found": "Z"}),
        ("2 3 2\n", "2 three 2\n", "not-number", 1, {"found": "three"}),
        ("2 3 2\n", "2 3 0\n", "sizes", 1, {}),
        ("2 3 2\n", "2 3 999999999\n", "sizes", 1, {}),
        ("2 3 2\n", "1 3 2\n", "length", 3, {}),
        ("2 3 2\n", "2 3 2 7\n", "header", 1, {}),
        ("2 3 2\n", "2 x 2 2\n", "header", 1, {}),
        ("2 3 2\n", "999999999 999999999 2\n", "row", 2, {}),
        ("\n2 1 3\n", "\n2 1\n", "row", 3, {"numbers": 2, "expected": 3}),
        ("\n5\n", "\n999999999\n", "ends-early", 9, {"ordinal": 6}),
        ("\n5\n", "\n-5\n", "negative-length", 4, {}),
        ("1 2 2 1\n", "", "ends-early", 8, {"ordinal": 5, "of": 5}),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_cannot_be_scored(old, new, kind, line, arguments):
    with pytest.raises(InputError) as refused:
        read_case(WORKED_EXAMPLE.replace(old, new, 1))
    assert (refused.value.kind, refused.value.line) == (f"score-{kind}", line)
    assert arguments.items() <= refused.value.arguments.items()


@pytest.mark.parametrize(
    ("text", "counts", "kinds"),
    [
        ("1 2 1/1 1/1/1 1 1 2", (2,), ["players"]),
        ("1 2 2/14 14/1/1 1 1 2", (2, 0), ["rank"]),
        ("1 3 2/1 1 1/1/1 1 1 2", (2, 0), ["cards", "rank-times", "unfinished"]),
        ("1 2 2/1 1/0", (0, 0), ["long", "unfinished"]),
        ("1 2 2/1 1/1/1 1 1 2/1 1 1 2", (2, 0), ["extra-moves"]),
        ("1 2 2/1 1/1/1 1 1 2/1 1 x 2", (2, 0), ["extra-moves"]),
        ("1 2 2/1 1/1/1 1 1 2/1/0", (2, 0), ["other-output"]),
        ("1 2 2/1 1/1/1 1 1 2/1 2 2", (2, 0), ["trailing"]),
        ("1 4 2/1 2 2 1/201/" + "1 1 1 2/" * 199 + "1 1 1 4/1 2 1 3", (0, 4), ["long"]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_breaches_are_scored_noted_and_fail_strict(text, counts, kinds):
    data = text.replace("/", "\n").encode() + b"\n"
    case = read_case(data)
    assert (case.counts, [note.kind for note in case.notes]) == (
        counts,
        [f"score-{k}" for k in kinds],
    )
    assert strict_errors(data, case)


@pytest.mark.parametrize(
    ("saved", "kind", "line"),
    [
        ("\ufeff" + WORKED_EXAMPLE, "bom", 1),
        (WORKED_EXAMPLE.replace("\n", "\r\n"), "cr", 1),
        (WORKED_EXAMPLE.rstrip(), "newline", 9),
        (WORKED_EXAMPLE + "\n", "extra", 10),
        (WORKED_EXAMPLE.replace("\n5\n", "\n05\n"), "line", 4),
        (WORKED_EXAMPLE.replace("2 1 3\n", "2 1 3 \n"), "line", 3),
    ],
)
def test_strict_names_the_first_departure_from_the_layout(saved, kind, line):
    (fault,) = strict_errors(saved.encode(), read_case(saved))
    assert (fault.kind, fault.line) == (f"score-strict-{kind}", line)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(GRID),
        "4 4 4\n4 6 4\n4 4 4",
        "2 3\n1 1 1\n1 1 1",
        "1,2,3,\n,,1,\n1,1,1,1",
        "3x3:d9d",
        "1 2 3",
    ],
)
def test_a_grid_is_not_taken_for_a_contest_file(text):
    assert not looks_like_case(text)


@given(st.binary(max_size=60), st.integers(0, 60), st.integers(0, 60))
def test_any_bytes_give_a_result_or_our_own_error(noise, start, length):
    sound = WORKED_EXAMPLE.encode()
    try:
        case = read_case(sound[:start] + noise + sound[start + length :])
    except InputError:
        return
    assert case.counts == reference_counts(write_case(case.transcript))


@given(games())
def test_a_plain_file_reads_as_it_does_the_slower_way(game):
    for title in "", "\nSample 1\n", "# 1 2\r\n入力例\n":
        text = title + write_case(game)
        fast, slow = read_case(text), read_case(text.replace(" ", ";"))
        assert (fast, fast.notes, [*fast.move_lines]) == (slow, slow.notes, [*slow.move_lines])
