puzzle-title = Puzzle
puzzle-daily-title = Daily puzzle { $date }
puzzle-how = A clue counts the red cells in its 3×3 block. Complete a clue once it has all its reds or needs all its open cells. Finished clues fade; a broken one gets a diamond.
puzzle-progress = Cells { $done }/{ $cells } · hints { $hints }
puzzle-checked = { $mistakes ->
        [0] ✅ No mistakes so far.
        [one] ⚠️ One cell is wrong. Hint shows which.
       *[other] ⚠️ { $mistakes } cells are wrong. Hint shows one of them.
    }
puzzle-complete = Complete clues
puzzle-clue-option = { $cell } (clue { $value })
puzzle-rows = : { $count ->
        [one] row
       *[other] rows
    } { $span }
puzzle-paint-red = Colour red
puzzle-paint-black = Colour black
puzzle-paint-erase = Erase
puzzle-brush-red = Red
puzzle-brush-black = Black
puzzle-brush-both = Colour
puzzle-brush-erase = Erase
puzzle-button-type = Type
puzzle-button-undo = Undo
puzzle-button-hint = Hint
puzzle-button-apply = Do it
puzzle-button-check = Check
puzzle-button-give-up = Give up
puzzle-button-again = Another
puzzle-button-today = Today's puzzle
puzzle-button-board = Results
puzzle-button-share = Share
puzzle-type-title = Colour cells
puzzle-type-help = Cells, or a rectangle by its corners.
puzzle-sure = Give up and show the solution?
puzzle-solved = 🎉 Solved in { $time } · hints { $hints }
puzzle-gave-up = Given up: the board shows the solution.
puzzle-found = { $player }: { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
puzzle-announcement = { $size } · { $level }. The same puzzle for everyone, played privately.
puzzle-result = ⏱️ { $time } · hints { $hints }
puzzle-streak = 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
puzzle-nobody-yet = Nobody here has solved it yet.

## Refusals

puzzle-size = A puzzle's sides must be from { $least } to { $most }.
puzzle-not-playable = Only a small puzzle with exactly one solution can be played here.
puzzle-undecided = Not decided yet: { $cells }. A clue is decided once it has all its reds, or needs all its open cells.
puzzle-cell = { $found } is not a cell of this puzzle, which runs from A1 to { $last }. Nothing was coloured.
puzzle-nothing-to-undo = You have no move to undo.
puzzle-host-only = Only whoever started this puzzle, or a moderator, can give up.
puzzle-over = This puzzle is over.
