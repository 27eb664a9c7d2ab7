grid-file-or-text = Add a file or type the numbers, but not both.
grid-needs-images = I cannot read pictures here, so please send the numbers as text, like `.3./.3./.3.` Whoever runs me can add picture reading by running `pip install ".[images]"` in Masume's folder.
grid-none-yet = You have not sent me a puzzle here yet. Send one with `/solve-grid` first.
grid-one-source = I got more than one puzzle. Use just one of these: `puzzle`, `file`, or `rows`, `columns` and `clue`.
grid-hint-timeout = I ran out of time before I found the next step. Send just the part of the puzzle where you are stuck.

## Answers

grid-status-unique = Exactly one solution
grid-status-in-doubt = One solution, if I read it right
grid-status-part = Part of a larger grid
grid-status-not-mosaic = This may be a different puzzle
grid-not-mosaic = These numbers are far from fitting the rule below. The picture may be of sudoku, Minesweeper or something else, or I may have misread it.
grid-status-multiple = Several solutions
grid-status-none = No solution
grid-status-timeout = I ran out of time
grid-rule = { $rows }×{ $columns }. Each number says how many cells are filled in its 3×3 block: its own cell and those around it.
grid-rule-all = { $rows }×{ $columns }. Every cell has exactly { $clue } red cells in its 3×3 block: itself and those around it.
grid-original-source = This puzzle appeared in the Asahi Shimbun newspaper on 5 February 2005.
grid-looking = { $status ->
        [none] I am looking for a typo…
       *[multiple] I am counting the solutions and looking for a typo…
    }
grid-solution-number = Solution { $number }
grid-settled-so-far = I had worked out { $known } of the { $cells } cells.
grid-one-found = I found one solution, but could not prove that it is the only one.
grid-clue-at = the { $value } at { $cell }
grid-clash = { $count ->
        [one] There are too few cells around { $clues } to reach that number.
        [2] These two numbers cannot both be right: { $clues }. Check them against your puzzle.
       *[other] These { $count } numbers cannot all be right: { $clues }. Check them against your puzzle.
    }
grid-clash-partial = At least one of these { $count } numbers is wrong, and I ran out of time to narrow it down: { $clues }.
grid-count-exact = There are exactly { $count } solutions.
grid-count-over = There are at least { $count } solutions, which is where I stop counting.
grid-count-partial = There are at least { $count } solutions. I ran out of time while counting.
grid-unsettled = These { $count } cells can go either way: { $cells }.
grid-unsettled-partial = At least these { $count } cells can go either way: { $cells }.
grid-fix = { $cell } from { $old } to { $new }
grid-fixes = { $count ->
        [one] **Is it a typo?** The puzzle has exactly one solution if you change { $fixes }.
       *[other] **Is it a typo?** Any one of these changes gives exactly one solution: { $fixes }.
    }
grid-fixes-partial = I ran out of time before I had checked every number for a typo.
grid-cut-off-maybe = If you sent only a part of the puzzle, tap **It is cut off** for a hint.
grid-side = { $side ->
        [top] top
        [bottom] bottom
        [left] left
       *[right] right
    }
grid-fragment = { $count ->
        [4] This may be only a part of the puzzle.
       *[other] The puzzle may go on beyond the { $sides }.
    }
grid-hints-followed = { $hints ->
        [one] This is the grid after following 1 hint.
       *[other] This is the grid after following { $hints } hints.
    }

## Drawings

grid-picture = Grid from { $first } to { $last }, with { $filled_cells } { $filled } and { $empty_cells } { $empty } cells
grid-legend-colours = { $drawing ->
        [emoji] { $filled } is filled and { $empty } is empty.
       *[picture] { $scheme ->
                [crosses] Black is filled and ✕ is empty.
                [solution] Black is filled and white is empty.
                [colour-blind] Yellow is filled and black is empty.
               *[standard] Red is filled and black is empty.
            }
    }
grid-legend-theme = { $drawing ->
        [emoji] { $filled }
       *[picture] Yellow
    } stands for red.
grid-legend-open = { $drawing ->
        [emoji] { $open }
       *[picture] White
    } is unmarked.
grid-legend-tints = The other colours show each number's unmarked cells.
grid-legend-map = The map shows where this is.
grid-legend-shared = { $drawing ->
        [emoji] A round cell in those colours is shared by two numbers.
       *[picture] A cell in two colours is shared by two numbers.
    }
grid-legend-supposed = { $drawing ->
        [emoji] Coloured squares show what would follow.
       *[picture] Small marks show what would follow.
    }
grid-legend-new = { $drawing ->
        [emoji] { $new_filled } and { $new_empty } are the cells just decided.
       *[picture] Circles are the cells just decided.
    }
grid-legend-trouble = Check each { $drawing ->
        [emoji] { $trouble }
       *[picture] orange diamond
    }.
grid-legend-unsettled = { $drawing ->
        [emoji] { $unsettled }
       *[picture] A striped cell
    } can go either way.
grid-legend-tried = { $drawing ->
        [emoji] { $unsettled }
       *[picture] The striped cell
    } is the one to try.
grid-legend-hidden = The cell behind the number is { $colour } at { $cells }.
grid-legend-doubtful = An orange frame marks a cell that I may have misread.
grid-legend-outside = Grey stripes lie beyond the part that you sent.

## Steps

grid-and = { " and " }
grid-space = { " " }
grid-red = red
grid-black = black
grid-filled = filled
grid-not-filled = empty
grid-steps-title = Steps: page { $page } of { $pages }
grid-near-title = The way to { $cell }: step { $page } of { $pages }
grid-left-out-wrong = { $count ->
        [one] Your mark at { $cells } is wrong, so I start without it.
       *[other] Your marks at { $cells } are wrong, so I start without them.
    }
grid-left-out-among = At least one of your { $count } marks at { $cells } is wrong. I cannot tell which, so I start without them.
grid-near-marked = You have already marked { $cell }, so these steps lead to { $nearest }, the nearest unmarked cell.
grid-near-open = These numbers do not decide { $cell }.
grid-settled-title = What this part decides
grid-settled-on-marks = ⚠️ This builds on your marks, and I cannot check those near a cut side.
grid-steps-solved = That decides every cell.
grid-steps-open = The numbers decide no more cells. Cells left: { $cells }.
grid-steps-partial = I ran out of time here. Cells left: { $cells }.
grid-level = { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
grid-grade = This puzzle is { $level ->
        [easy] easy: one number at a time solves it.
        [medium] medium: some steps take two numbers together.
       *[hard] hard: some steps take three or more numbers together.
    }

## Controls

grid-button-hint = Hint
grid-button-next-hint = Next hint
grid-button-why-wrong = Show me why
grid-button-more = More
grid-button-mosaic = Play on the web
grid-sides = Which sides are cut off?
grid-side-cut = The { $side } is cut off
grid-button-near = Help with one cell
grid-button-fix = Fix a cell
grid-button-cut = It is cut off
grid-button-whole = It is whole
grid-button-steps = Steps
grid-button-harder = Skip to a hard step
grid-button-reveal = Reveal
grid-button-edit = Edit
grid-button-own = Solve my own
grid-button-image = Image
grid-button-emoji = Emoji
grid-button-play = Play
grid-edit-file = This grid is too large to edit here. Use **Fix a cell**, or edit this file and send it with `/solve-grid`.
grid-modal-title = Solve a grid
grid-modal-label = Numbers
grid-modal-help = Type each row on its own line, with a dot for a cell that has no number.
grid-modal-more = For a hint, add a second grid with your marks: `#` for filled, `x` for empty and a dot for unmarked. If this is only a part of the puzzle, add a line that says where it goes on, such as `cut: top left`.
grid-modal-file = Picture or file
grid-modal-file-help = A screenshot, a photograph or a text file. Or type the numbers below.
grid-fix-label = What should change?
grid-fix-help = C4=7 sets a number, and C4=. removes one. You can give several.
grid-fix-confirm = I may have misread these. Change any that are wrong, and then submit to confirm the rest.
grid-fix-more = To change one of your marks, write `C4=filled`, `C4=empty` or `C4=open` (unmarked).
grid-near-modal = Help with one cell
grid-near-label = Where are you stuck?
grid-near-help = The cell's column letter and row number.
