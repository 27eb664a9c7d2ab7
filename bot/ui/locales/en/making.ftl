making-sheet-title = Picture puzzle
making-sheet-rules =
    Each number tells how many cells to fill in the 3×3 block around it, its own cell included.
    At an edge or a corner, the block is smaller. Put a dot in each cell that must stay empty.
    There is exactly one solution.
making-photograph = this picture has many shades, like a photograph, so two colours may not keep it recognisable. An icon, an emoji, a logo or a silhouette on a plain background works better.
making-shrunk = your picture has { $rows }×{ $columns } cells, so I shrank it and some detail is lost.
making-narrow = this picture is long and narrow, so few cells are left across it. Crop it to something nearer a square.

## Refusals

making-no-art = there is no picture in this text. Draw one row a line, with `#` for a filled cell and `.` for an empty one.
making-mark = { $found } is not a mark that I know as filled or empty. Send the picture alone, drawn with `#` and `.`, ■ and □, 1 and 0, or emoji squares.
making-ragged = row { $row } of the picture has a width of { $cells }, but the usual width is { $expected }. Make every row the same length.
making-art-too-large = this picture has { $rows } rows and { $columns } columns, and the limit is { $most } of each. Draw it smaller, or give a number of rows or columns to shrink it to.
making-blank = this image is all one colour, or nearly so. Send one with a shape that stands out from its background.
