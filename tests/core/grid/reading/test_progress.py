from random import Random

import pytest

from bot.runtime.preferences import Theme
from bot.ui.grid.sheet import Sheet, in_emoji
from core.grid import InputError, parse, solve
from core.grid.budget import unlimited
from core.grid.making.generator import generate
from core.grid.position import Position, Side
from core.grid.puzzle import Level, colours_of
from core.grid.reading.reader import SentGrid, read, right_way_round

CLUES, ID = ".3.\n.3.\n.3.", "3x3:a3b3b3a"
BEGUN = {(1, 1): False, (1, 3): False, (2, 1): True}
SOLVED = {(row, column): row == 2 for row in (1, 2, 3) for column in (1, 2, 3)}


def marked(filled, empty, rows=3, between="\n"):
    return between.join([f"{empty}.{empty}", f"{filled}..", "..."][:rows])


@pytest.mark.parametrize("rows", [2, 3])
@pytest.mark.parametrize("clues", [f"{CLUES}\n\n", f"{CLUES}\n", f"{CLUES}\nMine:\n", f"{ID}\n"])
@pytest.mark.parametrize(
    ("marks", "is_black_on_white"),
    [
        *((marks, True) for marks in ("#x", "■□", "BW", "bw", "黒白", "●○", "■×", "⚫⚪")),
        *((marks, False) for marks in ("RB", "RW", "Rx", "赤白", "🟥⬛")),
    ],
)
def test_progress_as_people_write_it(clues, marks, is_black_on_white, rows):
    position = read(clues + marked(*marks, rows)).position
    assert position.puzzle == parse(CLUES)
    assert (position.progress, position.is_black_on_white) == (BEGUN, is_black_on_white)


@pytest.mark.parametrize("between", ["/", " "])
def test_progress_on_the_same_line(between):
    text = CLUES.replace("\n", between) + between + marked("#", "x", 2, between)
    assert read(text).position.progress == BEGUN


@pytest.mark.parametrize("between", ["/", " ", "//", "\n"])
def test_only_the_rows_begun_after_rows_with_slashes(between):
    position = read(f"3.3.../3...31/4..7../4.7..5/..6...{between}#xxxxx/####xx").position
    assert position.picture == ("#.....", "####..", *["??????"] * 3)


@pytest.mark.parametrize(
    ("marks", "picture"), [("□□.", "..?"), ("B□.", "#.?"), ("■×□", "#.?"), ("■□□", "#..")]
)
def test_a_hollow_mark_is_open_only_if_nothing_else_is(marks, picture):
    assert read(f"{CLUES}\n\n{marks}").position.picture[0] == picture


@pytest.mark.parametrize(
    ("marks", "picture"), [("⬛❌⬜", "#.?"), ("🟥❌⬜", "#.?"), (" 1 🟥❌⬛", "#?.")]
)
def test_a_cross_emoji_is_empty_except_on_our_own_boards(marks, picture):
    assert read(f"{CLUES}\n\n{marks}").position.picture[0] == picture


@pytest.mark.parametrize("line", ["black on white", "Black on white "])
@pytest.mark.parametrize(("marks", "is_filled"), [("B..", True), ("BR.", False)])
def test_progress_added_below_what_edit_wrote(line, marks, is_filled):
    position = read(f"{CLUES}\n\n{line}\n\n{marks}").position
    assert (position.progress[1, 1], position.is_black_on_white) == (is_filled, True)


@pytest.mark.parametrize("black", "B⬛")
@pytest.mark.parametrize(("clues", "meaning"), [(CLUES, "empty"), (ID, "filled")])
def test_black_alone_follows_the_puzzle_and_is_noted(clues, meaning, black):
    reading = read(f"{clues}\n\n{black}..\n...\n...")
    assert reading.position.progress == {(1, 1): meaning == "filled"}
    assert [(n.kind, n.arguments["found"]) for n in reading.notes] == [
        (f"grid-marks-{meaning}", black)
    ]


@pytest.mark.parametrize(("row", "is_filled"), [("#..", True), ("x..", False)])
def test_either_of_the_modals_marks_is_enough_alone(row, is_filled):
    assert read(f"{CLUES}\n\n{row}").position.progress == {(1, 1): is_filled}


def test_rows_left_out_are_noted():
    assert [(n.kind, n.line) for n in read(f"{CLUES}\n\nRB.").notes] == [("grid-progress-rows", 5)]


@pytest.mark.parametrize("row", ["*..", "×..", "RBW", "R#.", "○×.", "R□.", "🟥⬜."])
def test_a_mark_that_could_be_either_colour_is_refused(row):
    with pytest.raises(InputError, match="grid-progress-cell at line 5"):
        read(f"{CLUES}\n\n{row}")


@pytest.mark.parametrize("is_black_on_white", [False, True])
@pytest.mark.parametrize("colours", [BEGUN, SOLVED, {(1, 1): False}, {(2, 1): True}])
def test_our_own_boards_paste_back(colours, is_black_on_white):
    sheet = Sheet(Position(parse(CLUES), colours, is_black_on_white=is_black_on_white))
    position = read(f"{CLUES}\n\n{in_emoji(sheet, Theme.STANDARD)}").position
    assert (position.progress, position.is_black_on_white) == (colours, is_black_on_white)


@pytest.mark.parametrize(
    ("moves", "state", "picture"),
    [
        ("t0,1 T2,0", 3, "??./#??/???"),
        ("t0,1 T2,0", 2, "???/#??/???"),
        ("t0,1 T2,0", 1, "???/???/???"),
        ("t0,0 t0,0 t1,0 t1,0 t1,0", 6, ".??/???/???"),
        ("t0,1 d2,1,0,1,1", 3, "???/###/???"),
        ("t0,1 T0,2 e0,0,0,2,2", 4, ".??/#??/.??"),
        ("t0,0 restart t2,2", 4, "???/???/??#"),
    ],
)
def test_a_saves_moves_up_to_its_undo_position(moves, state, picture):
    reading = read(save(moves, state))
    assert "/".join(reading.position.picture) == picture
    assert (reading.position.is_black_on_white, reading.notes) == (True, ())


@pytest.mark.parametrize("move", ["t3,0", "t0,3", "d0,0,1,1,1", "s1c00"])
def test_a_save_is_read_as_far_as_a_move_that_is_not_understood(move):
    reading = read(save(f"t0,1 {move} t0,0", 4))
    assert reading.position.progress == {(2, 1): True}
    assert [(note.kind, note.line) for note in reading.notes] == [("grid-save-move", 7)]


def save(moves, state):
    head = f"SAVEFILE:1:x\nGAME:6:Mosaic\nPARAMS:3:3x3\nDESC:7:{ID[4:]}\nSTATEPOS:1:{state}"
    records = (
        f"RESTART :7:{ID[4:]}" if move == "restart" else f"MOVE    :{len(move)}:{move}"
        for move in moves.split()
    )
    return "\n".join([head, *records])


@pytest.mark.parametrize("mistakes", range(6))
@pytest.mark.parametrize("cut", [frozenset(), frozenset({Side.BOTTOM})])
def test_marks_are_swapped_despite_mistakes_but_never_because_of_them(mistakes, cut):
    puzzle = generate(8, 8, Level.EASY, mistakes)
    cells = [*colours_of(solve(puzzle).solutions[0]).items()][:32]
    wrong = Random(mistakes).sample(cells, mistakes)
    meant = {cell: mark != ((cell, mark) in wrong) for cell, mark in cells}
    for marks in meant, {cell: not mark for cell, mark in wrong}:
        position = Position(puzzle, marks, cut)
        assert right_way_round(position, unlimited) == SentGrid(position)
    inverted = Position(puzzle, {cell: not mark for cell, mark in meant.items()}, cut)
    position, notes, _ = right_way_round(inverted, unlimited)
    assert (position.progress, [note.kind for note in notes]) == (meant, ["grid-inverted"])


@pytest.mark.parametrize("between", ["\n", "/", " "])
@pytest.mark.parametrize(
    "rows",
    [
        ("⬜🟦🟦", "⬛⬛🟦", "🟦🟦🟦"),
        ("❌❓❓", "⬛⬛❓", "❓❓❓"),
        ("⬛⬜⬜", "🟥🟥⬜", "⬜⬜⬜"),
        (":x:..", ":black_large_square::black_large_square:.", "..."),
    ],
)
def test_rows_of_emoji_are_read_however_they_are_joined(rows, between):
    position = read(between.join([*CLUES.split(), *rows])).position
    assert position.progress == {(1, 1): False, (2, 1): True, (2, 2): True}


@pytest.mark.parametrize("mark", ["🟩", "@", "✅"])
def test_a_row_of_unknown_marks_is_refused_and_not_skipped(mark):
    with pytest.raises(InputError) as refusal:
        read(f"{CLUES}\n\n⬛⬛⬛\n{mark * 3}\n⬛⬛⬛")
    assert (refusal.value.line, refusal.value.arguments["found"]) == (6, mark)


@pytest.mark.parametrize("row", ["✅ ✅ ✅", ":green_heart:" * 3, "oo.", "#.. <- here"])
def test_no_line_among_the_marks_moves_the_rows_below_it_up(row):
    with pytest.raises(InputError, match=r"grid-progress(-cell)? at line 6"):
        read(f"{CLUES}\n\nx.x \n{row}\n..#")


@pytest.mark.parametrize(
    "words", ["hmm", "hello!", "わからない", "I think:", "# not sure", "3行目は自信なし"]
)
def test_words_among_the_marks_are_skipped_with_a_note(words):
    position, notes, _ = read(f"{CLUES}\n\nx.x\n{words}\n#..")
    assert position.progress == BEGUN
    assert words in [note.arguments.get("found") for note in notes]


@pytest.mark.parametrize("above", ["", "3x3\n", "3×3\n", "Day 1\n", "問題3\n"])
@pytest.mark.parametrize("blank", ".*#x□⬜")
@pytest.mark.parametrize("below", ["", "\n\n⬛⬜⬛\n🟥⬜⬜", "\n⬛⬜⬛\n🟥⬜⬜"])
def test_a_title_or_a_size_changes_neither_the_clues_nor_the_marks(above, blank, below):
    position = read(above + CLUES.replace(".", blank) + below).position
    assert (position.puzzle, position.progress) == (parse(CLUES), BEGUN if below else {})


@pytest.mark.parametrize("between", ["\n", "/", " "])
def test_marks_that_keep_their_clues_follow_a_full_grid_with_no_gap(between):
    position = read(between.join(["221", "331", "221", "2xx", "x#x", "#xx"])).position
    assert position.puzzle.rows == ("221", "331", "221")
    assert position.picture == ("?..", ".#.", "#..")


@pytest.mark.parametrize(
    ("clues", "board", "picture"),
    [
        ("1111/1111/1100", "⬜⬜11/⬛⬜11/⬜⬜00", ("..??", "#.??", "..??")),
        ("0.1/1../121", "0⬜1/1🟥⬜/121", ("???", "?#?", "???")),
    ],
)
def test_a_board_that_is_mostly_clues_pastes_back(clues, board, picture):
    rows = (f"` {number}` {row}" for number, row in enumerate(board.split("/"), 1))
    heads = "` #` 🇦\u200b🇧\u200b🇨"
    position = read("\n".join([*clues.split("/"), heads, *rows])).position
    assert (position.puzzle, position.picture) == (parse(clues), picture)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1 35⬜\n2 ⬜⬜⬜\n3 ⬜⬜🟥", 3),
        ("Exactly 1 solution\n1 ⬜❌⬜\n2 ⬜3⬜", 2),
        (f"{CLUES}\n\n2 🟥⬛⬜\n3 ⬛🟥⬜", 5),
        (f"{CLUES}\n\n1 🟥⬛⬜\n3 ⬛🟥⬜", 6),
    ],
)
def test_a_board_without_its_clues_or_one_of_its_rows_is_refused(text, line):
    with pytest.raises(InputError, match=f"grid-board at line {line}"):
        read(text)


@pytest.mark.parametrize("clues", [CLUES, "442/563/342"])
def test_a_board_of_clues_alone_is_a_puzzle(clues):
    assert parse(in_emoji(Sheet(Position(parse(clues))), Theme.STANDARD)) == parse(clues)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("#33/###/3##", (".33", "...", "3..")),
        ("### #54 ##5 3#3", ("...", ".54", "..5", "3.3")),
        ("問題3\n-,-,-\n-,4,-\n-,-,2", ("...", ".4.", "..2")),
    ],
)
def test_a_row_that_looks_like_a_title_or_its_underline_keeps_its_place(text, rows):
    assert parse(text).rows == rows


@pytest.mark.parametrize(("marks", "row"), [("###", "###"), ("xxx", "...")])
def test_one_kind_of_mark_below_a_full_grid_of_clues_is_progress(marks, row):
    assert read(f"464\n696\n464\n\n{marks}").position.picture == (row, "???", "???")


def test_a_size_does_not_become_a_row_when_the_rows_below_it_are_unclear():
    with pytest.raises(InputError, match="grid-spaces"):
        read("3x4\n2 3 2 / 3 4 3 / 3 4 3 / 2 3 2 / # x # / x # x")


@pytest.mark.parametrize(
    "clues", [ID, "[[-1,3,-1],[-1,3,-1],[-1,3,-1]]", '{"rows": [".3.", ".3.", ".3."]}', CLUES]
)
@pytest.mark.parametrize(
    ("marks", "picture"),
    [
        ("xx./x../...", "..?/.??/???"),
        ("###/#../...", "###/#??/???"),
        ("x3x/#3#", ".?./#?#/???"),
        ("⬜⬜./⬛..", "..?/#??/???"),
        ("⬜⬜・/⬛・・", "..?/#??/???"),
        ("❌❌./❌■.", "..?/.#?/???"),
    ],
)
def test_the_first_few_marks_below_any_notation(clues, marks, picture):
    position = read("\n".join([clues, "", *marks.split("/")])).position
    assert (position.puzzle, "/".join(position.picture)) == (parse(CLUES), picture)


@pytest.mark.parametrize(
    ("marks", "line"),
    [
        ("x.x/xc./#..", 6),
        ("x.x ←ここ/#../...", 5),
        ("marks: x.x/#../...", 5),
        ("x.x/#../#o.", 7),
        ("x.x/#../#.. <- stuck here", 7),
        ("×・×/○・・", 6),
    ],
)
def test_a_row_of_marks_with_a_slip_is_refused_wherever_it_is(marks, line):
    with pytest.raises(InputError, match=rf"grid-progress(-cell)? at line {line}"):
        read("\n".join([CLUES, "", *marks.split("/")]))
