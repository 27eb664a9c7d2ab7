grid-file-or-text = Add a file or type the clues, but not both.
grid-needs-images = Reading pictures needs the `images` extra, which is not installed here. Whoever runs Masume can add it, in Masume's folder, with `pip install ".[images]"`. Until then, send the clues as text, like `.3./.3./.3.`
grid-none-yet = I have no grid of yours here to apply that to. Send the puzzle first.
grid-no-such-page = { $found } is not a page. Give a number from 1 to { $pages }.
grid-one-source = Give just one of `puzzle`, `file`, or `rows`, `columns` and `clue`.

## Answers

grid-status-unique = Exactly one solution (unique)
grid-status-in-doubt = One solution, if I read it right
grid-status-part = Part of a larger grid
grid-status-stranger = This may be a different puzzle
grid-stranger = No small change gives these numbers exactly one solution. The picture may be of sudoku, Minesweeper or something else, or I may have misread it.
grid-status-multiple = Several solutions
grid-status-none = No solution
grid-status-timeout = Out of time
grid-rule = { $rows }×{ $columns }. Each clue counts the filled cells in its 3×3 block, itself included.
grid-rule-all = { $rows }×{ $columns }. Every cell has exactly { $clue } red in its 3×3 block, itself included.
grid-looking = { $status ->
        [none] Looking for a typo…
       *[multiple] Counting the solutions and looking for a typo…
    }
grid-solution-number = Solution { $number }
grid-settled-so-far = { $known } of { $cells } cells are settled so far.
grid-one-found = I found one solution, but could not prove that it is the only one.
grid-clue-at = the { $value } at { $cell }
grid-clash = { $count ->
        [one] No colouring can meet { $clues }: its block has too few cells.
       *[other] These { $count } clues clash: { $clues }. Without any one of them, the others can be met.
    }
grid-clash-partial = The clash is among these { $count } clues; time ran out before I could narrow it down: { $clues }.
grid-count-exact = There are exactly { $count } solutions.
grid-count-over = There are at least { $count } solutions, which is where I stop counting.
grid-count-partial = There are at least { $count } solutions; time ran out while counting.
grid-unsettled = Cells that are not settled ({ $count }): { $cells }.
grid-unsettled-partial = Cells that are not settled (at least { $count }; time ran out): { $cells }.
grid-fix = { $cell } { $old }→{ $new }
grid-fixes = { $count ->
        [one] A typo? This change gives exactly one solution: { $fixes }.
       *[other] A typo? Any one of these changes gives exactly one solution: { $fixes }.
    }
grid-fixes-partial = Time ran out before the search for typos was complete.
grid-picture = Grid from { $first } to { $last }, with { $filled_cells } { $filled } and { $empty_cells } { $empty } cells
grid-legend-steps = Numbers are the clues used. { $new_filled } { $new_empty } are new.
grid-legend-steps-picture = Framed clues settle the ringed cells.
grid-legend-trouble = { $trouble } marks the trouble.
grid-legend-trouble-picture = A diamond marks the trouble.
grid-legend-unsettled = { $unsettled } is not settled.
grid-legend-unsettled-picture = Hatched cells are not settled.
grid-legend-doubtful-picture = An orange frame marks a cell in doubt.
grid-legend-colours = { $filled } is filled, { $empty } is empty.
grid-legend-theme = { $filled } stands for red.

## Pictures

grid-verdict = { $verdict ->
        [unique] Exactly one solution.
        [in-doubt] This holds if I read the clues right.
        [part] I use only what holds however the grid goes on. If you sent all of it, I may have lost a row or a column.
       *[multiple] These clues have several solutions, so I use only what holds in all of them.
    }
grid-cut-off = The grid is cut off, so I use only what holds however it goes on. For the solution, send all of it.
grid-cut-off-maybe = If this is only part of the grid, press **It is cut off** for a hint that still holds.
grid-next-title = Your next step
grid-wrong-title = One cell to mend first

## Steps and hints

grid-and = { " and " }
grid-red = red
grid-black = black
grid-filled = filled
grid-not-filled = empty
grid-are =
    { $cells } { $count ->
        [one] is
       *[other] are
    } { $colour ->
        [red] red
        [black] black
        [filled] filled
       *[empty] empty
    }
grid-step-needs-all = Every open cell around { $clue } is needed to reach { $value }, so { $result }.
grid-step-has-all = { $value ->
        [0] Nothing around { $clue } can be { $filled }
       *[other] There are already enough { $filled } cells around { $clue }
    }, so { $result }.
grid-step-two = Compare { $first } (needs { $more } more) with { $second } (needs { $fewer }). { $extra ->
        [0] The first has only shared cells left, and those of them that are { $filled } also satisfy the second
       *[other] Only { $fewer } of their shared cells can be { $filled }, so the first also needs all its other cells
    }. So { $result }.
grid-step-trial = If { $cell } were { $supposed }, these clues would clash: { $clues }. So { $result }.
grid-steps-title = Steps · page { $page } of { $pages }
grid-steps-from-progress = These steps start from your progress.
grid-rubbed-out = { $cells } { $count ->
        [one] is the wrong colour, so rub it out first.
       *[other] are the wrong colour, so rub them out first.
    }
grid-near-title = Near { $cell } · step { $step } of { $steps }
grid-near-marked = You have marked { $cell } already, so this leads to { $nearest }, the nearest open cell.
grid-near-known = From earlier steps, { $known }.
grid-near-later = { $cell } is settled { $steps ->
        [one] one step
       *[other] { $steps } steps
    } later, by { $clues }.
grid-near-open = These clues do not settle { $cell }.
grid-settled-title = What this part settles
grid-steps-solved = That colours every cell.
grid-steps-open = The clues settle nothing more. Cells left open: { $cells }.
grid-steps-partial = Time ran out here. Cells left open: { $cells }.
grid-level = { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
grid-grade = Grade: { $level ->
        [easy] easy (one clue at a time)
        [medium] medium (needs pairs of clues)
       *[hard] hard (needs a trial)
    }
grid-hint-title = Hint { $number }
grid-wrong-cell = { $cell } is the wrong colour: it cannot be { $colour }.
grid-hint-done = Every cell is coloured, and all are right.
grid-hint-finished = Finished: the { $filled } cells meet every clue, and all the rest are { $empty }.
grid-hint-stuck = These clues settle nothing more. If this is part of a larger puzzle, send a few more rows.
grid-hint-timeout = Time ran out before I found the next step. Try a fragment: a few rows around the spot, and a line such as `cut: top bottom`.
grid-side = { $side ->
        [top] top
        [bottom] bottom
        [left] left
       *[right] right
    }
grid-fragment = A fragment, cut at: { $sides }. Cells are named within the fragment.

## Controls

grid-button-hint = Hint
grid-button-next-hint = Next hint
grid-button-more = More
grid-button-mosaic = Mosaic
grid-menu-title = More for this grid
grid-sides = Which sides are cut off?
grid-side-cut = Cut at the { $side }
grid-button-near = Near…
grid-button-jump = Go to page
grid-button-fix = Fix a cell
grid-button-part = It is cut off
grid-button-whole = It is whole
grid-button-steps = Steps
grid-button-harder = Next hard step
grid-button-reveal = Reveal
grid-button-edit = Edit
grid-button-own = Solve my own
grid-button-image = Image
grid-button-emoji = Emoji
grid-button-play = Play
grid-edit-file = This grid is too large for the box. Use **Fix a cell**, or edit this file and send it with `/solve-grid file:`.
grid-form-title = Solve a grid
grid-form-label = Clues
grid-form-help = One row a line: a digit for a clue, a dot for none.
grid-form-more = For a hint, add your progress below the clues: `#` filled, `x` empty, a dot for open. To send only part of a puzzle, add a line such as `cut: top left`.
grid-form-file = Picture or file
grid-form-file-help = A screenshot, a photograph or a text file. Or type the clues below.
grid-fix-label = Cells
grid-fix-help = C4=7 sets a clue, and C4=. removes one. You can give several.
grid-fix-confirm = These are the cells in doubt. Change any that are wrong; the rest count as checked.
grid-fix-more = For your progress, write `C4=filled`, `C4=empty` or `C4=open`.
grid-near-form = A hint near a cell
grid-near-label = Where are you stuck?
grid-near-help = The cell's column letter and row number.
grid-jump-label = Page
grid-jump-help = From 1 to { $pages }.
