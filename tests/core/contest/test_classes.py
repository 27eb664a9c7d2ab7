"""Generated classes: what must not matter to a grade does not, or is noted."""

from dataclasses import dataclass, field, replace
from random import Random

import pytest

from core.contest import results
from core.contest.batch import score_all
from core.contest.cases import make_files
from core.contest.diagnosis.causes import diagnose
from core.intake import Sent, take_in
from tests.support.samples import WORKED_EXAMPLE, zipped

COUNT = 4
TESTS, OTHER_TESTS = (
    {
        f"{n:03}-case.{name.split('.')[1]}": text
        for name, text in files
        for n in [int(name[:3]) - 10]
    }
    for files in ([*make_files(10 + COUNT, seed).items()][20:] for seed in (1, 2))
)
INPUTS = {name: text for name, text in TESTS.items() if name.endswith(".in")}
EXPECTED = {name: text for name, text in TESTS.items() if name.endswith(".out")}
NAMES = [
    "hana",
    "casey",
    "Tadataka",
    "Jae-in",
    "Jae",
    "test user",
    "Key",
    "Data",
    "林 問題児",
    "007",
]


@pytest.fixture(autouse=True)
def no_search_for_mistakes(monkeypatch):
    monkeypatch.setattr(results, "diagnose", lambda runs, _: diagnose(runs[:0]))


def under(folder, files):
    return {f"{folder}/{name}".lstrip("/"): text for name, text in files.items()}


def outputs(right, ending=".out"):
    return {
        name.replace(".out", ending): text if number < right else "99\n"
        for number, (name, text) in enumerate(EXPECTED.items())
    }


@dataclass(frozen=True)
class Pupil:
    name: str
    grade: int
    files: dict = field(default_factory=dict)
    is_zipped: bool = False

    @property
    def handed_in(self):
        if self.is_zipped:
            return {f"{self.name}.zip": zipped(self.files)}
        return under(self.name, self.files or {"": ""})


def a_pupil(rng, name):
    right = rng.randrange(COUNT + 1)
    files = rng.choice(
        [
            outputs(right),
            outputs(right),
            outputs(right, ".txt"),
            under("out", outputs(right)),
            under("my work/results", outputs(right)),
            {f"{name[:3]}.out": text for name, text in outputs(right).items()},
            {"run.zip": zipped(outputs(right))},
            INPUTS | outputs(right),
        ]
    )
    return Pupil(name, right, files, is_zipped=rng.random() < 0.2)


def a_class(rng):
    pupils = [a_pupil(rng, name) for name in rng.sample(NAMES, rng.randrange(3, 7))]
    pupils += [Pupil("absent", 0, rng.choice([{}, {"main.py": ""}, {".DS_Store": ""}]))] * (
        rng.random() < 0.3
    )
    tests = rng.choice(
        [
            under("tests", TESTS),
            under("tests", INPUTS),
            under("week3", INPUTS),
            under("week3", TESTS),
            under("tests", INPUTS) | under("solutions", EXPECTED),
            under("in", INPUTS) | under("expected", EXPECTED),
            {"tests.zip": zipped(TESTS)},
            TESTS,
        ]
    )
    return tests, pupils, rng.choice(["", "", "submissions"])


def graded(rng, tests, pupils, parent):
    files = [*tests.items(), *(f for each in pupils for f in under(parent, each.handed_in).items())]
    rng.shuffle(files)
    top = rng.choice(["", "2-B"])
    report = score_all(take_in(Sent([("class.zip", zipped(under(top, dict(files))))])))
    assert report.sources
    rows = {each.name: each for each in report.learners}
    if tests_row := rows.pop("week3", None):
        assert "score-note-may-be-tests" in [note.kind for note in tests_row.notes]
    assert set(rows) == {each.name for each in pupils}
    assert {len(each.results) for each in rows.values()} == {COUNT}
    return rows


def additions(rng):
    folder = rng.choice(["old", "tests", "tests/copy", "2nd try", "expected", "a/b", "week3"])
    return rng.choice(
        [
            {"notes.txt": "due on\n12 26\n", "README.md": "", "main.py": ""},
            {"sample.txt": WORKED_EXAMPLE, "sample1.in": WORKED_EXAMPLE, "sample1.out": "6\n0"},
            {"001-case.txt": "remember to ask", "output.txt": "1\n2", "a.out": "\0\1\2"},
            {"backup.7z": "7z", "tests.zip": zipped(TESTS)},
            under(folder, TESTS),
            under(folder, INPUTS),
            under(folder, OTHER_TESTS),
            under(folder, outputs(rng.randrange(COUNT + 1))),
            TESTS,
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_what_one_learner_adds_changes_no_grade_in_silence_and_nobody_elses(seed):
    rng = Random(seed)
    for _ in range(30):
        tests, pupils, parent = a_class(rng)
        rows = graded(rng, tests, pupils, parent)
        assert [rows[each.name].passed for each in pupils] == [each.grade for each in pupils]

        *others, one = rng.sample(pupils, len(pupils))
        name = rng.choice([each for each in NAMES if each not in rows])
        changed = replace(one, name=name, files=additions(rng) | one.files)
        rows = graded(rng, tests, [*others, changed], parent)
        assert [rows[each.name].passed for each in others] == [each.grade for each in others]
        if one.name != "absent":  # For them, an earlier try is the only one.
            assert rows[name].passed == one.grade or rows[name].notes


def rows_of(*attached):
    report = score_all(take_in(Sent(attached)))
    return [
        (each.name, each.passed, [note.kind for note in each.notes]) for each in report.learners
    ]


@pytest.mark.parametrize(
    ("files", "grade"),
    [
        (outputs(1) | under("tests", TESTS), 1),
        (under("results", outputs(1)) | TESTS, 1),
        (outputs(COUNT) | under("old", outputs(0)), COUNT),
        (under("a", outputs(3)) | under("b", outputs(2)), 2),
    ],
)
def test_the_outputs_nearest_the_top_are_graded_and_the_others_noted(files, grade):
    files = under("tests", TESTS) | under("ken", outputs(0)) | under("mio", files)
    assert rows_of(("a.zip", zipped(files)))[1] == (
        "mio",
        grade,
        ["score-note-graded", "score-note-also"],
    )


def test_zips_in_one_message_are_a_learner_each_in_any_order():
    zips = [(f"{n}.zip", zipped(INPUTS | outputs(n))) for n in (COUNT, 1, 2)]
    zips.append(("locked.zip", b"PK\3\4"))
    assert sorted(rows_of(*zips)) == sorted(rows_of(*zips[::-1]))
    assert rows_of(*zips) == [
        (f"{COUNT}", COUNT, ["score-note-may-be-tests"]),
        ("1", 1, []),
        ("2", 2, []),
        ("locked", 0, ["score-note-unopened"]),
    ]


def test_attachments_with_one_name_and_the_same_bytes_are_still_apart():
    printed = [("output.txt", each) for each in (b"6\n0", b"6\n0", b"3\n0", b"6\n0")]
    rows = rows_of(("a.txt", WORKED_EXAMPLE.encode()), *printed)
    assert ([passed for _, passed, _ in rows], len({name for name, *_ in rows})) == (
        [1, 1, 0, 1],
        4,
    )


def test_rooms_are_not_learners_and_a_missing_output_is_never_the_expected_one():
    files = under("tests", TESTS)
    for number, name in enumerate(["A/aki", "A/ben", "B/chie", "B/dan"]):
        files |= under(name, outputs(number))
    assert [row[:2] for row in rows_of(("a.zip", zipped(files)))] == [
        ("A/aki", 0),
        ("A/ben", 1),
        ("B/chie", 2),
        ("B/dan", 3),
    ]
    assert score_all(take_in(Sent([("a.zip", zipped(files))]))).groups == ["A/", "B/"]
    for folder in "out", "solutions", "mine":
        one = under("tests", TESTS) | under(folder, dict([*EXPECTED.items()][:1]))
        assert [row[1] for row in rows_of(("a.zip", zipped(one)))] == [1]


def test_fifty_learners_with_twenty_cases_and_a_copy_each():
    files = {path: text for n in range(50) for path, text in under(n, make_files(20, 1)).items()}
    assert [row[:2] for row in rows_of(("a.zip", zipped(files)))] == [
        (f"{n}", 20) for n in range(50)
    ]


def some(files, count):
    return {name: text for name, text in files.items() if int(name[:3]) <= count}


IN_TESTS, SAMPLE = under("tests", TESTS), {"sample.in": WORKED_EXAMPLE, "sample.out": "6\n0"}
TWO = {"hana": outputs(4), "taro": outputs(1)}


@pytest.mark.parametrize(
    ("folders", "grades"),
    [
        (
            {"": IN_TESTS, **under("submissions", TWO), "late/yui": outputs(2), "ken": outputs(3)},
            {"hana": 4, "taro": 1, "yui": 2, "ken": 3},
        ),
        (
            {"": IN_TESTS, **under("2-B", TWO), "2-B/ren": outputs(0), "2-B": {"result.txt": "ok"}},
            {"hana": 4, "taro": 1, "ren": 0},
        ),
        (
            {"": IN_TESTS, **under("A", TWO), "B/hana": outputs(2), "B/ken": outputs(3)},
            {"A/hana": 4, "A/taro": 1, "B/hana": 2, "B/ken": 3},
        ),
        (
            {"": IN_TESTS, "submissions/hana": outputs(4), "submissions/taro": {"main.py": ""}},
            {"hana": 4, "taro": 0},
        ),
        (
            {"": IN_TESTS, "hana/v1": outputs(2), "hana/v2": outputs(4), "taro": TESTS},
            {"hana": 2, "taro": 4},
        ),
        (
            {"": IN_TESTS, **TWO, "aoi": SAMPLE, "taro/": {"sample.out": "1\n0"}},
            {"hana": 4, "taro": 1, "aoi": 0},
        ),
        (
            {"week3": INPUTS, "aoi": TESTS | {"sample1.in": WORKED_EXAMPLE}, "ken": {"1.out": ""}},
            {"aoi": 4, "ken": 0},
        ),
        (
            {"": IN_TESTS, **TWO, "ken": {"notes.md": ""}, "late/rin": outputs(2)},
            {"hana": 4, "taro": 1, "ken": 0, "rin": 2},
        ),
        (
            {"": IN_TESTS} | {f"{n}/Dec {day}": TWO[n] for n in TWO for day in (1, 2)},
            {"hana": 4, "taro": 1},
        ),
        (
            {"": IN_TESTS, **under("A", TWO), "B/New": outputs(2), "B/ken": outputs(3)},
            {"A/hana": 4, "A/taro": 1, "B/New": 2, "B/ken": 3},
        ),
        (
            {"": IN_TESTS, **under("A", TWO), "B/mio": {"main.py": ""}, "B/ken": outputs(3)},
            {"A/hana": 4, "A/taro": 1, "B/mio": 0, "B/ken": 3},
        ),
        ({"": IN_TESTS, "tests/old": OTHER_TESTS, **TWO}, {"hana": 4, "taro": 1}),
        (
            {"week3": TESTS, **TWO, "ken": INPUTS | {"main.py": ""}},
            {"week3": 4, "hana": 4, "taro": 1, "ken": 0},
        ),
        ({"week3": TESTS, **TWO}, {"hana": 4, "taro": 1}),
        ({"casey": TESTS | {"main.py": ""}, **TWO}, {"casey": 4, "hana": 4, "taro": 1}),
        ({"a": TESTS, "b": some(TESTS, 2), "c": some(TESTS, 2)}, {"a": 4, "b": 2, "c": 2}),
        ({"a": TESTS | SAMPLE, "b": TESTS | SAMPLE, "c": TESTS}, {"a": 4, "b": 4, "c": 4}),
        (
            {"week3/data": INPUTS, "aoi": some(TESTS, 2), "hana": some(EXPECTED, 2)},
            {"aoi": 2, "hana": 2},
        ),
    ],
)
def test_uneven_classes(folders, grades):
    files = {
        p: t for folder, held in folders.items() for p, t in under(folder.rstrip("/"), held).items()
    }
    report = score_all(take_in(Sent([("a.zip", zipped(files))])))
    assert {each.name: each.passed for each in report.learners} == grades
    assert {len(each.results) for each in report.learners} == {COUNT}


def test_zips_that_are_all_called_tests_are_learners():
    zips = [("tests.zip", zipped(INPUTS | outputs(n))) for n in (1, 2, 3)]
    assert [row[1] for row in rows_of(*zips)] == [1, 2, 3]


def test_a_contest_sites_folders_are_no_class():
    files = under("sample", some(TESTS, 2)) | under("secret", TESTS)
    assert rows_of(("a.zip", zipped(files))) == [("", 6, [])]
