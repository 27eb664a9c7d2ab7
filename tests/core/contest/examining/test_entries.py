import pytest

from core.contest.examining.entries import entries_of


@pytest.mark.parametrize(
    ("files", "entries"),
    [
        ({"aki.py": "", "ben.c": ""}, {"aki": "aki.py", "ben": "ben.c"}),
        ({"aki.py": "", "aki.c": ""}, {"aki.py": "aki.py", "aki.c": "aki.c"}),
        (
            {"aki/a.py": "import util", "aki/util.py": "", "ben/main.c": "", "ben/old/main.c": ""},
            {"aki": "aki/a.py", "ben": "ben/main.c"},
        ),
        (
            {"aki/a.py": "", "aki/b.py": "", "ben/notes.txt": "", "tests/1.in": ""},
            {"aki/a.py": "aki/a.py", "aki/b.py": "aki/b.py", "ben": None},
        ),
    ],
)
def test_whose_program_each_file_is(files, entries):
    sources = [name for name in files if name.endswith((".py", ".c"))]
    assert dict(entries_of([*files], sources, files.get)) == entries
