## Help

cli-about = Masume: a Discord bot for grid puzzles and concentration, and its tools.
cli-run = Connect to Discord. Settings come from the environment or .env.
cli-demo = Try the bot in a local browser, with no token.
cli-solve-grid = Solve, prove and explain grid puzzles.
cli-make-puzzle = Make a new puzzle with exactly one solution.
cli-score = Score a contest file, or a zip or folder of them.
cli-make-tests = Write NAME.in and NAME.out test cases.
cli-backup = Copy the SQLite database, even while the bot runs.
cli-copy-to-postgres = Copy the SQLite database into an empty PostgreSQL.
cli-option-version = Show the version and exit.
cli-option-grids = Puzzle files, or - for standard input. With none, the original 8×8.
cli-option-rows = Rows of a grid with one clue everywhere (default 8).
cli-option-columns = Columns of that grid (default 8).
cli-option-clue = The one clue in every cell (default 4).
cli-option-steps = Explain the solution step by step, and grade it.
cli-option-hint = Give one hint, for the progress below the clues.
cli-option-png = Also draw the answer as a PNG.
cli-option-time-limit = The limit for each search: the answer, then any count, typos or steps.
cli-option-json = Print one line of JSON for each puzzle.
cli-option-puzzle-rows = From 5 to 50 (default 10).
cli-option-puzzle-columns = From 5 to 50 (default: as many as rows).
cli-option-level = Easy takes one clue at a time, medium pairs of clues, hard a trial.
cli-option-seed = The same seed gives the same result.
cli-option-tatham = Print a game ID for Simon Tatham's Mosaic.
cli-option-print = Also write a PNG to print.
cli-option-case = A contest file, zip or folder. Default: standard input.
cli-option-answer = Judge this output, and look for its mistake.
cli-option-strict = Fail on any breach of the constraints or the exact layout.
cli-option-replay = Trace every move, on standard error.
cli-option-outputs = For a zip or folder: write the right outputs to this zip.
cli-option-folder = Where to write the cases.
cli-option-count = How many cases, edge cases first.
cli-option-language = The language of the demo's server.
cli-option-port = The local port (default: any free one).
cli-option-browser = Open the page in a browser.
cli-option-backup = The new file to write.
cli-option-postgres = The target, such as postgresql://user@host/masume.

## Notes

cli-demo-open =
    The demo is at { $url }
    Type / in the message box for the commands. The menu at the top switches between people.
    Ctrl-C ends it, and nothing is kept.
cli-waiting = Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).
cli-seed = Seed: { $seed }
cli-progress = Taking clues away: { $percent }%
cli-made-tests = Cases written to { $name }: { $count } (seed { $seed }).
cli-backed-up = Backed up to { $name }.
cli-copied = Rows copied: { $rows }. Now set DATABASE_URL to the PostgreSQL address.

## Errors

cli-file = Cannot use { $name }: { $reason }.
cli-file-missing = there is no such file or folder. Text goes in a file, or on standard input with -
cli-file-exists = it already exists
cli-file-folder = it is a folder
cli-file-denied = permission was denied
cli-no-folder = There is no folder { $name } to write in.
cli-would-replace = { $name } exists and is different, so nothing was written. Choose another place.
cli-files-or-size = Give files, or --rows, --columns and --clue, but not both.
cli-png-one-file = --png takes one puzzle at a time.
cli-one-standard-input = The input and the answer cannot both be standard input.
cli-one-case-only = --answer and --replay take one case, not a zip or a folder.
cli-many-cases-only = --outputs takes a zip or a folder.
cli-needs-extra =
    This needs the "{ $extra }" extra. In Masume's folder, run:
      python -m pip install ".[{ $extra }]"
cli-no-token =
    DISCORD_TOKEN is not set.
    1. At https://discord.com/developers/applications, make an application, open Bot and press Reset Token.
    2. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder.
    To try the bot without a token, run: masume demo
cli-bad-token =
    Discord does not accept DISCORD_TOKEN.
    It must be the bot's token, not the client secret or the public key.
    At https://discord.com/developers/applications, open Bot, press Reset Token, and put the new one in .env.
cli-needs-intent = MESSAGE_CONTENT is on, but Discord has not allowed it. Turn on Message Content Intent on the Bot page of the Developer Portal, or remove the setting.
cli-gateway-closed = Discord closed the connection for good, with code { $code }. Codes 4010 and 4011 mean that SHARD_COUNT or SHARD_IDS is wrong.
cli-unreachable = Cannot reach Discord: { $reason }
cli-env-file = .env cannot be read as text. Save it as UTF-8.
cli-env-line = this line of .env is not NAME=value. Check its equals sign and its quotes.
cli-bad-setting = The setting { $setting } is not valid ({ $reason }). See .env.example.
cli-port = Cannot listen on port { $port }: { $reason }
cli-database-url = A database address must look like sqlite:///masume.db or postgresql://user@host/masume. Check DATABASE_URL.
cli-database-newer = This database was written by a newer version of Masume (schema { $found }), and was left untouched. Upgrade Masume, or restore a backup.
cli-storage = Cannot use the database (check DATABASE_URL): { $reason }
cli-no-database = There is no database at { $name }. Check DATABASE_URL.
cli-needs-sqlite = DATABASE_URL is not a SQLite file. Back up PostgreSQL with pg_dump.
cli-needs-postgres = The target must be a postgresql:// address.
cli-target-not-empty = The PostgreSQL database already has Masume data, so nothing was copied.
