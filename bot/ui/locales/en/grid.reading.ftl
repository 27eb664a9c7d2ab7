grid-size = a grid of { $rows }×{ $columns } is past the limit: each side must be from 1 to { $limit }.
grid-too-long = this has far more lines than a grid within the limit of { $limit } a side.
grid-size-only = { $found } is only a size. For a grid with one clue everywhere, use the `rows` and `columns` options.
grid-several = a second puzzle starts here. Send one at a time.
grid-brackets = the brackets do not match up. Was this cut short?
grid-too-deep = the brackets are nested too deeply. Write the grid as one list of rows.
grid-outside-list = this looks like a row, but it is outside the brackets that hold the others.
grid-underline-or-row = these hyphens could be the title's underline or a row with no clues. Remove the title, or write the rows with dots.
grid-empty = I found no grid here. Write one row a line, with a digit for a clue and a dot for none, like `.3./.3./.3.`
grid-cell = { $found } is neither a clue (0 to 9) nor a mark for no clue, such as a dot.
grid-clue = { $found } is too large for a clue, which is from 0 to 9. Is a separator missing?
grid-ragged = row { $row } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, but the other rows have { $expected }.
grid-spaces = I cannot tell which spaces are cells with no clue. Write a dot for each such cell.
grid-mixed-marks = two different marks, { $found }, could both mean no clue. Use dots for that, and put any progress in a second grid, after a blank line.
grid-size-line = { $found } looks like a size, but the grid is { $rows }×{ $columns }.
grid-size-or-row = { $found } could be the size or the first row. Remove it, or write the rows without spaces.
grid-progress = your progress must have { $rows } rows of { $columns } cells, like the clues. It may stop at the last row that you have begun.
grid-progress-cell = I cannot tell what { $found } means in your progress. Write `■` for filled, `□` for empty and a dot for open. `#` with `x`, `B` with `W`, and `R` with `B` work too.
grid-cut = { $found } is not a side. Write, for example, `cut: top left`.
grid-json = { $comma ->
        [1] JSON allows no comma before a closing bracket. Remove that comma.
       *[other] this starts like JSON but is not valid JSON.
    }
grid-json-key = I cannot tell which list in this JSON holds the clues. Put them, as a list of rows, under one key `rows`.
grid-seed-only = this is a random seed, which holds no clues. Send the game ID instead: it has a colon, like `3x3:d9d`.
grid-id-character = { $found } cannot be part of a Mosaic game ID.
grid-id-length = this game ID describes { $cells } cells, but its size needs { $expected }. Was it cut short?
grid-other-game = this is a puzzle of { $found }, not of Mosaic.
grid-save-file = this save file has no usable `PARAMS` and `DESC`.
grid-link = I do not read this kind of link. Send a screenshot of the puzzle.
grid-id-size = this looks like a game ID without its size. Put the width and height in front, as in `3x3:d9d`.
grid-unread = I could not read { $found }, and more of this text is unread than read. Send the grid alone, with a digit for a clue and a dot for none.
grid-title = { $count ->
        [one] passed over { $found } as a title.
       *[other] passed over { $count } lines, from { $found } to line { $last }.
    }
grid-row-in-words = read { $found }, and passed over the words beside it.
grid-empty-edge = counted the empty fields at the edge as cells, which makes the grid { $rows }×{ $columns }.
grid-labels = read the numbers that count up along the edge as labels, not clues.
grid-gap = read past the gap above this line, as one grid of { $rows } rows.
grid-solution = passed over the solution, from here to line { $last }.
grid-other-lists = passed over { $count ->
        [one] a list that does
       *[other] { $count } lists that do
    } not seem to hold the clues: { $found }.
grid-square = read this one long list as a square grid of { $rows }×{ $rows }.
grid-triples = read these as rows of three clues. If each is a row, a column and a clue, draw the grid instead, with a dot for no clue.
grid-progress-rows = read { $rows ->
        [one] this row as your progress in the top row
       *[other] the { $rows } rows from here as your progress, starting at the top row
    }.
grid-marks-filled = read { $found } as filled.
grid-marks-empty = read { $found } as empty.
grid-save-move = read your moves only as far as { $found }, which is not a tap or a drag within the grid.
grid-inverted = Your { $count } marks fit only with filled and empty swapped, so I swapped them.
grid-no-such-cell = { $found } is not a cell of this grid, which runs from A1 to { $last }.
grid-correction = { $found } is not a correction. Write `C4=7` for a clue and `C4=.` for none, or `C4=filled`, `C4=empty` or `C4=open` for your progress.
