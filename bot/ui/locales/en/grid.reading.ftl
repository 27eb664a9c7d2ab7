grid-size = I cannot take a grid of { $rows }×{ $columns }. Each side must have from 1 to { $limit } cells.
grid-too-long = this has too many lines to be one grid. The limit is { $limit } cells a side.
grid-size-only = { $found } is a size, with no numbers to solve. Send the puzzle's numbers. For a grid with the same number in every cell, use the `rows` and `columns` options.
grid-several = a second puzzle starts here. Send one puzzle at a time.
grid-brackets = a bracket is missing, or does not match its partner. Check that you copied the whole grid.
grid-empty = I found no grid here. Type a digit for each number and a dot for every other cell. Separate the rows with new lines or slashes, like `.3./.3./.3.`
grid-cell = I cannot read { $found } as a cell. Write a number from 0 to 9, or a dot for a cell with no number.
grid-clue = { $found } is too large: a cell's number is from 0 to 9. If these are separate cells, put a space or a comma between them, as in the other rows.
grid-ragged = row { $row } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, but the other rows have { $expected }. Look for a missing or an extra cell in it.
grid-spaces = I cannot tell which of these spaces stand for cells. Write a dot for each cell that has no number.
grid-mixed-marks = two different symbols ({ $found }) seem to stand for a cell with no number. Use only dots for that. To show cells that you have filled, write a second grid after a blank line.
grid-size-line = { $found } looks like the grid's size, but the grid that I found is { $rows }×{ $columns }. Check for a missing row or column, or remove the size.
grid-size-or-row = I cannot tell whether { $found } is the grid's size or its first row. If it is the size, remove it. If it is a row, write all the rows without spaces.
grid-progress = I took this for a second grid that shows your marks, but it does not fit the puzzle, which has { $rows } rows of { $columns } cells. You may leave out rows at the bottom that have no marks.
grid-progress-cell = I cannot tell what { $found } means among your marks. Write `#` for a filled cell, `x` for an empty one, and a dot for one that you have not marked yet.
grid-board = This looks like one of my boards. Write the puzzle's numbers above it, since colours can hide them, and paste the board from row 1 with no row left out.
grid-cut = { $found } is not a side of the grid. Use top, bottom, left or right, as in `cut: top left`.
grid-json = { $comma ->
        [1] JSON does not allow a comma just before a closing bracket. Remove that comma.
       *[other] this looks like JSON, but there is a mistake in it here. Check the quotes, commas and brackets.
    }
grid-json-key = I cannot tell which list in this JSON is the puzzle. Write it like this: `{ "{" }"rows": [".3.", ".3.", ".3."]{ "}" }`
grid-seed-only = this is a random seed, which does not contain the puzzle's numbers. Send the game ID instead. It has a colon, like `3x3:d9d`.
grid-id-character = a game ID cannot contain { $found }. Copy the ID again, without changing any letter to a capital.
grid-id-length = this game ID has { $cells } cells, but a grid of its size has { $expected }. Check that you copied all of it.
grid-other-game = this puzzle is from the game { $found }. I can solve only Mosaic, which is also called Fill-a-Pix.
grid-save-file = I found no puzzle in this save file: its `PARAMS` or `DESC` line is missing or damaged. Save the game again, or send a screenshot.
grid-link = I cannot open links to this site. Send a screenshot of the puzzle instead.
grid-id-size = this looks like a game ID with no size. Put the width and the height in front of it, as in `3x3:d9d`.
grid-unread = I could not read { $found }, or most of the rest. Send only the grid, with a dot for each cell that has no number.

## Notes on what was left out or assumed

grid-title = { $count ->
        [one] I ignored { $found }, because it is not a row of the grid.
       *[other] I ignored { $count } lines that are not rows of the grid, from { $found } to line { $last }.
    }
grid-row-in-words = I used { $found } and ignored the words beside it.
grid-empty-edge = a row or a column at the edge is blank. I kept it as cells with no number, so the grid is { $rows }×{ $columns }.
grid-spacer = I left out { $count ->
        [one] this row, because it only separates
       *[other] { $count } rows here, because they only separate
    } the title from the grid.
grid-labels = I took the 1, 2, 3… along the edge for row or column numbers, and left them out of the puzzle.
grid-gap = I ignored the blank line above this one, and read one grid of { $rows } rows.
grid-solution = I ignored everything from here to line { $last }, because it looks like the solution.
grid-other-lists = I ignored { $count ->
        [one] a list that does
       *[other] { $count } lists that do
    } not look like the puzzle: { $found }.
grid-triples = I read each group of three numbers as one row of the grid. If they mean "row, column, number" instead, write out the whole grid, with a dot for each cell that has no number.
grid-progress-rows = I read { $rows ->
        [one] this line as your marks in the puzzle's top row
       *[other] this line and those below it as your marks in the puzzle's top { $rows } rows
    }.
grid-marks-filled = I took { $found } to mean a filled cell.
grid-marks-empty = I took { $found } to mean an empty cell.
grid-save-move = I could not understand the move { $found }, so I used only your moves before it.
grid-inverted = Most of your { $count } marks are right only if filled and empty are the other way round, so I swapped them all.

## Cells by name

grid-no-such-cell = this grid has no cell { $found }. Give a column letter and a row number, from A1 to { $last }.
grid-correction = I cannot read { $found } as a change to a cell. Write `C4=7` to set a number, or `C4=.` to remove it. For your own marks, write `C4=filled`, `C4=empty`, or `C4=open` to erase one.
