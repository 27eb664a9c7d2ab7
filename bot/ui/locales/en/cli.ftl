## Help

cli-about = Masume: a Discord bot for grid puzzles and concentration, and its tools.
cli-run = Start the bot. It reads its settings from environment variables or a .env file.
cli-check = Check the settings, the database and Discord. The bot may be running.
cli-demo = Try the bot in your browser, without Discord or a token.
cli-backup = Back up the SQLite database. The bot may be running.
cli-copy-to-postgres = Copy the SQLite database into an empty PostgreSQL one.
cli-option-version = Show the version and exit.
cli-option-json = Print one line of JSON for each puzzle.
cli-option-seed = Any number. The same number gives the same result every time.
cli-option-language = The language that the bot speaks in the demo.
cli-option-port = The local port (default: any free one).
cli-option-browser = Open the page in a browser.
cli-option-channel = Also test the channel with this ID, by posting, editing and deleting some sample screens.
cli-option-keep = Do not delete the samples, so that you can look at them.
cli-option-backup = The file to write. An earlier backup of that name is replaced.
cli-not-a-backup = { $name } already exists and is not a Masume backup, so I left it alone. Choose another name.
cli-option-postgres = The database to copy into, such as postgresql://user@host/masume.

## Notes

cli-demo-open =
    The demo is at { $url }
    Press Ctrl-C here to end it. Nothing is saved.
cli-demo-about =
    This is a pretend Discord server. Scroll down and tap any button, or type / for the commands. Aki can change the settings, and Dan is a moderator.
    It cannot show direct messages, a message's Apps menu or server emoji, and you can attach a file only to a command or a form.
cli-demo-you-are = You are
cli-backed-up = Backed up to { $name }.
cli-copied = Rows copied: { $rows }. Now set DATABASE_URL to the PostgreSQL address.

## Errors

cli-file = Cannot use { $name }: { $reason }.
cli-file-missing = there is no such file or folder. To give text directly, use - as the name and send it on standard input
cli-file-folder = it is a folder
cli-file-denied = permission was denied
cli-keep-needs-channel = --keep works only together with --channel ID.
cli-no-folder = There is no folder { $name } to write in. Create it, or choose another place.
cli-would-replace = { $name } already exists and holds something else, so nothing was written. Choose another name.
cli-needs-extra =
    This needs the optional "{ $extra }" packages. To install them, run this in Masume's folder:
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
cli-gateway-closed = Discord closed the connection with code { $code }, and reconnecting would not help. If the code is 4010 or 4011, correct SHARD_COUNT or SHARD_IDS.
cli-unreachable = Cannot reach Discord: { $reason }
cli-certificate =
    Python does not trust Discord's certificate: { $reason }
    { $platform ->
        [darwin] Run this once, and start again: open "/Applications/Python { $version }/Install Certificates.command"
       *[other] Check the system's clock and its root certificates (on Debian, the package ca-certificates).
    }
cli-env-file = .env cannot be read as text. Save it as UTF-8.
cli-env-line = this line of .env is not in the form NAME=value. Check its equals sign and its quotes.
cli-bad-setting = { $count ->
        [1] The setting { $setting } is
       *[other] The settings { $setting } are
    } not valid ({ $reason }). See .env.example.
cli-port = Cannot listen on port { $port } ({ $reason }). Choose another port.
cli-database-url = A database address must look like sqlite:///masume.db or postgresql://user@host/masume. Check DATABASE_URL.
cli-database-newer = This database was written by a newer version of Masume (schema { $found }), and was left untouched. Upgrade Masume, or restore a backup.
cli-storage = Cannot use the database (check DATABASE_URL): { $reason }
cli-no-database = There is no database at { $name }. Check DATABASE_URL.
cli-needs-sqlite = This works only with SQLite, and DATABASE_URL is not a SQLite file. To back up PostgreSQL, use pg_dump.
cli-needs-postgres = The database to copy into must be a postgresql:// address.
cli-target-not-empty = The PostgreSQL database already has Masume data, so nothing was copied. Use an empty one.
