## Help

cli-about = Masume: a Discord bot for grid puzzles and concentration, and its tools.
cli-run = Connect to Discord. Settings come from the environment or .env.
cli-check = Look over the settings, the database and the application, even while the bot runs.
cli-demo = Try the bot in a local browser, with no token.
cli-backup = Copy the SQLite database, even while the bot runs.
cli-copy-to-postgres = Copy the SQLite database into an empty PostgreSQL.
cli-option-version = Show the version and exit.
cli-option-json = Print one line of JSON for each puzzle.
cli-option-seed = The same seed gives the same result.
cli-option-language = The language of the demo's server.
cli-option-port = The local port (default: any free one).
cli-option-browser = Open the page in a browser.
cli-option-channel = Also check this channel: post, edit and delete one of each screen there.
cli-option-keep = Leave the screens in the channel, to be looked at.
cli-option-backup = The file to write. An earlier backup of that name is replaced.
cli-not-a-backup = { $name } already exists and is not a Masume backup, so I left it alone. Choose another name.
cli-option-postgres = The target, such as postgresql://user@host/masume.

## Notes

cli-demo-open =
    The demo is at { $url }
    Type / in the message box for the commands. The menu at the top switches between people.
    Ctrl-C ends it, and nothing is kept.
cli-backed-up = Backed up to { $name }.
cli-copied = Rows copied: { $rows }. Now set DATABASE_URL to the PostgreSQL address.

## Errors

cli-file = Cannot use { $name }: { $reason }.
cli-file-missing = there is no such file or folder. Text goes in a file, or on standard input with -
cli-file-folder = it is a folder
cli-file-denied = permission was denied
cli-keep-needs-channel = --keep needs --channel ID.
cli-no-folder = There is no folder { $name } to write in.
cli-would-replace = { $name } exists and is different, so nothing was written. Choose another place.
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
cli-certificate =
    Python does not trust Discord's certificate: { $reason }
    { $platform ->
        [darwin] Run this once, and start again: open "/Applications/Python { $version }/Install Certificates.command"
       *[other] Check the system's clock and its root certificates (on Debian, the package ca-certificates).
    }
cli-env-file = .env cannot be read as text. Save it as UTF-8.
cli-env-line = this line of .env is not NAME=value. Check its equals sign and its quotes.
cli-bad-setting = { $count ->
        [1] The setting { $setting } is
       *[other] The settings { $setting } are
    } not valid ({ $reason }). See .env.example.
cli-port = Cannot listen on port { $port }: { $reason }
cli-database-url = A database address must look like sqlite:///masume.db or postgresql://user@host/masume. Check DATABASE_URL.
cli-database-newer = This database was written by a newer version of Masume (schema { $found }), and was left untouched. Upgrade Masume, or restore a backup.
cli-storage = Cannot use the database (check DATABASE_URL): { $reason }
cli-no-database = There is no database at { $name }. Check DATABASE_URL.
cli-needs-sqlite = DATABASE_URL is not a SQLite file. Back up PostgreSQL with pg_dump.
cli-needs-postgres = The target must be a postgresql:// address.
cli-target-not-empty = The PostgreSQL database already has Masume data, so nothing was copied.
