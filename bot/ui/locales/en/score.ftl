## Files that cannot be scored

score-empty = there is nothing to score. A contest file starts with a line `H W N`.
score-not-number = { $found } is not a whole number that I can use.
score-header = the first line must be the three numbers `H W N`, but it is { $found }.
score-sizes = in { $found }, H, W and N must each be at least 1, and N at most { $limit }.
score-row = row { $ordinal } of the table must have { $expected } cards, but { $found } has { $gap ->
        [short] only { $numbers }
       *[long] { $numbers }
    }.
score-length = after the table comes one number, L, but this line is { $found }. Is H the right number of rows?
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
score-no-cases = I found no contest inputs here. Name them `NAME.in` or `NAME.txt`, or put them in a folder `in`.
score-only-outputs = I found outputs here, but no inputs. Put the inputs beside them, or use **Submit outputs** on the `/make-tests` message.
score-no-input = no single input has the same name as this output, so it was not judged.
score-output-unreadable = its output file is too large, or is not text.
score-answer-with-zip = An answer goes with one case. For a zip, put each output in it as `NAME.out`.
score-one-answer = Give either `answer` or `answer-file`, not both.
score-needs-file = Attach the input as `file` too, or use `/score` alone and paste both.

## Breaches of the problem's constraints

score-side = the table is { $rows }×{ $columns }, but H and W should be at most 13.
score-cards = the table has { $cards } cards, but H×W should be even and at most 52.
score-players = N is { $players }, but there should be from 2 to 10 players.
score-rank = there is a rank { $rank }, but ranks should be from 1 to 13.
score-rank-times = the number of cards of rank { $rank } is { $times }, but it should be 2 or 4.
score-long = L is { $length }, but it should be from 1 to 200.
score-unfinished = the game is unfinished. Cards left on the table: { $cards }.
score-extra-moves = there are extra moves after move { $length }, the last one by L. They were not scored.
score-other-output = the output written below the moves differs from the right one.
score-trailing = { $found } comes after the last move, and was not read.
score-more-notes = Notes of the same kinds not shown: { $more }.
score-strict-bom = the file starts with a byte-order mark.
score-strict-encoding = the file is not plain ASCII.
score-strict-cr = the line ends in a carriage return, but only LF is allowed.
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
score-summary = Table { $rows }×{ $columns } · players { $players } · moves { $moves }
score-columns = Columns { $first }–{ $last }
score-player = Player { $player }: { $cards } cards
score-output = Contest output

## Replay, tests and controls

score-replay-title = Replay · move { $move } of { $moves }
score-replay-move = Line { $line } (`{ $numbers }`): player { $player } flips { $first } and { $second }, { $result ->
        [match] a match
       *[miss] a miss
    }.
score-counts = Counts: { $counts }
score-trace = Every move, with the running counts:
score-made-title = Test cases: { $count }
score-made = Unzip it, and run one of these in its folder, with your own command for `main.py`. Then submit `outputs.txt`.
score-made-posix = macOS, Linux or Git Bash
score-made-judge = With Masume installed, `{ $command }` shows the smallest game that fails.
score-made-seen = { $maker } will see your latest score, the mistake behind it, and when and how often you handed in. Others see only the totals.
score-made-practice = This is for practice: I will give anyone the right outputs.
score-tally = { $handed_in } handed in · { $passed } passed
score-attempts = { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    }
score-roster-kept = Only you see this. Each result is kept for { $days } days.
score-roster-private = Only the person who made this post can see its roster.
score-handed-in = Handed in. You can submit again, and the latest counts.
score-not-handed-in = These are several sets of outputs, so nothing was handed in.
score-set-aside = Not counted: { $count } right outputs that lie beside their inputs, just as in `tests.zip`. The command on the post keeps yours apart.
score-only-tests = Those outputs lie beside their inputs and are the same as in `tests.zip`, so I cannot tell that any is yours. Run the command on the post, and submit `outputs.txt`.
score-only-source = That is source code, and I never run anyone's code. Run the command on the post, and submit `outputs.txt`.
score-no-outputs = I found no outputs there, as text. Run the command on the post, and submit `outputs.txt`.
score-names-differ = No output is named after one of this post's cases. I found { $name }, and look for names such as `001-smallest.out`. The command on the post names them for you.
score-other-tests = { $name } is not the case of that name in this post, so these seem to be other tests. Use this post's `tests.zip`.
score-button-roster = Roster
score-button-replay = Replay
score-button-check = Check my output
score-button-trace = As a file
score-modal-title = Score a contest file
score-modal-input = Input
score-modal-input-help = H W N, the table, L, and the moves.
score-modal-answer = Your output
score-modal-answer-help = What your program printed, or its error message. A slash is a line break: 6/0.
