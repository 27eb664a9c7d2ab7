check-line = { $grade ->
        [fine] { "ok     " }
        [note] { "note   " }
       *[wrong] { "WRONG  " }
    }{ $text }
check-summary = { $faults ->
        [0] The checks found nothing wrong.
        [1] 1 thing is wrong. The line marked WRONG says what to do.
       *[other] { $faults } things are wrong. The lines marked WRONG say what to do.
    }
check-sample = This is only a sample from `masume check`, so its buttons and menus do nothing.

## This machine

check-settings = Settings: all are valid.
check-unknown-setting = Settings: .env sets { $name }, which Masume ignores. Did you mean { $meant }?
check-overridden-setting = Settings: { $name } in .env is not used, because an environment variable of the same name overrides it. Unset that variable to use .env.
check-monitor = Monitoring: port { $port } on { $host } is free for it.
check-monitor-taken = Monitoring: port { $port } is in use. That is expected if Masume is running. If it is not, change MONITOR_PORT.
check-monitor-fails = Monitoring: cannot listen on { $host }, port { $port } ({ $reason }). Correct MONITOR_HOST or MONITOR_PORT.
check-rest-skipped = The database and Discord were not checked. Correct the settings, and run this again.
check-database = Database: { $place } is up to date (schema { $schema }).
check-database-new = Database: none yet. Masume will create it at { $place } when it first starts.
check-database-old = Database: { $place } is from an older version (schema { $schema }). The next start upgrades it to schema { $latest }. Masume backs up SQLite first. With PostgreSQL, run pg_dump yourself before that.
check-database-no-folder = Database: there is no folder { $place }. Make it, or correct DATABASE_URL.
check-database-read-only = Database: this user may not write to { $place }. Allow that, or correct DATABASE_URL.
check-database-foreign = Database: { $place } has tables with Masume's names, but no record that Masume made them. Point DATABASE_URL at an empty database, or restore a backup.
check-database-damaged = Database: it is damaged ({ $reason }). Restore a backup.
check-pictures = Pictures: a sample screenshot was read correctly.
check-no-pictures = Pictures: NumPy or OpenCV is missing or does not load, so grids can be sent only as text. In Masume's folder, run: { $python } -m pip install --only-binary=:all: -c constraints.txt ".[images]"
check-pictures-misread = Pictures: a sample screenshot could not be read. Check that 400 MB of memory is free, and install the tested versions: { $python } -m pip install -c constraints.txt ".[images]"

## The application

check-token = Token: Discord accepts it, for the bot { $name }.
check-portal = Developer Portal: its switches are set as Masume needs.
check-no-guild-install = Installs: Guild Install is off, so no server can add the bot. Tick it on the Installation page of the Developer Portal.
check-no-user-install = Installs: User Install is off, but Masume's commands need it. Tick it on the Installation page of the Developer Portal.
check-no-bot-scope = Installs: Discord's own Add App button would add the commands without the bot. On the Installation page of the Developer Portal, add the scope "bot" to Guild Install.
check-code-grant = Installs: the invite link cannot work. Turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal.
check-endpoint-set = An Interactions Endpoint URL is set, so Discord sends every command there and none to the bot. Clear it on the General Information page of the Developer Portal.
check-servers = { $servers ->
        [0] Servers: none yet. Add the bot to one: { $invite }
       *[other] Servers: about { $servers }. To add the bot to another: { $invite }
    }

## A channel

check-no-channel = No channel was checked. To try the permissions and some sample screens in one, add --channel ID.
check-no-such-channel = Channel: there is none with this ID. Turn on Developer Mode in Discord's settings, right-click the channel, and choose Copy Channel ID.
check-channel-closed = Channel: the bot cannot see it. Add the bot to that server and allow it View Channel there. If it is a private thread, @mention the bot there once.
check-not-for-messages = Channel: the bot cannot be tested in this kind of channel. Give the ID of a server's text channel, or of one post in a forum.
check-permissions = Channel: the bot has the permissions that it needs in { $name }.
check-permissions-missing = Channel: in { $name }, the bot lacks { $permissions }. Allow that for its role, under Edit Channel, Permissions.
check-screens-skipped = The screens were not tried. Allow those permissions, and run this again.
check-uploads-limited = Screen "{ $screen }": Discord has limited this server's file uploads (error 400001). Changing permissions will not help. The server's owner must ask Discord's support.
check-screen = Screen "{ $screen }": posted, edited and deleted.
check-screen-kept = Screen "{ $screen }": posted and edited.
check-screen-refused = Screen "{ $screen }": could not { $step ->
        [post] post
        [edit] edit
       *[delete] delete
    } it: { $reason }
