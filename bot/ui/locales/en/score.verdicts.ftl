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
score-right = Right output (each / is a new line): { $output }
score-right-briefly = Right output: { $output }
score-yours = Your output: { $output }
score-this-case = this case
score-narration = player { $player } flips { $first } and { $second }: { $match ->
        [1] a match
       *[0] a miss
    }
score-narration-brief = Player { $player } flips { $first } and { $second }: { $match ->
        [1] a pair
       *[0] no pair
    }
score-error-message = Error: { $output }
score-quote = The error points to line { $line } of your source: { $source }
score-nothing = nothing
score-divergence = In { $case }, it first goes wrong at move { $move }, when { $text }.
score-cannot-tell = I cannot tell from the output which line of your program is wrong.
score-follow-moves = These are the moves of { $case }. Make your program print who moves and which two cards they flip. Then look for the first move that differs from this list.
score-press-test = Press **Test my program** for a case that is made to show the usual mistakes.
score-run-this = This case is made to show the usual mistakes. Run your program on it, and score that output in the same way:

## Test my program

score-is-source = That is source code, and I never run anyone's code. Press **Test my program**, and I will give you a short input. Run your program on it, paste what it prints, and I will look for the mistake.
score-is-output = That looks like a program's output. To judge it, I need the input that the program was given. Send both files in one message. Or send only the input: my reply to it has a button for checking your output.
score-is-grid = this is a grid, not a contest file. Choose **Solve grid** for it.
score-is-picture = this is a picture, and I cannot score one. Send the contest input as text: `H W N`, the table, L, and the moves. Paste your program's output or error as text too.
score-test-passed = This case is made to show the usual mistakes, and your program makes none of them. For larger cases, use `/make-tests`.
score-test-again = I need one more case to be sure of the mistake. Press **Next case**, and run the same program on it without changing anything.
score-test-name = case { $number }
score-test-result = Case { $number }: { $result }
score-test-case = 1. Run your program on this
score-test-case-help = Copy all of it. If this box closes, the button opens it again.
score-test-output = 2. Paste what it printed
score-button-test = Test my program
score-button-next-case = Next case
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
score-fails-with = fails on cases with { $trait }
score-no-diagnosis = I could not tell the mistake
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
