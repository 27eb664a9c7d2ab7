## When something goes wrong

bot-failed = Something went wrong on my side, and it has been logged. Please try again.
bot-storage = I cannot reach my database just now, so that was not saved. Please try again in a moment.
bot-storage-unsure = My database went silent, so I cannot tell whether that was saved. Please try again in a moment.
bot-discord = Discord would not take my answer. Please try again, and check that I may post and attach files here.
bot-download = I could not download { $name } from Discord. Please send it again.
bot-expired = This has expired or been erased. Please run the command again.
bot-outdated-command = This command has changed. Restart Discord, and try again.
bot-too-slow = I was too slow to open the box. Please try again.
bot-slow-down = That is a lot of work at once. Please try again in { $seconds } s.
bot-busy = I am busy with other people's puzzles. Please try again in { $seconds } s.
bot-restarting = I am restarting. Please try again in a moment.
bot-job-timeout = That took too long, so I stopped it. Try something smaller.
bot-job-died = The process that was working on this stopped. Please try again.
bot-user-games = You have { $limit } games open, which is the limit. Finish or stop one first. A game stops counting a day after its last move.
bot-channel-games = This channel has { $limit } games open, which is the limit. Finish or stop one, or use another channel.
bot-user-bytes = I already keep { $limit } MiB of your files, which is the limit. To make room, run `/forget-me` and choose “Only my uploads”.
bot-guest = This needs me to post here by myself, which I cannot. [Add me to a server](<{ $invite }>) and use a channel there. In a private thread, mention me once.
bot-guest-game = I cannot post here by myself, so this game pauses after 15 minutes without a press. For longer turns, [add me to a server](<{ $invite }>), or mention me if this is a private thread.
bot-button-edit = Edit
bot-edit-help = What you typed before.
bot-server-only = This works only on a server.
bot-managers-only = You need the Manage Server permission for this.
bot-missing-permissions = I need these permissions in that channel: { $permissions }.
bot-permission = { $permission ->
        [view_channel] View Channel
        [send_messages] Send Messages
        [send_messages_in_threads] Send Messages in Threads
       *[attach_files] Attach Files
    }

## Help and privacy

bot-help-grid = **Solve a grid.** Each clue counts the red cells in its 3×3 block, as in Fill-a-Pix and Mosaic. I prove the answer, explain it, give hints and find typos.
    `/solve-grid` or `/solve-grid puzzle:{ $example }`
bot-help-score = **Score a contest file** of concentration with `/score file:`, or use `/score` alone and paste one like this. Add your program's output and I will look for its mistake. `/make-tests` makes more cases.
bot-help-game = **Play concentration** alone, with up to ten people, or against computers.
    `/concentration start computers:1`, and then `board`, `stop`, `stats` or `leaderboard`
bot-help-puzzle = **Play a grid puzzle**, together or privately.
    `/puzzle new level:medium` or `/puzzle daily`
bot-help-uploads = You can also send me a grid or a file directly. In a channel, a plain upload needs a mention of me, unless it is a drop channel in `/settings`.
bot-help-support = Report a problem: <{ $url }>
bot-help-operator = Report a problem to whoever runs this bot.
bot-button-privacy = Privacy
bot-privacy = **Privacy.** I store Discord IDs, never names.
    - Grids and contest files that you send, and games since their last move: { $days } days.
    - Your language: { $language_days } days after your last command.
    - Your records and daily results: until you erase them.
    - A server's settings and records: until { $days } days after it removes me.
    Nothing is shared with anyone else or used for training. `/forget-me` erases your data at once.
bot-forget-sure = Erase your records, ratings, streak, uploads and language on every server? You also leave any game that you are in. This cannot be undone.
bot-button-forget = Erase my data
bot-button-forget-uploads = Only my uploads
bot-forgotten-uploads = Your uploads are erased, so the buttons on their answers no longer work.
bot-forgotten = Your data is erased. Messages already in a channel stay there.

## Settings

bot-settings-title = Settings for this server
bot-settings-language = Language
bot-language-auto = Each person's own
bot-settings-theme = Boards
bot-theme-standard = Red and black
bot-theme-colour-blind = Colour-blind: yellow circles and black squares
bot-settings-daily = Announce the daily puzzle in
bot-settings-no-channel = No channel
bot-settings-zone = The day turns at midnight in `{ $zone }`.
bot-button-zone = Time zone
bot-zone-help = A name such as Asia/Tokyo, just the city, or UTC+9.
bot-unknown-zone = I do not know the time zone { $found }. Try a name such as `{ $example }`.
bot-settings-drop = Drop channels, where any contest file is scored
bot-settings-drop-off = Not available: whoever runs this bot has not turned on the Message Content intent.
