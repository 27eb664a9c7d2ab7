check-line = { $grade ->
        [fine] { "ok     " }
        [note] { "note   " }
       *[wrong] { "WRONG  " }
    }{ $text }
check-summary = { $faults ->
        [0] Nothing that was checked is wrong.
        [1] 1 thing is wrong.
       *[other] { $faults } things are wrong.
    }
check-sample = This is a sample from `masume check`, so its controls do nothing.

## This machine

check-settings = Settings: all are valid.
check-unknown-setting = Settings: .env sets { $name }, which Masume ignores. Did you mean { $meant }?
check-overridden-setting = Settings: { $name } in .env is not used, because this shell's environment gives it another value.
check-monitor = Monitoring: { $host } can listen on port { $port }.
check-monitor-taken = Monitoring: port { $port } is in use. That is right if Masume is running. If not, change MONITOR_PORT.
check-monitor-fails = Monitoring: cannot listen on { $host }, port { $port } ({ $reason }). Correct MONITOR_HOST or MONITOR_PORT.
check-rest-skipped = The database and Discord were not checked, since the settings did not load.
check-database = Database: { $place }, of schema { $schema }.
check-database-new = Database: none yet. The first start makes it at { $place }.
check-database-old = Database: { $place } has schema { $schema }. The next start migrates it to { $latest }. A SQLite database is copied first. With PostgreSQL, run pg_dump yourself.
check-database-no-folder = Database: there is no folder { $place }. Make it, or correct DATABASE_URL.
check-database-read-only = Database: this user may not write to { $place }. Allow that, or correct DATABASE_URL.
check-database-foreign = Database: { $place } has tables with Masume's names, but no record of a schema. Give Masume an empty database in DATABASE_URL, or restore a backup.
check-database-damaged = Database: it is damaged ({ $reason }). Restore a backup.
check-pictures = Pictures: a sample screenshot was read exactly.
check-no-pictures = Pictures: NumPy or OpenCV is missing or does not load, so grids can be sent only as text. In Masume's folder, run: { $python } -m pip install --only-binary=:all: -c constraints.txt ".[images]"
check-pictures-misread = Pictures: a worker failed to read a sample screenshot. Check that 400 MB of memory is free, and install the tested versions: { $python } -m pip install -c constraints.txt ".[images]"

## The application

check-token = Token: Discord accepts it, for the bot { $name }.
check-installs = Installs: both Guild Install and User Install are on.
check-no-guild-install = Installs: Guild Install is off, so no server can add the bot. Tick it on the Installation page of the Developer Portal.
check-no-user-install = Installs: User Install is off, and Masume's commands are registered for it. Tick it on the Installation page of the Developer Portal.
check-no-bot-scope = Installs: Discord's own Add App button would add the commands without the bot. On the Installation page of the Developer Portal, add the scope "bot" to Guild Install.
check-code-grant = Installs: the invite link cannot work. Turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal.
check-intent-on = Message Content intent: on, as MESSAGE_CONTENT asks.
check-intent-off = Message Content intent: off, as is MESSAGE_CONTENT. Only drop channels need it.
check-intent-unused = Message Content intent: allowed, but not used. For drop channels, set MESSAGE_CONTENT=true.
check-endpoint = Interactions Endpoint URL: none, so commands reach the bot.
check-endpoint-set = An Interactions Endpoint URL is set, so Discord sends every command there and none to the bot. Clear it on the General Information page of the Developer Portal.
check-servers = Servers: about { $servers }. To add the bot to another: { $invite }
check-no-servers = Servers: none yet. Add the bot to one: { $invite }

## A channel

check-no-channel = No channel was checked. To try the permissions and every screen in one, add --channel ID.
check-no-such-channel = Channel: Discord knows none with this ID. Turn on Developer Mode in Discord's settings, and choose Copy Channel ID on the channel itself.
check-channel-closed = Channel: the bot cannot see it. Add the bot to that server and allow it View Channel there. In a private thread, mention it once.
check-not-for-messages = Channel: this is not a server's channel for messages. Give a text channel, or one post of a forum.
check-permissions = Channel: the bot has the permissions that it needs in { $name }.
check-permissions-missing = Channel: in { $name }, the bot lacks { $permissions }. Allow that for its role, under Edit Channel, Permissions.
check-screens-skipped = The screens were not tried, for want of those permissions.
check-uploads-limited = Screen "{ $screen }": Discord has limited this server's file uploads (error 400001). No permission mends that: its owner must ask Discord's support.
check-screen = Screen "{ $screen }": posted, edited and deleted.
check-screen-kept = Screen "{ $screen }": posted and edited.
check-screen-refused = Screen "{ $screen }": could not { $step ->
        [post] post
        [edit] edit
       *[delete] delete
    } it: { $reason }
