## When something goes wrong

bot-failed = Something went wrong on my side. Please try again.
bot-storage = I cannot reach my database just now, so that was not saved. Please try again in a moment.
bot-storage-unsure = My database stopped answering, so I cannot tell whether that was saved. Please try again in a moment.
bot-discord = Discord refused my answer (error { $code }). Please try again. If it keeps happening, `/help` says where to report it.
bot-discord-unsure = I am not sure that my answer reached Discord. If you cannot see it, please try again.
bot-no-uploads = My answer needs a picture or a file, but Discord has limited file uploads on this server. Changing permissions will not help. Please ask me in a direct message instead.
bot-answer-ready = Your answer is ready. Press the button to see it. Nobody else can open it.
bot-not-yours = I cannot show you that answer. It is for someone else, or it has expired.
bot-button-show = Show my answer
bot-automod = This server's message filter, AutoMod, blocked my answer. Ask a moderator to check its rules, or send me the same thing in a direct message.
bot-erased-meanwhile = Someone erased their data with `/forget-me` while I was working, and this may have used some of it, so I stopped. Nothing was saved. Please send it again.
bot-settings-daily-failed = ⚠️ I could not post today's puzzle. { $why ->
        [no_access] I lack permissions in that channel. I need View Channel, Send Messages and Attach Files.
        [channel_gone] The channel no longer exists, so please choose another.
        [automod] This server's message filter, AutoMod, blocked it.
       *[other] Discord did not accept it.
    } I will try again within ten minutes.
bot-forced-private = **Nobody else can see that message.** Discord showed it only to you. Try another channel, or ask a moderator whether you have the Use External Apps and Attach Files permissions here. Slowmode, the server's verification level or AutoMod can also cause this.
bot-download = I could not download { $name } from Discord. Please send it again.
bot-expired = This has expired or been erased. Please run the command again.
bot-outdated-command = This command has changed since your Discord app loaded it. Restart Discord, and try again.
bot-too-slow = I took too long to open the window for typing. Please try again.
bot-slow-down = You have asked for a lot in a short time. Please try again in { $seconds } s.
bot-busy = I am busy with other people's requests. Please try again in { $seconds } s.
bot-restarting = I am restarting. Please try again in a moment.
bot-job-timeout = That took too long, so I stopped. Try a smaller puzzle or file.
bot-job-died = My work on this was cut off. Please try again.
bot-user-games = You already have { $limit } games open, which is the limit. Finish or stop one first, or wait until one is a day old.
bot-board-deleted = This game is paused, because its message was deleted. Anyone who started it or played in it can bring it back with { $game ->
        [puzzle] `/puzzle resume`
        [concentration] `/concentration board`
       *[other] the game's command
    }.
bot-channel-games = You already have { $limit } games open in this channel, which is the limit for one person. Finish or stop one first, or wait until one is a day old. Find them with `/puzzle resume` or `/concentration board`.
bot-boards-too-fast = You have posted a lot in a short time. Please try again in { $seconds } s.
bot-other-channel = On this server, games that everyone can see must be started in { $channels }. You can still play `/puzzle daily` and private puzzles here.
bot-no-channel = This server allows games only in certain channels, and those are gone. Ask a server manager to choose others in `/settings`.
bot-blocked = A moderator has stopped you from posting games, puzzles and tests on this server. You can still play `/puzzle daily` and private puzzles.
bot-user-bytes = I am already storing { $limit } MiB of your files, which is the limit. To make room, run `/forget-me` and press **Only my uploads**.
bot-user-install = This works only where I am a member, because I have to post messages later. [Add me to a server](<{ $invite }>) and try it there. If this is a private thread, @mention me once to let me in.
bot-user-install-game = I am not a member here, so this game pauses if nobody presses a button for 15 minutes. For longer turns, [add me to a server](<{ $invite }>). If this is a private thread, @mention me once to let me in.
bot-button-edit = Edit
bot-button-cancel = Cancel
bot-cancelled = Nothing was changed.
bot-edit-help = This is what you typed. Correct it, and send it again.
bot-server-only = This works only on a server that has added me.
bot-managers-only = You need the Manage Server permission for this.
bot-missing-permissions = I need these permissions in that channel: { $permissions }. Ask a server manager to allow them.
bot-permission = { $permission ->
        [view_channel] View Channel
        [send_messages] Send Messages
        [send_messages_in_threads] Send Messages in Threads
       *[attach_files] Attach Files
    }

## Settings

bot-settings-title = Settings for this server
bot-settings-language = **Language**
bot-language-auto = Each person's own
bot-settings-theme = **Colours of solved grids**
bot-theme-standard = Red and black
bot-theme-colour-blind = Colour-blind: yellow circles and black squares
bot-settings-daily = **Post the daily puzzle in**
bot-settings-no-channel = No channel
bot-settings-zone = A new puzzle comes at midnight, `{ $zone }` time. To change the time zone, use `/settings time-zone:`.
bot-daily-here = I will post the daily puzzle here, now and at every midnight, `{ $zone }` time. To change the time zone, use `/settings time-zone:`.
bot-unknown-zone = I do not know the time zone { $found }. Type part of a city's name, such as `London`, and pick one from the list.
bot-settings-drop = **Channels where I score every uploaded contest file**
bot-settings-drop-off = This is switched off. Whoever runs this bot can switch it on, with the setting MESSAGE_CONTENT.
bot-settings-game-channels = **Channels where public games are allowed**
bot-settings-any-channel = Any channel
bot-settings-publishers = **Who may post puzzles that they made**
bot-publishers-everyone = Everyone
bot-publishers-role = Members with a role
bot-publishers-nobody = Nobody
bot-settings-which-role = Choose the role
bot-settings-no-role = ⚠️ Nobody can publish a puzzle until you choose a role.
