import pytest

from core.contest.diagnosis.crashes import quote_line

SOURCE = "first\n    second\nthird\n"


@pytest.mark.parametrize(
    ("report", "quote"),
    [
        ('File "a.py", line 3\n  third\nFile "/home/aki/a.py", line 2\n  second', (2, "second")),
        ('File "a.py", line 3\n  third\nFile "/usr/lib/python3/re.py", line 1', (3, "third")),
        ("at java.base/java.util.Scanner.next(Scanner.java:1)\nat A.main(A.java:3)", (3, "third")),
        ("at A.flip(A.java:2)\nat A.main(A.java:3)", (2, "second")),
        ("a.c:2:5: error: expected ';'", (2, "second")),
        ("Warning: Undefined array key 3 in /home/aki/a.php on line 1", (1, "first")),
        ('File "a.py", line 2\n  a line that has since been changed', None),
        ("at B.flip(B.java:2)\nat A.main(A.java:3)", None),
        ("a.c:9:5: error: past the end", None),
        ("Segmentation fault", None),
    ],
)
def test_a_line_is_quoted_only_if_the_report_is_surely_about_it(report, quote):
    assert quote_line(report, SOURCE, "message.txt") == quote
