import pickle

import pytest

from core.errors import InputError
from core.text import MIB, read_lines
from tests.support.samples import zipped


def texts(source):
    return [line.text for line in read_lines(source)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, end):
    saved = end.join(["例", "１２　3", "", "4 5 6 7 8"]).encode(encoding)
    assert read_lines(saved) == [(1, "例"), (2, "12 3"), (4, "4 5 6 7 8")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark_is_refused(encoding):
    for text in "Sunday\r\n1 2", "例\n１２　3", ". 3 .\n" * 200 + ".　3　.", "　2 3":
        with pytest.raises(InputError, match="text-binary"):
            read_lines(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_tiny_files_are_not_taken_for_another_encoding(encoding):
    assert texts("4×\n××".encode(encoding)) == ["4×", "××"]
    assert texts("BMW GIFT\n0".encode(encoding)) == ["BMW GIFT", "0"]


def test_odd_spaces_are_spaces_and_invisible_ones_are_nothing():
    assert texts("1\xa02\u20093\u202f4\u200b \ufeff5\u200e\x1a") == ["1 2 3 4 5"]


def test_fences_and_quotes_go_but_lines_keep_their_numbers():
    assert read_lines("```python3\n> 1 2\n3```") == [(2, "1 2"), (3, "3")]
    assert texts("```1 2\n```") == ["1 2"]
    assert texts("```xx1x\n```") == ["xx1x"]


def test_a_superscript_is_not_folded_into_a_digit():
    assert texts("1²") == ["1²"]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\xff\xd8\xff\xe0", "text-image"),
        (zipped({"xl/workbook.xml": ""}), "text-workbook"),
        (b"%PDF-1.7", "text-pdf"),
        (b"\x1f\x8b\x08", "text-archive"),
        (bytes(range(256)), "text-binary"),
        (b"1" * (MIB + 1), "text-too-large"),
        ("あ" * (MIB // 2), "text-too-large"),
    ],
    ids=lambda value: value if len(value) < 20 and isinstance(value, str) else "",
)
def test_what_is_not_text_is_named(data, kind):
    with pytest.raises(InputError) as refused:
        read_lines(data)
    assert refused.value.kind == kind


def test_an_error_survives_the_way_back_from_a_worker():
    error = InputError("score-row", 3, found="1 2")
    assert pickle.loads(pickle.dumps(error)).message == error.message


def test_an_empty_file_is_empty_without_a_warning(caplog):
    assert (texts(b""), texts(b"\xef\xbb\xbf"), caplog.text) == ([], [], "")
