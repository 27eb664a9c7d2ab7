## Refusals

judge-needs-program = Give a source file, a folder of them, or --command.
judge-command-with-folder = --command runs one program, not a folder.
judge-csv-needs-folder = --csv and --feedback are for a folder or zip of programs.
judge-file-exists = { $name } exists, and this command did not write it, so I will not replace it. Move it, or give another name with --csv or --feedback.
judge-unknown-language = { $name } does not end in one of { $known }. Use --command to say how to run it.
judge-no-tool = { $language } needs { $name }, which is not on the PATH. Install it, or use --command.
judge-bad-command = { $found } is not one plain command. No shell runs it, so it takes no pipe, redirection or open quote. Put those in a script.
judge-no-command = { $name } is not a file here, and is not on the PATH.
judge-cannot-run = { $name } cannot be run: { $reason }.
judge-no-sources = { $name } holds no source file in a language that I can run.
judge-no-source = no source file in a language that I can run.

## The sandbox

judge-no-sandbox = There is no sandbox here to keep programs away from your files and the network. { $lacking ->
        [sandlock] It needs the package sandlock, which exists for Python 3.11 to 3.14 on x64 and arm64. Install Masume again with one of those.
        [landlock] It needs a Linux with Landlock turned on, such as Debian 12 or Ubuntu 24.04. In a container, it may also need --cap-add SYS_PTRACE.
        [seatbelt] The sandbox of macOS, sandbox-exec, did not work. Run the judge outside any other sandbox, or in a Linux virtual machine.
       *[linux] Masume has one for Linux and macOS. On Windows, run the judge inside WSL 2.
    }
judge-needs-sandbox = Nothing was run. If you trust every program, add --no-sandbox to run them with your own rights.
judge-own-rights = Without a sandbox, programs run with your own rights. They can read and change your files, and use the network.
judge-refused = The sandbox may have refused something that the program tried. In it, a program can read only its own files, can write only in the folder that it starts in, and cannot use the network.
judge-run-anyway = Run them anyway?

## A program

judge-passed = { $passed } of { $cases } cases passed (seed { $seed })
judge-converted = { $name } is not saved as plain UTF-8, so I converted a copy. If your own tools or a contest reject it, save it as UTF-8 with no byte-order mark.
judge-not-run = { $count } not run
judge-time-limit = Your program was still running after { $seconds } s, and was stopped. Look for a loop that never ends, such as one that waits for more input.
judge-memory-limit = Your program took more than { $memory } MiB of memory, and was stopped. Look for a huge array, or a list that grows in an endless loop.
judge-output-limit = Your program printed more than { $output } MiB, and was stopped. Look for a print in a loop that never ends.
judge-left-running = Your program started another process and ended without waiting for it. That process was stopped.
judge-unsteady = Your program gave different results for the same input. Look for a variable that is never set, the order of a set or a map, a clock or a random number.
judge-line = { $name }, line { $line }:
judge-smallest = Here is the smallest input that I found your program to fail on, and what should happen in it:
judge-header = rows (H), columns (W) and players (N)
judge-table = the cards
judge-length = the number of moves (L)
judge-goes-wrong = { $text }. Your program first goes wrong here
judge-yours = Your output
judge-yours-again = Your output, run again

## A class

judge-class = { $passed } of { $rows } passed every case. For the same cases again, use --seed { $seed }.
judge-wrote-csv = This table is saved in { $name }, with the smallest input that each program fails on.
judge-wrote-feedback = Each learner's whole report is in the folder { $name }, ready to hand back.
judge-class-next = To write each learner's whole report to a file, add --feedback and a folder's name.
judge-commonest = The commonest mistakes:
judge-made-by = { $count } × { $cause }: { $who }
judge-probably = { $who } (probably)
