cli-make-puzzle = Make a new puzzle with exactly one solution.
cli-option-puzzle-rows = How many rows, from 5 to 50 (default: 10, or to suit the picture).
cli-option-puzzle-columns = How many columns, from 5 to 50 (default: as many as rows, or to suit the picture).
cli-option-level = Easy needs one number at a time, medium two together, and hard three or more.
cli-option-tatham = Print the puzzle as a game ID, to paste into Simon Tatham's Mosaic app.
cli-option-print = Also save a page to print, as a PNG, with a title and the rules.
cli-option-puzzle-picture = An image, or a drawing in # and ., to be the solution. Use - for standard input.
cli-option-puzzle-title = The title of the page that --png saves.
cli-seed = Seed: { $seed } (give it to --seed to make this puzzle again)
cli-pixels-changed = The picture gave a puzzle with more than one solution, so I changed { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }: { $cells }
cli-title-needs-png = --title goes on the page to print, so it needs --png PATH too.
