"""A row is a set of outputs: true of its own files, whatever else was sent."""

from fnmatch import fnmatchcase
from random import Random

import pytest

from bot.features.score.words import is_all_fine
from core.contest.batch import read_inputs, score_all
from core.contest.cases import make_files
from core.contest.results import Reason
from core.errors import InputError
from core.intake import Sent, take_in, take_in_beside
from core.text import MIB
from tests.support.samples import WORKED_EXAMPLE, zipped

COUNT = 4


def small_tests(seed):
    made = [*make_files(10 + COUNT, seed).items()][20:]
    return {f"{int(name[:3]) - 10:03}-case.{name.split('.')[1]}": text for name, text in made}


def ending_in(ending, files):
    return {name: text for name, text in files.items() if name.endswith(ending)}


def under(folder, files):
    return {f"{folder}/{name}".lstrip("/"): text for name, text in files.items()}


TESTS, OTHER_TESTS = small_tests(1), small_tests(2)
INPUTS, EXPECTED = ending_in(".in", TESTS), ending_in(".out", TESTS)
IN_TESTS, SAMPLE = under("tests", TESTS), {"sample1.in": WORKED_EXAMPLE, "sample1.out": "6\n0"}


def outputs(right, ending=".out"):
    return {
        name.replace(".out", ending): text if number < right else "99\n"
        for number, (name, text) in enumerate(EXPECTED.items())
    }


def bundle(files):
    return "".join(f"== {name.removesuffix('.out')}.in\n{text}" for name, text in files.items())


def printed(right):
    return bundle(outputs(right))


def score(files):
    return score_all(take_in(Sent([("class.zip", zipped(files))])))


def grades(report):
    assert len({row.name for row in report.rows}) == len(report.rows)
    return {row.name: row.passed for row in report.rows}


def without_rows(report):
    return {each.name: each.reason.kind for each in report.not_graded if each.may_be_work}


DOWNLOADS = {
    "Canvas": (
        {"aoi_31_207_outputs.txt": printed(4), "ben_LATE_32_208_outputs-1.txt": printed(1)},
        {"aoi_31_207_outputs.txt": 4, "ben_LATE_32_208_outputs-1.txt": 1},
    ),
    "Canvas, with zips": (
        {"s/aoi_31_207_out.zip": zipped(outputs(4)), "s/ben_32_208_w.zip": zipped(outputs(1))},
        {"aoi_31_207_out": 4, "ben_32_208_w": 1},
    ),
    "Moodle": (
        {
            "Aoi Ito_65_assignsubmission_file/outputs.zip": zipped(outputs(4)),
            "Ben Oda_66_assignsubmission_file/outputs.zip": zipped(outputs(1)),
            "Ben Oda_66_assignsubmission_onlinetext/onlinetext.html": "<p>sorry</p>",
        },
        {"Aoi Ito_65_assignsubmission_file": 4, "Ben Oda_66_assignsubmission_file": 1},
    ),
    "Blackboard": (
        {
            "W3_aoi_attempt_2027-01-04-09-00-00.txt": "Name: Aoi (aoi)\nCurrent Grade:\n0\n",
            "W3_aoi_attempt_2027-01-04-09-00-00_outputs.txt": printed(4),
            "W3_aoi_attempt_2027-01-04-09-00-00_main.py": "print(1)",
            "W3_aoi_attempt_2027-01-05-10-30-00_outputs.txt": printed(1),
        },
        {
            "W3_aoi_attempt_2027-01-04-09-00-00_outputs.txt": 4,
            "W3_aoi_attempt_2027-01-05-10-30-00_outputs.txt": 1,
        },
    ),
    "manaba": (
        {
            "report-1/reportlist.xlsx": zipped({"xl/workbook.xml": ""}),
            "report-1/2701@林 花/outputs.txt": printed(4).replace("\n", "\r\n").encode("utf-16"),
            "report-1/2702@森 健/結果.txt": f"森 健\n{printed(1)}".encode("cp932"),
        },
        {"2701@林 花": 4, "2702@森 健/結果.txt": 1},
    ),
    "Google Forms": (
        under(
            "W3 (File responses)", {"a - Aoi.zip": zipped(outputs(4)), "a - Ben.txt": printed(1)}
        ),
        {"a - Aoi": 4, "a - Ben.txt": 1},
    ),
    "Google Classroom": (
        under("Week 3", {"outputs.txt": printed(4), "outputs(1).txt": printed(1)}),
        {"Week 3": 4, "Week 3/outputs(1).txt": 1},
    ),
    "Teams": (
        {
            "Submitted files/Aoi/W3/Version 1/outputs.txt": printed(0),
            "Submitted files/Aoi/W3/Version 2/outputs.txt": printed(4),
            "Submitted files/Ben/W3/Version 1/outputs.txt": printed(1),
        },
        {"Aoi/W3/Version 1": 0, "Aoi/W3/Version 2": 4, "Ben/W3/Version 1": 1},
    ),
    "rooms": (
        under("A/hana", outputs(4)) | under("A/taro", outputs(1)) | under("B/ken", outputs(2)),
        {"A/hana": 4, "A/taro": 1, "B/ken": 2},
    ),
    "two tries in one file": (
        {"mio/outputs.txt": printed(4) + printed(1), "ken/outputs.txt": printed(2)},
        {"mio/outputs.txt (1)": 4, "mio/outputs.txt (2)": 1, "ken": 2},
    ),
    "two tries in one folder": (
        under("mio", outputs(4) | outputs(1, ".txt") | {"outputs.txt": printed(2)}),
        {"mio/*.out": 4, "mio/*.txt": 1, "mio/outputs.txt": 2},
    ),
}


@pytest.mark.parametrize("system", DOWNLOADS)
def test_a_download_gives_a_row_a_set_wherever_its_tests_are(system):
    files, expected = DOWNLOADS[system]
    download, tests = ("class.zip", zipped(files)), ("week3.zip", zipped(TESTS))
    cases = read_inputs(take_in(Sent([tests])))
    assert grades(score_all(take_in_beside(Sent([download]), [*cases]), cases)) == expected
    for beside in IN_TESTS, under("week3", INPUTS), {"tests.zip": zipped(TESTS)}, TESTS:
        assert grades(score(files | beside)) == expected
    attached = score_all(take_in(Sent([download, tests])))
    assert sorted(grades(attached).values()) == sorted(expected.values())


def test_every_way_of_handing_in_gives_a_true_row_or_a_reason():
    folders = {
        "absent": {"": ""},
        "ben": {"main.py": ""},
        "emi": {"outputs (1).txt": printed(4)},
        "jun": TESTS,
        "kai": INPUTS | outputs(2),
        "mio": TESTS | {"outputs.txt": printed(3), "old/outputs.txt": printed(0), "src/a.py": ""},
        "nao": OTHER_TESTS,
        "rin": {"work.7z": b"7z\xbc\xaf"},
        "yui": {"first.out": "2\n0"},
    }
    files = {path: text for name in folders for path, text in under(name, folders[name]).items()}
    report = score(files | IN_TESTS)
    assert grades(report) == {"emi/outputs (1).txt": 4, "kai": 2, "mio": 3, "mio/old": 0}
    assert without_rows(report) == {
        "absent": Reason.EMPTY,
        "ben": Reason.EMPTY,
        "jun": Reason.ANSWERS,
        "nao": Reason.OTHER_TESTS,
        "rin/work.7z": "text-archive",
        "yui": Reason.NAMES,
    }


@pytest.mark.parametrize("tests", [IN_TESTS, TESTS])
def test_outputs_that_were_renamed_one_by_one_are_not_grouped_by_guessing(tests):
    flat = {f"{who}_31_2{name}": text for who in ("aoi", "ben") for name, text in EXPECTED.items()}
    report = score(tests | flat)
    assert (report.rows, report.has_failed) == ([], True)
    assert without_rows(report)


def test_each_unreadable_file_in_a_flat_download_is_listed():
    report = score(
        IN_TESTS | {"aoi_outputs.txt": printed(4), "ben_outputs.txt": "", "eve_outputs.txt": "2"}
    )
    assert [*without_rows(report)] == ["ben_outputs.txt", "eve_outputs.txt"]


def test_a_learners_own_sample_does_not_make_their_copy_the_tests():
    own = {
        "sample.in": WORKED_EXAMPLE,
        "outputs.txt": printed(4) + bundle({"sample.out": "6\n0\n"}),
    }
    others = under("ben", outputs(4)) | under("ken", outputs(2))
    report = score(under("week3", TESTS) | under("aoi", INPUTS | own) | others)
    assert [(row.passed, row.size) for row in report.rows] == [(4, 4), (4, 4), (2, 4)]


def test_outputs_may_be_named_by_adding_txt_to_the_inputs_name():
    assert grades(score(IN_TESTS | under("hana", outputs(3, ".in.txt")))) == {"hana": 3}


def test_right_outputs_for_another_seed_have_no_row_but_a_mistake_has():
    ours, theirs = make_files(20, 1), ending_in(".out", make_files(20, 2))
    no_zeros = {name: f"\n{text}".replace("\n0", "")[1:] for name, text in ours.items()}
    sets = {"ken.txt": bundle(theirs), "mio.txt": bundle(ending_in(".out", no_zeros))}
    report = score(under("tests", ours) | sets)
    assert ([*grades(report)], without_rows(report)) == (
        ["mio.txt"],
        {"ken.txt": Reason.OTHER_TESTS},
    )


def test_two_folders_that_may_each_be_the_tests_are_not_chosen_between():
    files = under("a", INPUTS) | under("b", ending_in(".in", OTHER_TESTS))
    report = score(files | under("hana", outputs(4)) | under("ken", INPUTS | outputs(1)))
    assert (grades(report), without_rows(report)["hana"]) == ({"ken": 1}, Reason.WHICH_TESTS)
    assert report.rows[0].notes[0].kind == "score-note-own-inputs"
    assert {name: why.kind for name, why in report.not_graded}["ken/*.in"] == Reason.TESTS


def test_the_tests_may_have_subfolders_and_their_answers_are_checked():
    small, large = {"1.in": WORKED_EXAMPLE, "1.out": "9"}, {"1.in": INPUTS["001-case.in"]}
    tests = under("tests/small", small) | under("tests/large", large)
    hana = {"hana/small/1.out": "6\n0", "hana/large/1.out": EXPECTED["001-case.out"]}
    report = score(tests | hana | under("tests/large/old", small))
    assert [(row.name, row.passed, row.missing) for row in report.rows] == [("hana", 2, 0)]
    assert [each.name for each in report.results if each.has_failed] == ["tests/small/1.in"]


def test_a_large_or_foreign_file_is_skipped_by_name():
    essay, slides = zipped({"word/document.xml": ""}), b"%PDF" + Random(0).randbytes(11 * MIB)
    files = IN_TESTS | under("hana", outputs(4) | {"essay.docx": essay, "slides.pdf": slides})
    report = score_all(take_in(Sent([("class.zip", zipped(files, compression=0))])))
    assert grades(report) == {"hana": 4}
    assert {"hana/essay.docx", "hana/slides.pdf"} < {each.name for each in report.not_graded}


def test_cases_too_many_zips_deep_name_the_limit():
    files = TESTS
    for _ in range(3):
        files = {"a.zip": zipped(files)}
    with pytest.raises(InputError, match=r"too-deep.*3"):
        score(files)


def test_attachments_with_one_name_are_still_apart():
    sent = [("output.txt", each) for each in (b"6\n0", b"6\n0", b"3\n0", b"6\n0")]
    report = score_all(take_in(Sent([("a.txt", WORKED_EXAMPLE.encode()), *sent])))
    assert [*grades(report).values()] == [1, 1, 0, 1]
    zips = [("tests.zip", zipped(INPUTS | outputs(right))) for right in (1, 2, 3)]
    assert [*grades(score_all(take_in(Sent(zips)))).values()] == [1, 2, 3]


def test_a_contest_sites_folders_are_one_collection():
    report = score(under("sample", SAMPLE) | under("secret", TESTS))
    assert (grades(report), is_all_fine(report)) == ({"": 5}, True)


# The property.

NAMES = [
    "hana",
    "Jae-in",
    "Jae",
    "test user",
    "old",
    "submissions",
    "林 問題児",
    "007",
    "solutions",
]


def a_set(rng, right):
    return rng.choice(
        [
            outputs(right),
            outputs(right, ".txt"),
            under("out", outputs(right)),
            under("my work/results", outputs(right)),
            {f"{name[:3]}.out": text for name, text in outputs(right).items()},
            {"run.zip": zipped(outputs(right))},
            {rng.choice(["outputs.txt", "log", "mine.out", "a.md"]): printed(right)},
            TESTS | {"outputs.txt": printed(right)},
        ]
    )


def clutter(rng):
    folder = rng.choice(["old", "tests", "tests/copy", "2nd try", "a/b", "week3"])
    return rng.choice(
        [
            {"notes.txt": "due on\n12 26\n", "README.md": "", "main.py": "", "empty/": ""},
            {"sample.txt": WORKED_EXAMPLE, "a.out": "\0\1\2", "backup.7z": "7z"},
            {"tests.zip": zipped(TESTS), "earlier.txt": printed(rng.randrange(COUNT + 1))},
            under(folder, rng.choice([TESTS, INPUTS, OTHER_TESTS, SAMPLE])),
            under(folder, outputs(rng.randrange(COUNT + 1))),
        ]
    )


def is_accounted_for(item, report):
    """Whether a file is listed, by its own name, its folder's or a pattern."""
    names = [each.name for each in report.not_graded]
    paths = item.path, item.path.rstrip("/"), item.folder or "class.zip"
    return any(fnmatchcase(path, name) for name in names for path in paths)


@pytest.mark.parametrize("seed", range(3))
def test_other_files_never_change_a_score_and_no_file_goes_unmentioned(seed):
    rng = Random(seed)
    for _ in range(25):
        right = rng.randrange(COUNT + 1)
        mine = under("mio", a_set(rng, right))
        tests = rng.choice([IN_TESTS, under("week3", TESTS), under("week3", INPUTS), TESTS])
        for _ in range(3):
            files = tests | under("mio", clutter(rng)) | mine
            for name in rng.sample(NAMES, rng.randrange(4)):
                files |= under(name, clutter(rng) | a_set(rng, rng.randrange(COUNT + 1)))
            shuffled = dict(rng.sample([*files.items()], len(files)))
            items = take_in(Sent([("class.zip", zipped(shuffled))]))
            report = score_all(items)

            def is_mine(output, sent=(*mine,)):
                return output.path.startswith(sent) and output.path.endswith((".out", ".txt"))

            (row,) = [each for each in report.rows if any(map(is_mine, each.outputs))]
            assert (row.passed, row.size) == (right, COUNT), [*files]
            in_rows = {output for each in report.rows for output in each.outputs}
            assert not [
                i.path for i in items if i not in in_rows and not is_accounted_for(i, report)
            ]
