cli-make-puzzle = Make a new puzzle with exactly one solution.
cli-option-puzzle-rows = From 5 to 50 (default 10).
cli-option-puzzle-columns = From 5 to 50 (default: as many as rows).
cli-option-level = Easy takes one clue at a time, medium pairs of clues, hard a trial.
cli-option-tatham = Print a game ID for Simon Tatham's Mosaic.
cli-option-print = Also write a PNG to print.
cli-seed = Seed: { $seed }
cli-progress = Taking clues away: { $percent }%
