cli-solve-grid = Solve, prove and explain grid puzzles.
cli-option-grids = Screenshots, photographs or text files, or - for standard input. With none, the original 8×8.
cli-option-rows = Rows of a grid with one clue everywhere (default 8).
cli-option-columns = Columns of that grid (default 8).
cli-option-clue = The one clue in every cell (default 4).
cli-option-steps = Explain the solution step by step, and grade it.
cli-option-hint = Give one hint, for the progress in the picture or below the clues.
cli-option-near = Give the step that matters for a cell, such as K8. With --steps, all that lead to it.
cli-option-fix = Correct cells: C4=7, C4=. for no clue, or C4=filled, empty or open. May be repeated.
cli-option-cut = A side beyond which the grid goes on, for a hint on part of a puzzle. May be repeated.
cli-option-png = Also draw the answer as a PNG.
cli-option-time-limit = The limit for each search: the answer, then any count, typos or steps.
cli-files-or-size = Give files, or --rows, --columns and --clue, but not both.
cli-one-file = { $option } takes one puzzle at a time.
cli-is-input = { $name } is the file being read, so it was not replaced. Give another name.
cli-cut-off-maybe = If this is only part of the grid, add --cut all for a hint that still holds.
