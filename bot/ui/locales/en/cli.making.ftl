cli-make-puzzle = Make a new puzzle with exactly one solution.
cli-option-puzzle-rows = From 5 to 50 (default: 10, or to suit the picture).
cli-option-puzzle-columns = From 5 to 50 (default: as many as rows, or to suit the picture).
cli-option-level = Easy takes one clue at a time, medium pairs of clues, hard a trial.
cli-option-tatham = Print a game ID for Simon Tatham's Mosaic.
cli-option-print = Also write a PNG to print, with a title and the rules.
cli-option-puzzle-picture = An image or text art to be the solution, or - for standard input.
cli-option-puzzle-title = The title of the sheet that --png writes.
cli-seed = Seed: { $seed }
cli-progress = Taking clues away: { $percent }%
cli-pixels-changed = Changed { $count ->
        [one] 1 pixel
       *[other] { $count } pixels
    }, so that there is only one solution: { $cells }
cli-other-level = This puzzle is { $level }, the nearest to { $asked } that I found for this picture.
cli-title-needs-png = --title is for the printed sheet. Add --png PATH.
