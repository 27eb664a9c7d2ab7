## When something goes wrong

bot-failed = Something went wrong on my side, and it has been logged. Please try again.
bot-storage = I cannot reach my database just now, so that was not saved. Please try again in a moment.
bot-storage-unsure = My database went silent, so I cannot tell whether that was saved. Please try again in a moment.
bot-discord = Discord would not take my answer (error { $code }). Please try again, and tell whoever runs me if it goes on.
bot-discord-unsure = Discord did not confirm that it took my answer. If you cannot see it, please try again.
bot-no-uploads = Discord has limited file uploads on this server, so I cannot send the picture or file that my answer needs. No permission changes that. It works in a direct message to me.
bot-answer-ready = Your answer is ready. It is private, so press the button to see it.
bot-not-yours = That answer is only for the person who asked, or it has expired.
bot-button-show = Show my answer
bot-automod = This server's AutoMod blocked my answer. Ask a moderator to check its rules, or send me the same thing in a direct message.
bot-erased-meanwhile = I stopped, because someone ran `/forget-me` while I was working, and this may have used their data. Nothing was saved. Send it again if you still want an answer.
bot-settings-daily-failed = ⚠️ I could not post today's puzzle. { $why ->
        [no_access] In that channel I need View Channel, Send Messages and Attach Files.
        [channel_gone] The channel no longer exists, so please choose another.
        [automod] This server's AutoMod blocked it.
       *[other] Discord did not accept it.
    } I will try again within ten minutes.
bot-forced-private = **Nobody else can see that:** Discord showed it to you alone. It does so if you lack Use External Apps or Attach Files here, or because of slowmode, the verification level or AutoMod. Try another channel, or ask a moderator.
bot-download = I could not download { $name } from Discord. Please send it again.
bot-expired = This has expired or been erased. Please run the command again.
bot-outdated-command = This command has changed. Restart Discord, and try again.
bot-too-slow = I was too slow to open the box. Please try again.
bot-slow-down = That is a lot of work at once. Please try again in { $seconds } s.
bot-busy = I am busy with other people's puzzles. Please try again in { $seconds } s.
bot-restarting = I am restarting. Please try again in a moment.
bot-job-timeout = That took too long, so I stopped it. Try something smaller.
bot-job-died = The process that was working on this stopped. Please try again.
bot-user-games = You have { $limit } games open, which is the limit. Finish or stop one first. A game stops counting a day after you opened it.
bot-board-deleted = This game's board was deleted, so it is paused. Whoever opened it or has played in it can bring it back with { $game ->
        [puzzle] `/puzzle resume`
        [concentration] `/concentration board`
       *[other] the game's command
    }.
bot-channel-games = You have { $limit } boards open in this channel, which is the limit for one person. Finish or stop one first: `/puzzle resume` and `/concentration board` find them. A board stops counting a day after you opened it.
bot-boards-too-fast = That is a lot of boards at once. Please try again in { $seconds } s.
bot-other-channel = On this server, public games go in { $channels }. The daily and private puzzles work here too.
bot-no-channel = The channels that were chosen for public games are gone. A manager can choose others in `/settings`.
bot-blocked = A moderator has stopped you from posting games, puzzles and tests on this server. The daily and private puzzles still work.
bot-user-bytes = I already keep { $limit } MiB of your files, which is the limit. To make room, run `/forget-me` and choose “Only my uploads”.
bot-guest = This needs me to post here by myself, which I cannot. [Add me to a server](<{ $invite }>) and use a channel there. In a private thread, mention me once.
bot-guest-game = I cannot post here by myself, so this game pauses after 15 minutes without a press. For longer turns, [add me to a server](<{ $invite }>), or mention me if this is a private thread.
bot-button-edit = Edit
bot-button-cancel = Cancel
bot-button-back = Back
bot-cancelled = Nothing was changed.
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

## Settings

bot-settings-title = Settings for this server
bot-settings-language = Language
bot-language-auto = Each person's own
bot-settings-theme = Boards
bot-theme-standard = Red and black
bot-theme-colour-blind = Colour-blind: yellow circles and black squares
bot-settings-daily = Announce the daily puzzle in
bot-settings-no-channel = No channel
bot-settings-zone = The day turns at midnight in `{ $zone }`. To change the time zone, use `/settings time-zone:`.
bot-daily-here = The daily puzzle will be posted here, at midnight in `{ $zone }`. To change the time zone, use `/settings time-zone:`.
bot-unknown-zone = I do not know the time zone { $found }. Type part of a name, such as `London`, and pick one from the list.
bot-settings-drop = Drop channels, where any contest file is scored
bot-settings-drop-off = Not available: whoever runs this bot has not turned on the Message Content intent.
bot-button-public = Public games…
bot-settings-game-channels = Public games may be opened in
bot-settings-any-channel = Any channel
bot-settings-publishers = Who may publish their own puzzles
bot-publishers-everyone = Everyone
bot-publishers-role = One role
bot-publishers-nobody = Nobody
bot-settings-which-role = Choose the role
