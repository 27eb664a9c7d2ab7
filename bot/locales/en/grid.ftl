grid-one-source = Give just one of `puzzle`, `file`, or `rows`, `columns` and `clue`.

## Answers

grid-status-unique = Exactly one solution (unique)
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
grid-legend-steps = Numbers are the clues used. { $new_red } { $new_black } are new.
grid-legend-steps-picture = Framed clues are the ones used. Ringed cells are new.
grid-legend-trouble = { $trouble } marks the trouble.
grid-legend-trouble-picture = A diamond marks the trouble.
grid-legend-unsettled = { $unsettled } is not settled.
grid-legend-unsettled-picture = Hatched cells are not settled.
grid-legend-colours = { $red } is filled, { $black } is empty.
grid-legend-theme = { $red } stands for red.

## Steps and hints

grid-and = { " and " }
grid-red = red
grid-black = black
grid-filled = filled
grid-not-filled = empty
grid-are = { $cells } { $count ->
        [one] is
       *[other] are
    } { $colour }
grid-step-needs-all = Every open cell around { $clue } is needed to reach { $value }, so { $result }.
grid-step-has-all = { $value ->
        [0] Nothing around { $clue } can be { $filled }
       *[other] There are already enough { $filled } cells around { $clue }
    }, so { $result }.
grid-step-two = Compare { $first } (needs { $more } more) with { $second } (needs { $fewer }). { $extra ->
        [0] The first has only shared cells left, and those of them that are { $filled } also satisfy the second
       *[other] Their shared cells can hold only { $fewer } { $filled }, so the first needs those and all its other cells
    }. So { $result }.
grid-step-trial = If { $cell } were { $supposed }, these clues would clash: { $clues }. So { $result }.
grid-steps-title = Steps · page { $page } of { $pages }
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
grid-button-steps = Steps
grid-button-harder = Next hard step
grid-button-reveal = Reveal
grid-button-edit = Edit
grid-button-own = Solve my own
grid-button-image = Image
grid-button-emoji = Emoji
grid-button-play = Play
grid-edit-file = This grid is too large for the box. Edit this file, and send it with `/solve-grid file:`.
grid-form-title = Solve a grid
grid-form-label = Clues
grid-form-help = One row a line: a digit for a clue, a dot for none.
grid-form-more = For a hint, add your progress below the clues: `R` red, `B` black, a dot for open. To send only part of a puzzle, add a line such as `cut: top left`.
