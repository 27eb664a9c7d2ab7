puzzle-title = Puzzle
puzzle-pattern = Random pattern
puzzle-daily-title = Daily puzzle { $date }
puzzle-progress =
    { $percent }% done{ $hints ->
        [0] {""}
        [one] {" "}· 1 hint
       *[other] {" "}· { $hints } hints
    }
puzzle-join-in = Anyone here can help solve this. Press **Play** to get your own buttons.
puzzle-full-but-wrong = ⚠️ Every cell is marked, but there is a mistake. Press **Play**, then **Hint**, to find it.
puzzle-which = Continue which one?
puzzle-own = Private puzzle
puzzle-shared = Shared puzzle
puzzle-practice = not ranked

## The pad

puzzle-rules = Each number says how many cells to fill in the 3×3 square around it, counting its own cell.
puzzle-crossed = I mark cells that must stay empty with ✕. If the cell has a number, its button shows it in a circle: ①.
puzzle-start = Start with the { $value } at { $cell }: fill every grey cell in its square.
puzzle-frame = The buttons show the cells in the orange frame ({ $first } to { $last }). The arrows move the frame.
puzzle-tap =
    { $brush ->
        [black] **Mark ✕** is on, so a tap marks a cell as empty. Press it again to fill cells.
       *[red] Tap to fill a cell, and again to clear it.
    }
puzzle-hint = 💡 { $reason } Tap each green button to do that.
puzzle-hint-elsewhere = 💡 { $reason } Follow the green arrow to get there.
puzzle-hint-cells = Because of { $clues }: { $result }.
puzzle-hint-wrong = You have a mistake: { $result }.
puzzle-too-many = ⚠️ The { $value } at { $cell } is red because too many cells around it are filled.
puzzle-too-few = ⚠️ The { $value } at { $cell } is red because too few cells are left to fill around it. A cell nearby is wrong.
puzzle-cleared = I cleared the board. Press **Undo** to get it back.
puzzle-cross-stays = { $cell } is still marked empty, because a number near it already has enough filled cells.
puzzle-undone = I took back your move at { $cells }.
puzzle-move-gone = Undo changed nothing, because that move was already taken back or changed.
puzzle-checked = { $mistakes ->
        [0] ✅ No mistakes so far.
        [one] ⚠️ One cell is wrong. Press **Hint** to see which.
       *[other] ⚠️ { $mistakes } cells are wrong. Press **Hint** to see one of them.
    }
puzzle-how =
    You win when exactly the right cells are filled.
    - Blue cells are filled. ✕ and circled numbers like ③ stay empty.
    - A number turns red when a cell near it is wrong.
    - Under the grid, **Mark ✕** lets you mark empty cells yourself.
    - **Hint** explains a next step, and turns its buttons green.
    - **Check** tells you how many cells are wrong. It counts as a hint.
    - **Type cells** fills many at once, by names like B3 (column B, row 3).
puzzle-brush-red = Cells to fill
puzzle-brush-black = Cells to mark as empty
puzzle-brush-erase = Cells to clear
puzzle-type-help = B2 is column B, row 2. C3-E4 is the whole rectangle from C3 to E4.
puzzle-sheet = The puzzle and its rules, on a page to print

## Questions, and the ending

puzzle-sure-help = If you use a hint or a check, you cannot win a medal today. Use it anyway?
puzzle-streak-goes-on = The day will still count towards your days solved in a row.
puzzle-sure-restart = Start over? { $game ->
        [shared] This clears the cells of everyone who is playing.
        [daily] This clears all your cells. Your time keeps running.
       *[own] This clears all your cells.
    }
puzzle-sure-reveal = Give up and see the answer? { $game ->
        [shared] This ends the puzzle for everyone.
        [daily] You cannot try today's puzzle again, and your run of solved days will end at midnight.
       *[own] This ends the puzzle.
    }
puzzle-picture = The puzzle's picture
puzzle-result =
    { $time } with { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }
puzzle-solved = 🎉 Solved in { $result }
puzzle-gave-up = The puzzle ended with **Give up**. The picture above is the answer.
puzzle-other-sizes = For another size or level, use `/puzzle new`.
puzzle-found = { $player } { $cells ->
        [0] helped too
        [one] got 1 cell right
       *[other] got { $cells } cells right
    }

## The daily

puzzle-announcement = { $about }. Everyone gets the same puzzle, and solves it alone. Your time starts when you press **Play**.
puzzle-yesterday = Yesterday's answer:
puzzle-medals = The 3 fastest with no hints win medals.
puzzle-late = You solved it after its day had ended, so it is not ranked.
puzzle-next-at-midnight = The next puzzle comes at midnight.
puzzle-own-unranked = 🎉 You solved it in { $result } (not ranked here).
puzzle-week = Most days solved since Monday
puzzle-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
puzzle-streak = 🔥 Days solved in a row: { $days }
puzzle-server-streak = 🔥 Days in a row that someone here solved it: { $days }
puzzle-solvers = { $count ->
        [one] Solved by 1 person
       *[other] Solved by { $count } people
    }
puzzle-nobody-yet = Nobody here has solved it yet.
puzzle-nobody-then = Nobody here solved it on that day.

## Making

puzzle-art-title = Make a puzzle
puzzle-image-label = Upload an image
puzzle-image-help = An icon, an emoji or a silhouette works best. Or skip this and draw below.
puzzle-art-label = Draw with text
puzzle-art-help = One line for each row, up to { $most }×{ $most }. Type # or ■ for a filled cell, and . or □ for an empty one.
puzzle-title-label = Title
puzzle-title-help = Up to { $most } characters. Players see it before they start.
puzzle-changed = Your picture gave a puzzle with more than one answer, so I changed { $count ->
        [one] the cell with the orange dot
       *[other] the { $count } cells with orange dots
    }: { $cells }.
puzzle-preview = Only you can see this picture. **Publish** posts the puzzle in this channel, with the picture hidden.
puzzle-maker = by { $player }
puzzle-solves = { $count ->
        [0] Nobody has solved it yet.
        [one] Solved once.
       *[other] Solved { $count } times.
    }
puzzle-first-solvers = Early solvers: { $names }
puzzle-sure-close = Take this puzzle down? Nobody will be able to play it, even if they have already started.
puzzle-closed = This puzzle was taken down.

## Controls

puzzle-button-play = Play
puzzle-button-undo = Undo
puzzle-button-mark = Mark ✕
puzzle-button-hint = Hint
puzzle-button-back = Back
puzzle-button-check = Check
puzzle-button-type = Type cells
puzzle-button-restart = Start over
puzzle-button-print = Print
puzzle-button-reveal = Give up
puzzle-button-again = Another
puzzle-button-today = Today's puzzle
puzzle-button-day-before = Day before
puzzle-button-day-after = Day after
puzzle-button-results = Results
puzzle-button-share = Share
puzzle-button-publish = Publish
puzzle-button-smaller = Smaller
puzzle-button-larger = Larger
puzzle-button-invert = Invert
puzzle-button-touch-up = Touch up
puzzle-button-close = Take down

## Refusals

puzzle-size = A puzzle must have from { $least } to { $most } rows, and from { $least } to { $most } columns.
puzzle-not-playable = This puzzle cannot be played here. It must have exactly one solution, and be no larger than { $most }×{ $most }.
puzzle-cell = { $found } is not a cell of this puzzle, so I changed nothing. Use names from A1 to { $last }.
puzzle-nothing-to-undo = ⚠️ You have no move to undo.
puzzle-nothing-to-resume = You have no unfinished puzzle, and nobody has one open in this channel. Start one with `/puzzle new`.
puzzle-host-only = Only the person who started this puzzle, or a moderator, can do that.
puzzle-maker-only = Only the person who made this puzzle, or a moderator, can take it down.
puzzle-make-again = This puzzle was taken down, so it cannot be published again. Make a new one with `/puzzle make`.
puzzle-role-only = On this server, only { $role } may publish puzzles. You can still print yours.
puzzle-nobody-publishes = Publishing puzzles is turned off on this server. You can still print yours.
puzzle-title-too-long = That title is too long. Use up to { $most } characters.
puzzle-already-shared = You have already shared that result in this channel.
puzzle-over = This puzzle has already ended.
puzzle-image-or-drawing = You sent both an image and a drawing. Please send only one of them.
puzzle-no-such-day = There is no daily puzzle for { $found }. Give a date from { $first } to { $last }, as year-month-day or month/day.
puzzle-being-played = This puzzle is already being played in this channel. Join in here: { $link }
