## Files that cannot be scored

score-empty = there is nothing to score. A contest input starts with three numbers, `H W N`: the rows of cards, the columns, and the players.
score-not-number = I cannot read { $found } as a whole number. Check it for a typo, such as the letter O in place of a zero.
score-header = the first line must be three numbers, `H W N` (rows, columns and players), but it is { $found }.
score-sizes = in { $found }, H, W and N must each be at least 1, and N at most { $limit }.
score-row = row { $ordinal } of the table must have { $expected } cards, but { $found } has { $gap ->
        [short] only { $numbers }
       *[long] { $numbers }
    }.
score-length = after the cards comes L, the number of moves, but this line is { $found }. Check that H, on the first line, is the number of rows of cards.
score-negative-length = the number of moves cannot be { $found }.
score-move = move { $ordinal } of { $of } must be the four numbers `a b A B`, but { $found } has { $gap ->
        [short] only { $numbers }
       *[long] { $numbers }
    }.
score-ends-early = the file ends early: { $part ->
        [header] `H W N` is incomplete
        [row] row { $ordinal } of { $of } is missing
        [length] L, the number of moves, is missing
       *[move] move { $ordinal } of { $of } is missing
    }.
score-off-table = in { $found }, row { $row }, column { $column } is off the { $rows }×{ $columns } table.
score-from-zero = in { $found }, row { $row }, column { $column } is off the { $rows }×{ $columns } table. Rows and columns count from 1, not from 0.
score-same-card = { $found } flips the same card twice (row { $row }, column { $column }).
score-taken = in { $found }, the card at row { $row }, column { $column } was already taken by move { $move }.
score-no-cases = I found no contest inputs here. Give them names such as `1.in` or `1.txt`, or put them in a folder called `in`.
score-only-outputs = I found outputs here, but not the inputs that they answer. Learners: press **Submit outputs** on the `/make-tests` post. Teachers: send `tests.zip` too, as the `tests` option of `/score`, or with `--tests` in a terminal.
score-no-input = I cannot tell which input this output is for, so I did not judge it. Name them alike, such as `1.in` and `1.out`.
score-output-unreadable = its output file is too large, or is not text.
score-answer-with-zip = A typed answer can be checked against only one input. For many, put each output in the zip beside its input, such as `1.out` beside `1.in`.
score-one-answer = Give your output in one way only: as `answer`, as `answer-file`, or as `file` together with `tests`.
score-needs-file = Attach the `file` too. To paste an input and an output instead, use `/score` with no options.

## Breaches of the problem's constraints

score-side = the table is { $rows }×{ $columns }, but H and W should be at most 13.
score-cards = the table has { $cards } cards, but H×W should be even and at most 52.
score-players = N is { $players }, but there should be from 2 to 10 players.
score-rank = there is a card with the number { $rank }, but the numbers should be from 1 to 13.
score-rank-times = the number { $rank } is on { $times } of the cards, but it should be on 2 or 4.
score-long = L, the number of moves, is { $length }, but it should be from 1 to 200.
score-unfinished = the game is unfinished. Cards left on the table: { $cards }.
score-extra-moves = L says that there are { $length } moves, but more follow. I did not score the extra ones.
score-other-output = the output written below the moves differs from the right one.
score-trailing = { $found } comes after the last move, so I did not use it. If it is your program's output, press **Check my output**, or use `--answer` in a terminal.
score-more-notes = There are { $more } more warnings like these.
score-strict-bom = the file starts with a hidden byte-order mark (BOM). Save it without one.
score-strict-encoding = the file is not plain ASCII.
score-strict-cr = the line ends in the Windows way (CRLF). Save the file with LF line ends.
score-strict-newline = the last line has no newline.
score-strict-extra = nothing may follow the last move, not even a blank line.
score-strict-line = the line must be exactly `{ $expected }`, but it is { $found }.

## Results

score-winner = { $count ->
        [one] Player { $players } wins
       *[other] A tie between players { $players }
    }
score-leading = { $count ->
        [one] Unfinished: player { $players } leads
       *[other] Unfinished: a tie between players { $players }
    }
score-summary = { $rows }×{ $columns } cards · { $players ->
        [one] 1 player
       *[other] { $players } players
    } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
score-columns = Columns { $first }–{ $last }
score-player = Player { $player }: { $cards } cards
score-output = The right output

## Replay, tests and controls

score-replay-title = Replay · move { $move } of { $moves }
score-replay-move = Input line { $line } (`{ $numbers }`): player { $player } flips { $first } and { $second }, { $result ->
        [match] a match
       *[miss] no match
    }.
score-counts = Cards so far (player 1, player 2, …): { $counts }
score-trace = This file lists every move, and each player's cards after it.
score-made-title = { $count ->
        [one] Concentration: 1 test case
       *[other] Concentration: { $count } test cases
    }
score-made = To test your program, unzip `tests.zip` and put your `main.py` in the same folder. Open a terminal there, and paste one of the two commands below. For another language, change `python3 main.py` or `python main.py` to the command that runs your program.
score-made-posix = macOS, Linux or Git Bash
score-made-judge = Masume is also a program for your own computer. If you have it, `{ $command }` runs the tests and explains what goes wrong.
score-made-seen = { $maker } will see what you hand in. Everyone else sees only how many have handed in and passed.
score-made-practice = This is for practice, not for exams: the right outputs are in the zip.
score-tally = { $handed_in } handed in · { $passed } passed
score-attempts = { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    }
score-roster-kept = Only you can see this. A learner's score and source are deleted { $days } days after they last handed in.
score-roster-private = Only the person who made this post can see who has handed in.
score-handed-in = Your score is handed in. If you submit again, the new score replaces it.
score-not-handed-in = **Nothing was handed in**, because these files hold more than one set of outputs. Submit only the one that you want to count.
score-only-tests = The outputs in { $name } are the same as the answers in `tests.zip`, so I cannot tell that any is yours. To get a score, run the command on the post, and submit the `outputs.txt` that it writes.
score-only-source = That is source code, and I never run anyone's code. Run the command on the post, and submit the `outputs.txt` that it writes.
score-no-outputs = I found no outputs in what you sent. Run the command on the post, and submit the `outputs.txt` that it writes.
score-names-differ = I cannot tell which of this post's cases { $name } is for, so no score was handed in. Run the command on the post in the unzipped folder, and submit the `outputs.txt` that it writes.
score-other-tests = These outputs are for other tests, so no score was handed in. Download `tests.zip` from this post, unzip it into a new folder, and run your program there.
score-button-roster = Roster
score-button-replay = Replay
score-button-check = Check my output
score-button-trace = All moves
score-modal-title = Score a contest file
score-modal-input = Input
score-modal-input-help = The whole input, from its first line, H W N, to the last move.
score-modal-answer = Your output
score-modal-answer-help = What your program printed, or its error message. A slash is a line break: 6/0.

## Handing in

score-made-task = Write a program that reads the record of a card game, and prints how many cards each player took.
score-made-hand-in = The command writes `outputs.txt`. Press **Submit outputs** and send that file, your source code, or both. I can score only the outputs, since I never run anyone's code.
score-made-check = The command writes `outputs.txt`. Press **Submit outputs** and send that file, and I will score it.
score-button-problem = Read the problem
score-button-submit = Submit outputs
score-submit-files = Your program's outputs
score-submit-files-help = outputs.txt, or one file for each case, such as 001-smallest.out. A zip is fine.
score-hand-in-files = Your outputs, your source code, or both
score-hand-in-files-help = For example, outputs.txt and main.py. A zip is fine.
score-hand-in-kept = { $maker } will see your latest score, the mistake that I found, when and how often you handed in, and any source code that you send (up to { $limit } KiB). I keep these for { $days } days, and never run your code. `/forget-me` erases them.
score-may-be-other-tests = Check that you used the `tests.zip` of this post. Another post's cases have the same names, but other answers.
score-source-kept = Your source code is handed in. It replaces any that you sent before.
score-source-too-large = **Your source code was not handed in.** The limit is { $files } files with different names, and { $limit } KiB in all. Send only the files that you wrote.
score-no-score-yet = I never run code, so this does not change your score. To get a score from me, run the command on the post, and submit the `outputs.txt` that it writes.
score-reply-is-no-hand-in = A reply does not hand anything in. Press **Submit outputs** on the post, and send your files there. Your classmates will then not see them, or your score.
score-source-only = source only, no score
score-with-source = with source
score-column-source = Source code
score-roster-source = This zip has the latest source code of everyone who sent some, in one folder for each learner. To run it all and write a report for each learner, install Masume on your computer, as its README explains, and run:

## The problem

score-problem-title = Concentration: who took how many cards?
score-problem =
    Cards lie face down in H rows and W columns, and each has a number on it. N players take turns, and player 1 starts. In one move, a player flips two cards.
    - If the numbers are the same, the player takes both cards and moves again.
    - If they differ, the cards are turned back and the next player moves. After player N comes player 1.

    You are given every move of a finished game. Print how many cards each player took.

    { "**" }Input**, from standard input
    - First, one line: `H W N`.
    - Then H lines of W numbers: the cards, row by row.
    - Then one line: `L`, the number of moves.
    - Then L lines of `a b A B`. Each is a move that flips the card at row a, column b, and the card at row A, column B. The top left card is at row 1, column 1.

    { "**" }Output**
    N lines, each with one number and nothing else: the cards that player 1 took, then player 2, and so on. Count cards, not pairs.

    { "**" }Limits**
    - H and W are from 1 to 13. H×W is even, and at most 52.
    - N is from 2 to 10, and L is from 1 to 200.
    - The numbers on the cards are from 1 to 13. Each one that is used is on 2 or 4 cards.
    - No move flips a card that has been taken, and the last move takes the last two.

    { "**" }Example input**
score-problem-worked =
    The table has 2 rows and 3 columns. There are 2 players and 5 moves.
    1. `1 1 1 2`: player 1 flips 4 and 7. They differ, so it is player 2's turn.
    2. `2 1 2 2`: player 2 flips 9 and 9, takes them, and moves again.
    3. `1 2 1 3`: player 2 flips 7 and 4. They differ, so it is player 1's turn.
    4. `1 1 1 3`: player 1 flips 4 and 4, takes them, and moves again.
    5. `1 2 2 3`: player 1 flips 7 and 7, and takes them.

    Player 1 has 4 cards, and player 2 has 2.

    { "**" }Example output**

## Sets of outputs, and why something has no row

score-sets = { $sets ->
        [0] Nothing here could be graded
       *[other] { $passed } of { $sets } sets of outputs passed every case
    }
score-graded = I graded the outputs in { $names }.
score-note-with-tests = in a folder with the inputs, so some may be the tests' own answers
score-note-own-inputs = graded on the inputs in its own folder, which may not be your tests
score-not-graded = Not graded
score-why = { $names }: { $reason }
score-why-empty = I found no outputs in this folder.
score-why-answers = every output is right and is in the same folder as its input, so these may be the tests' own answers. Ask for an `outputs.txt`, made with the command on the `/make-tests` post.
score-why-other-tests = these outputs are for other tests.
score-why-which-tests = I cannot tell which folder holds the tests. Call it `tests` and put it at the top, or give it as the `tests` option.
score-why-names = empty, or not named after the tests, so I cannot tell which test each output is for. What I can grade is one `outputs.txt`, made with the command on the `/make-tests` post, or one zip of files named like the tests.
score-why-unpaired = no test has this name.
score-why-tests = these are the test cases that I graded against.
score-why-copy = the same as the tests' own answers.
score-why-input = inputs that I did not use.
score-why-source = source code, which I never run.
score-why-file = neither an input nor an output.
