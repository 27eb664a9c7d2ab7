command-puzzle = Play grid puzzles
command-puzzle-new = Start a new puzzle, which anyone here may help with
command-puzzle-new--level = Easy takes one clue at a time, medium pairs of clues, hard a trial
command-puzzle-new--rows = Rows (default 7)
command-puzzle-new--columns = Columns (default: as many as rows)
command-puzzle-new--seed = The same seed gives the same puzzle
command-puzzle-new--private = Play alone, where only you can see
command-puzzle-daily = Play or resume today's puzzle
