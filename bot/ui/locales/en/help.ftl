help-play = **Play.** Uncover a picture from its clues, or match cards with friends and computers.
help-solve = **Stuck on a Fill-a-Pix or Mosaic?** Send me a screenshot or a photo, and I show your next step.
help-score = **Learning to program?** I score contest files for concentration, and find the mistake behind a wrong output.
help-welcome = **Hello, I am Masume.** Play a picture puzzle or a game of cards with me, or send `/solve-grid` a screenshot when you are stuck. `/help` has the rest.
help-welcome-manager = For whoever manages this server:
help-button-concentration = Concentration
help-button-new = New puzzle
help-button-make = Make one
help-button-solve = Solve mine
help-button-original = The original
help-button-score = Score a file
help-button-tests = Make tests
help-button-formats = Formats
help-button-commands = Commands
help-button-daily-here = Post the daily here
help-format-grid = **A grid** is a picture, or a digit for each clue and a dot for none. A clue counts the filled cells in its 3×3 block.
    `/solve-grid puzzle:{ $example }`
help-format-contest = **A contest file** has `H W N`, the cards, the number of moves, and the moves. Send it to `/score`, with your program's output if you like.
help-commands =
    - `/solve-grid`: solves a grid, or gives its next step
    - `/puzzle new`: a picture to uncover together, in the size and level that you choose
    - `/puzzle daily`: today's picture
    - `/puzzle resume`: one that you left
    - `/puzzle make`: one from your own picture
    - `/concentration start`: the card game, with stats and a leaderboard
    - `/score`: scores a contest file, or checks your output
    - `/make-tests`: test cases for your program
    - `/settings`, `/moderate`: for those who run the server
    - `/forget-me`: erases your data
help-uploads = You can also send me a grid or a file directly. In a channel, a plain upload needs a mention of me, unless it is a drop channel in `/settings`.
help-support = Report a problem: <{ $url }>
help-operator = Report a problem to { $owner } ({ $name }), who runs this bot.
help-button-privacy = Privacy
help-privacy = **Privacy.** I store Discord IDs, never your name or the images that you send.
    - Grids and contest files that you send, and games since their last move: { $days } days.
    - Your language: { $language_days } days after your last command.
    - Your latest score and source code for a `/make-tests` post, which its maker sees: { $hand_in_days } days.
    - Your records and daily results: until you erase them.
    - A server's settings and records: until { $days } days after it removes me.
    - A moderator's block, or removal from leaderboards: `/forget-me` does not undo it.
    Nothing else is shared, and nothing is used for training. `/forget-me` erases the rest of your data at once.
help-forget-sure = Erase your records, ratings, streak, uploads, hand-ins, rosters and language on every server? You also leave any game that you are in. This cannot be undone.
help-button-forget = Erase my data
help-button-forget-uploads = Only my uploads
help-forgotten-uploads = Your uploads are erased, so the buttons on their answers no longer work.
help-not-wiped = Your data is deleted, but I could not yet wipe the traces from my database's files. I will try again within an hour.
help-forgotten = Your data is erased. So is any game that only you were in. Messages stay in their channels, though I try to delete such a game's board if it was unfinished.
