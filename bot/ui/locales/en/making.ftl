making-sheet-title = Picture puzzle
making-sheet-rules =
    Each number says how many cells to fill in the 3×3 square around it, counting its own cell.
    At an edge or a corner, the square is cut short. Put a dot in each cell that must stay empty.
    There is exactly one solution.
making-photograph = this image has many shades, like a photograph, so it may be hard to recognise in two colours. An icon, an emoji, a logo or a silhouette on a plain background works better.
making-shrunk = your picture has { $rows }×{ $columns } cells, which did not fit. I shrank it, so some detail is lost.
making-narrow = this picture is long and narrow, so little of its shape shows. Crop it closer to a square, and send it again.
making-other-level = You asked for { $asked }, but the closest level that I found for this picture is { $level }.

## Refusals

making-no-art = there is no picture in this text. Type one line for each row, with `#` for a filled cell and `.` for an empty one.
making-mark = I cannot tell whether { $found } is a filled cell or an empty one. Send only the picture, drawn with `#` and `.`, ■ and □, 1 and 0, or emoji squares.
making-ragged = row { $row } of the picture is { $cells } wide, but most rows are { $expected } wide. Make every row the same length.
making-art-too-large = this picture has { $rows } rows and { $columns } columns, and the limit is { $most } of each. Draw it smaller, or set the rows or columns option and I will shrink it.
making-blank = this image is all one colour, or nearly so. Send one with a shape that stands out from its background.
making-empty = that would leave no filled cell, so there would be nothing to solve. A puzzle needs at least one.
