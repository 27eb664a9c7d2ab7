import zipfile
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.archive import doubt_about_names, pack, safe_path, unpack
from core.errors import InputError
from core.text import MIB
from tests.support.samples import zipped

SOUND = zipped({"a/1.in": "1 2 3\n" * 20, "a/1.out": "4\n"})


def with_flag(data, flag):
    start = data.index(b"PK\x01\x02") + 8
    return data[:start] + bytes([data[start] | flag]) + data[start + 1 :]


def unmarked(name):
    return zipped({"x" * len(name): "1"}).replace(b"x" * len(name), name)


def test_what_macos_adds_is_ignored():
    files = {"1.in": "1", "__MACOSX/._1.in": "\0\5", ".DS_Store": "", "sub/": "", "sub/._2.in": ""}
    assert unpack(zipped(files)) == {"1.in": b"1", "sub/": b""}


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
@pytest.mark.parametrize("path", ["表/入力1.in", "林/1.out", "ｱｷ/1.out", "髙橋/①.txt", "a/1.in"])
def test_unmarked_japanese_names_read_right(encoding, path):
    data = unmarked(path.encode(encoding))
    assert (list(unpack(data)), doubt_about_names(data)) == ([path], None)


@pytest.mark.parametrize(
    ("name", "encoding", "is_doubted"),
    [
        ("Müller", "cp437", False),
        ("José Peña", "cp437", False),
        ("Jörg", "cp437", True),
        ("A組", "cp932", True),
        ("hana森", "cp932", False),
    ],
)
def test_western_names_read_right_and_doubt_is_told(name, encoding, is_doubted):
    data = unmarked(f"{name}/1.out".encode(encoding))
    assert (list(unpack(data)), bool(doubt_about_names(data))) == ([f"{name}/1.out"], is_doubted)


@pytest.mark.parametrize(("named", "expected"), [(b"Dvor?k", "Dvořák"), (b"renamed", "Dvor?k")])
def test_the_unicode_path_field_is_believed_while_its_checksum_holds(named, expected):
    field = b"\x01" + zlib.crc32(named).to_bytes(4, "little") + "Dvořák".encode()
    entry = zipfile.ZipInfo("Dvor?k")
    entry.extra = b"up" + len(field).to_bytes(2, "little") + field
    assert list(unpack(zipped({entry: "1"}))) == [expected]


def test_screenshots_do_not_count_towards_the_limit():
    files = unpack(zipped({f"{n}.png": b"\x89PNG".ljust(MIB) for n in range(11)} | {"1.in": "1"}))
    assert (files["0.png"].kind, files["1.in"]) == ("text-image", b"1")


def test_a_safe_path_stays_in_its_folder():
    assert safe_path("C:\\..\\../林/con.py") == "C/林/_con.py"


def test_one_file_that_is_too_large_does_not_stop_the_others():
    files = unpack(zipped({"big.in": "1" * (MIB + 1), "small.in": "1"}))
    assert (files["big.in"].kind, files["small.in"]) == ("text-too-large", b"1")


def test_a_stray_archive_or_slide_deck_does_not_stop_the_others():
    strays = {"inner.zip": SOUND, "2.in": SOUND, "talk.pptx": SOUND, "film.mov": "0" * 11 * MIB}
    files = unpack(zipped(strays | {"1.in": "1"}))
    assert [name for name, data in files.items() if isinstance(data, bytes)] == [
        "1.in",
        "inner.zip/a/1.in",
        "inner.zip/a/1.out",
    ]


def test_zips_in_a_zip_share_its_limits_and_do_not_stop_each_other():
    heavy = zipped({f"{n}.in": "0" * MIB for n in range(6)})
    deep = zipped({"b.zip": zipped({"c.zip": SOUND})})
    inner = {
        "1.zip": heavy,
        "2.zip": heavy,
        "3.zip": SOUND[:-30],
        "4.zip": zipped({}),
        "a.zip": deep,
    }
    files = unpack(zipped(inner))
    assert {
        name: getattr(data, "kind", None) for name, data in files.items() if name[0] != "1"
    } == {
        "2.zip": "text-zip-too-much-text",
        "3.zip": "text-zip-damaged",
        "4.zip/": None,
        "a.zip/b.zip/c.zip": "text-zip-too-deep",
    }


def test_exactly_the_limit_is_allowed():
    assert len(unpack(zipped({f"{n}.in": "" for n in range(5000)}))) == 5000


@pytest.mark.parametrize(
    ("kind", "make"),
    [
        ("too-much-text", lambda: zipped({f"{n}.in": "0" * MIB for n in range(11)})),
        ("entries", lambda: zipped({f"{n}.in": "" for n in range(5001)})),
        ("entries", lambda: b"PK\1\2" * 100_001 + SOUND),
        ("encrypted", lambda: with_flag(SOUND, 1)),
        ("damaged", lambda: SOUND[:-30]),
        ("method", lambda: zipped({"1.in": "1"}, compression=zipfile.ZIP_BZIP2)),
    ],
)
def test_refusals(kind, make):
    with pytest.raises(InputError) as refused:
        unpack(make())
    assert refused.value.kind == f"text-zip-{kind}"


def test_a_zip_that_lies_about_its_size_is_not_believed():
    size = (50 * MIB).to_bytes(4, "little")
    lying = zipped({"1.in": "0" * 50 * MIB}).replace(size, (10).to_bytes(4, "little"))
    with pytest.raises(InputError, match="damaged"):
        unpack(lying)


@given(st.integers(0, len(SOUND) - 1), st.integers(0, 255))
def test_any_damage_gives_the_true_contents_or_our_own_error(place, byte):
    try:
        files = unpack(SOUND[:place] + bytes([byte]) + SOUND[place + 1 :])
    except InputError:
        return
    contents = {each for each in files.values() if isinstance(each, bytes)}
    assert contents <= set(unpack(SOUND).values())


def test_packing_round_trips():
    assert unpack(pack({"例/1.out": "6\n0\n"})) == {"例/1.out": b"6\n0\n"}
