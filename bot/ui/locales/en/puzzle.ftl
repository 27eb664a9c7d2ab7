puzzle-title = Puzzle
puzzle-pattern = Random pattern
puzzle-daily-title = Daily puzzle { $date }
puzzle-progress =
    Cells { $done }/{ $cells }{ $hints ->
        [0] {""}
       *[other] {" "}· hints { $hints }
    }
puzzle-done =
    { $percent }%{ $hints ->
        [0] {""}
       *[other] {" "}· hints { $hints }
    }
puzzle-join-in = Anyone may help. Play opens your own pad, which catches up with the others at each tap.
puzzle-which = Which puzzle?
puzzle-own = Private puzzle
puzzle-shared = Shared puzzle
puzzle-practice = not ranked

## The pad

puzzle-rules = A number counts the filled cells ■ in the 3×3 around it, its own included; once it has them all, I cross out ✕ the rest. Tap a button to fill its cell, and again to clear it.
puzzle-crossed = × beside a number means that its cell is empty.
puzzle-caption =
    Below: { $first }–{ $last } · a tap { $brush ->
        [red] fills ■
        [black] marks ✕
       *[erase] clears
    }
puzzle-hint = 💡 { $reason } Tap what is green to make it so.
puzzle-hint-elsewhere = 💡 { $reason } A green arrow leads there.
puzzle-must-be-empty = { $cell } is wrong: it must be empty.
puzzle-must-be-filled = { $cell } is wrong: it must be filled.
puzzle-too-many = ⚠️ The { $value } at { $cell } has too many filled cells.
puzzle-too-few = ⚠️ The { $value } at { $cell } has too few cells left, so a cell near it is wrong.
puzzle-cleared = Cleared. Undo brings it back.
puzzle-cross-stays = The ✕ at { $cell } stays, since a number near it has all its filled cells.
puzzle-undone = Took back your move at { $cells }.
puzzle-move-gone = That move was already gone, so Undo changed nothing.
puzzle-cells =
    { $first }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
puzzle-checked = { $mistakes ->
        [0] ✅ No mistakes so far.
        [one] ⚠️ One cell is wrong. Hint shows which.
       *[other] ⚠️ { $mistakes } cells are wrong. Hint shows one of them.
    }
puzzle-full-but-wrong = ⚠️ The board is full, but not right. Hint shows a wrong cell.
puzzle-how =
    Fill all the right cells to finish.
    - A number on blue or in a disc (❸) is filled, 3× is empty, and a red one cannot be met.
    - A hint puts its clues in [ ]. Its green buttons show what a tap will make them.
    - While **Mark ✕** is blue, a tap marks a cell as empty.
    - **Check** counts your wrong cells, and counts as a hint.
    - **Type** colours many cells at once, by name.
puzzle-how-frame = - The arrows move the orange frame, whose cells are the buttons.
puzzle-how-mosaic = - **Mosaic** opens this puzzle on a full touch board, in your browser.
puzzle-brush-red = Filled
puzzle-brush-black = Empty
puzzle-brush-erase = Erase
puzzle-type-title = Colour cells
puzzle-type-help = Cells, or a rectangle by its corners.
puzzle-sheet = The puzzle and its rules, on a page to print

## The ending

puzzle-sure = Give up and show the picture?
puzzle-ends-for-all = That ends it for everyone.
puzzle-sure-clear = Start over? That clears everyone's cells.
puzzle-sure-help = A hint or a check costs you the chance of a medal today.
puzzle-streak-goes-on = Solving it still counts for your streak of days.
puzzle-sure-daily = Give up and show the picture? That spends the day: you get no result and no second try, and your streak ends.
puzzle-picture = The puzzle's picture
puzzle-solved = 🎉 Solved in { $time } · hints { $hints }
puzzle-gave-up = Given up. This was the picture.
puzzle-gave-up-daily = Given up, so this day is spent. A new puzzle comes at midnight.
puzzle-other-sizes = For another size or level, use `/puzzle new`.
puzzle-found = { $player }: { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }

## The daily

puzzle-announcement = { $about }. The same hidden picture for everyone, played privately.
puzzle-yesterday = Yesterday:
puzzle-result = ⏱️ { $time } · hints { $hints }
puzzle-medals = Medals go to the fastest three who use no hint or check.
puzzle-late = You finished after the day had ended here, so it is not ranked.
puzzle-week = This server's week, from Monday
puzzle-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
puzzle-streak = 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
puzzle-server-streak = 🔥 This server's streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
puzzle-solvers = { $count ->
        [0] Nobody has solved it yet.
        [one] Solved by 1 person
       *[other] Solved by { $count } people
    }
puzzle-nobody-yet = Nobody here has solved it yet.

## Making

puzzle-art-title = Make a puzzle
puzzle-image-label = An image
puzzle-image-help = An icon, an emoji or a silhouette works best. Or draw below.
puzzle-art-label = A drawing
puzzle-art-help = One row a line, up to { $most }×{ $most }. Draw with # and . or ■□, 1 and 0, or emoji squares.
puzzle-title-label = Title
puzzle-title-help = Up to { $most } characters. Players see it before they start.
puzzle-clue-count = { $count } clues
puzzle-changed = { $count ->
        [0] It has exactly one solution.
        [one] To leave exactly one solution, I changed the dotted cell: { $cells }.
       *[other] To leave exactly one solution, I changed the { $count } dotted cells: { $cells }.
    }
puzzle-other-level = You asked for { $level }. This is the nearest level that I found for the picture.
puzzle-preview = Only you see the picture. Publish posts the title and the clues.
puzzle-maker = by { $player }
puzzle-sure-close = Take this puzzle down? It also ends for everyone who is playing it.
puzzle-closed = This puzzle was taken down.

## Controls

puzzle-button-play = Play
puzzle-button-undo = Undo
puzzle-button-mark = Mark ✕
puzzle-button-hint = Hint
puzzle-button-back = Back
puzzle-button-check = Check
puzzle-button-type = Type
puzzle-button-clear = Start over
puzzle-button-print = Print
puzzle-button-give-up = Give up
puzzle-button-again = Another
puzzle-button-today = Today's puzzle
puzzle-button-board = Results
puzzle-button-share = Share
puzzle-button-publish = Publish
puzzle-button-smaller = Smaller
puzzle-button-larger = Larger
puzzle-button-invert = Invert
puzzle-button-touch-up = Touch up
puzzle-button-close = Take down

## Refusals

puzzle-size = A puzzle's sides must be from { $least } to { $most }.
puzzle-not-playable = Only a puzzle of up to { $most }×{ $most } with exactly one solution can be played here.
puzzle-cell = { $found } is not a cell of this puzzle, which runs from A1 to { $last }. Nothing was coloured.
puzzle-nothing-to-undo = You have no move to undo.
puzzle-nothing-to-resume = You have no unfinished private puzzle, and this channel has no shared one. Try `/puzzle new`.
puzzle-host-only = Only whoever started this puzzle, or a moderator, can do that.
puzzle-maker-only = Only its maker, or a moderator, can take this puzzle down.
puzzle-make-again = This one was taken down. To publish it anew, make it again with `/puzzle make`.
puzzle-role-only = On this server, only { $role } may publish puzzles. You can still print yours.
puzzle-nobody-publishes = Publishing puzzles is turned off on this server. You can still print yours.
puzzle-title-too-long = A title can have up to { $most } characters.
puzzle-already-shared = You have already shared that result in this channel.
puzzle-over = This puzzle is over.
puzzle-image-or-drawing = Add an image or draw, but not both.
puzzle-no-such-day = { $found } is not a day from { $first } to { $last }. Write it like those, or as month/day.
puzzle-being-played = This puzzle already has a board here: { $link }
