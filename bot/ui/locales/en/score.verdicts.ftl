## Verdicts

score-verdict-accepted = Accepted
score-verdict-wrong-layout = Wrong layout
score-verdict-wrong-answer = Wrong answer
score-verdict-crash = Crash
score-verdict-unsteady = Output varies
score-verdict-left-running = Process left running
score-verdict-output-limit = Too much output
score-verdict-memory-limit = Too much memory
score-verdict-time-limit = Too slow
score-verdict-compile-error = Does not compile
score-verdict-not-judged = Not judged
score-verdict-scored = Scored
score-verdict-missing = No output
score-verdict-error = Refused
score-accepted = Your output is right, line for line.
score-counts-right = The counts are right
score-counts-wrong = The counts are wrong
score-your-program = Your program { $cause }
score-your-program-probably = Your program probably { $cause }
score-probably = probably { $cause }
score-also = It also { $cause }. { $advice }
score-but = But your program { $cause }. { $advice }
score-right = Right: { $output }
score-yours = Yours: { $output }
score-error-message = Error: { $output }
score-quote = The error points to line { $line } of your source: { $source }
score-nothing = nothing
score-reordered = These are the right numbers, in another order.
score-divergence = It first goes wrong at move { $move } (line { $line }: `{ $numbers }`). There, { $right }. In your program, { $wrong }.
score-divergence-in = Take { $name }. { $text }
score-outcome = player { $player } { $match ->
        [1] matches
       *[0] misses
    } and has { $cards }
score-outcome-unset = player { $player } { $match ->
        [1] matches
       *[0] misses
    }, but their count is not a number
score-outcome-none = that move is never completed
score-cannot-tell = { $cases ->
        [one] This case
       *[other] These cases
    } cannot tell for sure which mistake is behind it.
score-possible = It would fit a program that:
score-or-scanf = {" "}In C, a `scanf` that lacks its `&` crashes the same way.
score-press-test = **Test my program** gives a short case that tells the usual mistakes apart.
score-run-this = Run your program on this case, which tells the usual mistakes apart:
score-no-hypothesis = Compare your program with the replay, move by move. On a computer, `masume judge` runs it and finds the smallest game that fails.
score-example = A tiny case that shows it. The right output is { $output }.

## Test my program

score-is-source = That is source code, and I never run anyone's code. You can run it on a short case of mine, and I will look for its mistake in what it prints. On a computer, `masume judge` does all of that by itself.
score-is-output = That looks like a program's output. To judge it, I need the input that the program was given. Send both files in one message. Or send the input first, and press **Check my output** on my answer.
score-is-grid = this is a grid, not a contest file. Choose **Solve grid** for it.
score-is-picture = this is a picture, and I cannot score one. Send the contest input as text: `H W N`, the table, L, and the moves. Paste your program's output or error as text too.
score-test-passed = This case is made to expose the usual mistakes, and it shows none of them. `/make-tests` has larger cases.
score-this-case-right = This case is right
score-test-earlier = An earlier case was not. If you have changed your program since, start the test again.
score-if-unchanged = If you have not: **{ $text }.**
score-button-restart = Start again
score-test-again = One more case may settle it. Leave your program as it is until then.
score-test-case = 1. Run your program on this
score-test-case-help = Copy all of it. If this box closes, the button opens it again.
score-test-output = 2. Paste what it printed
score-button-test = Test my program
score-button-next-case = Next case
score-button-example = Tiny case
score-button-replay-at = Replay move { $move }

## Many cases

score-batch = { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }, { $outcome }
score-batch-fine = all fine
score-batch-accepted = { $count } accepted
score-batch-failed = { $count } failed
score-batch-missing = { $count } with no output
score-batch-scored = { $count } scored
score-class = { $learners ->
        [one] 1 learner
       *[other] { $learners } learners
    }, { $passed } with every case accepted
score-no-diagnosis = cause not found
score-expected-differs = the answer that comes with this test is wrong. I graded against the right one, which I worked out myself.
score-more-in-file = The whole list is in this file.
score-column-case = Case
score-column-result = Result
score-column-counts = Right output
score-column-learner = Learner
score-column-passed = Passed
score-column-cases = Cases
score-column-id = Discord ID
score-column-attempts = Attempts
score-column-time = Time (UTC)
score-column-file = File
score-column-smallest = Smallest failing game
score-column-causes = Causes
