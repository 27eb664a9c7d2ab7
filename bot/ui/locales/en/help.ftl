help-solve = **Solve a grid puzzle.** Send `/solve-grid` a screenshot or a photo of a Mosaic or Fill-a-Pix puzzle, and I explain your next step.
help-score = **Check a contest program.** Send `/score` an input file of the programming problem “concentration”. I count each player's cards. If your program's output differs, I look for its mistake.
help-play = **Play.** Match pairs of cards with `/concentration start`, or uncover a hidden picture with `/puzzle new`.
help-welcome = **Hello, I am Masume.** I solve grid puzzles with `/solve-grid`, score contest files with `/score`, and run the card game `/concentration start`. See `/help` for more, or play now:
help-welcome-manager = If you manage this server, I can post a new puzzle in this channel every day.
help-button-concentration = Concentration
help-button-new = New puzzle
help-button-make = Make a puzzle
help-button-solve = Solve my grid
help-button-original = See an example
help-button-score = Score a file
help-button-tests = Make tests
help-button-formats = What to send
help-button-commands = Commands
help-button-privacy = Privacy
help-button-daily-here = Post the daily puzzle here
help-formats =
    For `/solve-grid`, send a screenshot or a photo. Or type the grid, with a dot for each cell that has no number and a slash between rows:
    `/solve-grid puzzle:{ $grid }`

    For `/score`, send a contest input file like this one, and your program's output if you want it checked.
    { $contest }
    The first line has the number of rows, columns and players. Then come the cards, row by row, and the number of moves. Each move gives the row and column of two cards.

    You can also send me these in a direct message, or @mention me in a channel when you upload them.
help-commands =
    - `/solve-grid`: solve a grid puzzle, or get a hint
    - `/score`: score a contest file, or check your program's output
    - `/make-tests`: get input files to test your program on
    - `/concentration start`: play the card game
    - `/puzzle new`: solve a picture puzzle together
    - `/puzzle daily`: play today's puzzle
    - `/puzzle resume`: continue a puzzle that you left
    - `/puzzle make`: turn your own picture into a puzzle
    - `/settings`: set me up (needs Manage Server)
    - `/moderate`: block a member (needs Manage Messages)
    - `/forget-me`: erase your data
help-support = Report a problem: <{ $url }>
help-operator = Report a problem to { $owner } ({ $name }), who runs this bot.
help-privacy = **Privacy.** I store your Discord ID, but never your name or the images that you send. This is what I keep, and for how long:
    - Grids and contest files that you send: { $days } days.
    - Games: { $days } days after the last move.
    - Your language: { $language_days } days after your last command.
    - Your latest score and source code for a `/make-tests` post, which the person who posted it can see: { $hand_in_days } days.
    - Your game records and daily puzzle results: until you erase them.
    - A server's settings and records: { $days } days after it removes me.

    I share nothing else, and use nothing to train AI. `/forget-me` erases your data at once, except for a moderator's decision to block you or take you off the leaderboards.
help-forget-sure = Erase all your data, on every server? That is your game records and ratings, daily puzzle results, uploaded files, handed-in scores and code, the class results on tests that you posted, and your language. You also leave every game that you are in. This cannot be undone.
help-button-forget = Erase my data
help-button-forget-uploads = Only my uploads
help-not-wiped = Your data is deleted, but traces of it may still be on my disk, because I could not wipe it just now. I will try again within an hour.
help-forgotten = { $what ->
        [uploads] Your uploads are erased. The buttons under my answers to them no longer work.
       *[everything] Your data is erased, with any game that only you were in. I am also taking you off the latest daily puzzle post. Older messages stay in their channels.
    }
