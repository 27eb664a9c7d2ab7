hint-title = Hint { $number }: { $title }
hint-mistake = A mistake
hint-technique = { $technique ->
        [full] Already full
        [all-needed] Every cell needed
        [overlap] Two numbers overlap
        [several] Three or more numbers
       *[what-if] What if?
    }
hint-button-why = Why?
hint-button-answer = Show the cells
hint-button-lesson = Learn this trick
hint-other-lessons = Learn another trick
hint-lesson-rule = Every cell is either filled or empty. A number says how many cells are filled in its 3×3 block: its own cell and the eight around it.
hint-lesson = { $technique ->
        [full] Once a number has all its filled cells, the rest of its block must be empty. A 0 is full from the start.
        [all-needed] Sometimes a number can be reached only by filling every cell that it has left. That is always so for a 9, for a 6 on an edge and for a 4 in a corner.
        [overlap] Two numbers that are close together share some cells. One number limits how many of the shared cells are filled. The other number must then get the rest from the cells that it does not share.
        [several] A number can share cells with several others. In this example, each 1 can give the 5 only one filled cell. So the 5 must get the rest from the cells that it does not share.
       *[what-if] When nothing else works, pretend that a cell is filled, and see what would follow. If some number then becomes impossible, the cell must be empty. You can also pretend that it is empty.
    }

## Where to look

hint-where = { $count ->
        [0] Look at { $clue }, and count the cells in its 3×3 block.
       *[other] Compare { $clue } with { $others }. Look at where their 3×3 blocks overlap.
    }
hint-where-trial = Pretend that { $cell } is { $colour }, and see what that does to the numbers near it.

## Sums

hint-has-all = { $value ->
        [0] { $clue } allows no { $filled } cell in its 3×3 block.
        [one] { $clue } already has its one { $filled } cell.
       *[other] { $clue } already has its { $value } { $filled } cells.
    }
hint-needs-all = { $need ->
        [one] { $clue } needs 1 more { $filled } cell, and has just 1 unmarked cell left.
       *[other] { $clue } needs { $need } more { $filled } cells, and has just { $need } unmarked cells left.
    }
hint-needs = { $need ->
        [0] { $clue } needs no more { $filled } cells.
        [one] { $clue } needs 1 more { $filled } cell.
       *[other] { $clue } needs { $need } more { $filled } cells.
    }
hint-gets = It gets { $sources }.
hint-from = { $bound ->
        [least] at least
        [most] at most
       *[exactly] exactly
    } { $count } from { $cells }
hint-shares = { $bound ->
        [least] So at least { $count } must be among { $cells }, which it shares with { $other }.
        [none] So none can be among { $cells }, which it shares with { $other }.
        [most] So at most { $count } can be among { $cells }, which it shares with { $other }.
       *[exactly] It shares all its unmarked cells ({ $cells }) with { $other }.
    }
hint-root-has-all = That is all it needs, so it has no room for any more.
hint-root-needs-all = { $count ->
        [0] That is only just enough.
        [one] That leaves it 1 short, and it has just 1 other unmarked cell.
       *[other] That leaves it { $count } short, and it has just { $count } other unmarked cells.
    }
hint-decides-others = This decides cells of more than one number. Can you see which?
hint-so = So **{ $result }**.
hint-then-needs-all = Then { $clue } gets only { $count } from { $cells }, so **{ $result }**.
hint-then-has-all = Then { $clue } gets all it needs from { $cells }, so **{ $result }**.

## Trials

hint-suppose = Pretend that { $cell } is { $colour }.
hint-link-has-all = { $clue } would then have all it needs, so { $result }.
hint-link-needs-all = { $clue } would then need every cell it has left, so { $result }.
hint-link-two = { $extra ->
        [0] { $clue } and { $other } would each need { $fewer } more. The first could get { $more ->
                [one] it
               *[other] them
            } only from the cells they share, so { $result }.
       *[other] { $clue } would need { $more } more, but { $other } allows only { $fewer } in the cells they share. So { $result }.
    }
hint-clash-too-many = { $clue } would then have { $count } { $filled } { $count ->
        [one] cell
       *[other] cells
    }, which is too many.
hint-clash-too-few = { $clue } could then get only { $count } { $filled } { $count ->
        [one] cell
       *[other] cells
    }, which is too few.
hint-no-chain = I found no short reason for this step. I tried every way to go on with { $cell } { $colour }, and each one breaks one of these numbers: { $clues }.

## Mistakes, and what a hint rests on

hint-wrong = Your mark at { $cells } is wrong. The numbers prove that **{ $result }**.
hint-breaks-too-many = With your marks, { $clue } has { $count } { $filled } { $count ->
        [one] cell
       *[other] cells
    }, which is too many.
hint-breaks-too-few = With your marks, { $clue } can get only { $count } { $filled } { $count ->
        [one] cell
       *[other] cells
    }, which is too few.
hint-wrong-among = **At least one of your marks at { $cells } is wrong**. I cannot tell which, so the next hints leave them all out.
hint-rests-on-marks = ⚠️ This holds only if your marks are right, and I cannot check them all.
hint-assumes-edges = ⚠️ This holds only if your picture shows the puzzle's real edges ({ $sides }).
hint-several-solutions = ⚠️ These numbers have more than one solution. Check that I read them all.
hint-finished = Solved! Your { $filled } cells fit every number, and all the other cells are { $empty }.
hint-stuck = These numbers decide no more cells, because the puzzle has more than one solution.
hint-part-stuck = The numbers in this part decide no more cells. Send a larger part of the puzzle to go on.
hint-part-full = Every cell in this part is marked, and your marks fit its numbers. To be sure of them, send the whole puzzle.

## Phrases

hint-tint = { $tint ->
        [green] green
        [purple] purple
        [orange] orange
        [brown] brown
        [yellow] yellow
       *[blue] blue
    }
hint-tinted-clue = the { $colour } { $value } at { $cell }
hint-tinted-clue-brief = the { $colour } { $value }
hint-outside = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } beyond the edge
hint-must-be = { $cells } must be { $colour ->
        [red] red
        [black] black
        [filled] filled
       *[empty] empty
    }
hint-would-be = { $cells } would be { $colour ->
        [red] red
        [black] black
        [filled] filled
       *[empty] empty
    }
