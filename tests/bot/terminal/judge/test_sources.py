import pytest

from bot.terminal.judge.sources import entries_of, helpers_of


def files_of(text):
    """From `path path=source ...`, where `~` is a space and `¶` a line break."""
    pairs = (each.replace("~", " ").replace("¶", "\n").partition("=") for each in text.split())
    return {path: source.encode() for path, _, source in pairs}


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        ("aki.py ben.c", {"aki": "aki.py", "ben": "ben.c"}),
        ("aki.py aki/a.py ben.c", {"aki.py": "aki.py", "aki": "aki/a.py", "ben": "ben.c"}),
        ("aki.py aki.c", {"aki.py": "aki.py", "aki.c": "aki.c"}),
        ("aki.py=import~ben ben.py", {"aki": "aki.py", "ben": "ben.py"}),
        ("w/a.py=import~b w/b.py w/c.py w/d.py", {each: f"w/{each}.py" for each in "abcd"}),
        ("Aki~S./a.py=import~util Aki~S./util.py", {"Aki S.": "Aki S./a.py"}),
        ("aki/a.py aki/b.c", {"aki/a.py": "aki/a.py", "aki/b.c": "aki/b.c"}),
        ("tests/a.py 花/b.c", {"tests": "tests/a.py", "花": "花/b.c"}),
        ("w/aki/src/a.py w/ben/src/b.py", {"aki": "w/aki/src/a.py", "ben": "w/ben/src/b.py"}),
        ("b/main.c b/old/main.c", {"b": "b/main.c", "b/old": "b/old/main.c"}),
        ("a/1/m.py a/2/m.py b/m.py", {"a/1": "a/1/m.py", "a/2": "a/2/m.py", "b": "b/m.py"}),
        ("a.zip/m.py a/m.py b.zip/m.py", {"a.zip": "a.zip/m.py", "a": "a/m.py", "b": "b.zip/m.py"}),
        ("a/m.py a/doc/x.txt a/node_modules/x.js b.zip c/", {"a": "a/m.py", "b": None, "c": None}),
        (
            "aki/a.py aki/b.py ben/notes.txt tests/1.in",
            {"aki/a.py": "aki/a.py", "aki/b.py": "aki/b.py", "ben": None},
        ),
        (
            "A/hana/a.py A/taro/a.py A/mio/a.txt B/k/a.py",
            {
                "A/hana": "A/hana/a.py",
                "A/taro": "A/taro/a.py",
                "A/mio": None,
                "B/k": "B/k/a.py",
            },
        ),
        ("a/k.py a/old.py=#~copied~from~k.py", {"a/k.py": "a/k.py", "a/old.py": "a/old.py"}),
        (
            "a/m.py=if~__name__~==~x a/test.py=import~m",
            {"a/m.py": "a/m.py", "a/test.py": "a/test.py"},
        ),
        ("a/m.py.txt a/venv/Scripts/x.py", {"a": "a/m.py.txt"}),
        (
            "a.py b.ipynb c.rar d.cs d.pdf",
            {"a": "a.py", "b.ipynb": None, "c.rar": None, "d.cs": None},
        ),
        ("a/m.py b/1.in b/outputs.txt t/1.in t/1.out t/README.txt", {"a": "a/m.py", "b": None}),
        ("aki/Main.java=new~Board() aki/Board.java=Main.N", {"aki": "aki/Main.java"}),
    ],
)
def test_each_program_is_a_row_with_a_name_of_its_own(files, rows):
    assert {each.name: each.path for each in entries_of(files_of(files))} == rows


@pytest.mark.parametrize(
    ("files", "helpers"),
    [
        (
            "a.py=from~lib.b~import~f lib/__init__.py lib/b.py=from~.c~import~g lib/c.py old/b.py",
            {"lib/__init__.py", "lib/b.py", "lib/c.py"},
        ),
        ("a.js=require('./lib/my-util') lib/my-util.js index.js", {"lib/my-util.js"}),
        ('a.c=#include~"inc/b.h" inc/b.h inc/b.c c.c', {"inc/b.h", "inc/b.c"}),
        ("a.py=from~lib~import~(¶b,¶) lib/b.py lib/c.py", {"lib/b.py"}),
        ("A.java=class~B{}~new~C() B.java C.java", {"C.java"}),
    ],
)
def test_a_program_brings_along_what_it_imports(files, helpers):
    assert helpers_of(files_of(files), files.partition("=")[0]) == helpers
