## The lobby

match-title = Concentration
match-how = Flip two cards. If they match, take them and go again. Most cards wins.
match-players = **Players:** { $players }
match-invitation = Press **Join** to play. { $host } picks the settings below, and presses **Start**. This invitation ends { $time }.
match-set-computers = 🤖 { $value ->
        [0] No computers
        [1] 1 computer
       *[other] { $value } computers
    }
match-set-skill = 🧠 { $value ->
        [easy] Easy: they forget fast
        [medium] Medium: they forget
       *[hard] Hard: they never forget
    }
match-set-size = 🎴 { $value ->
        [0] { $cards } cards (automatic)
        [52] 52 cards: a full deck
       *[other] { $value } cards
    }
match-set-deck = { $value ->
        [3] 🐼 Animals
        [4] 🍕 Food
        [5] 🃏 Playing cards, A to K
        [6] 😀 This server's emoji
       *[other] 🌈 Mixed pictures
    }
match-set-turn_seconds = ⏱️ { $value ->
        [0] No time limit
        [86400] Slow: a day a move
       *[other] { $value } seconds a move
    }
match-set-goal = 🏆 { $value ->
        [0] One round at a time
       *[other] First to win { $value } rounds
    }
match-computer = 🤖{ "\u00A0" }{ $number ->
        [1] Pixel
        [2] Bolt
        [3] Chip
        [4] Dot
        [5] Echo
        [6] Gizmo
        [7] Nano
        [8] Watt
        [9] Zip
       *[other] The computers
    }
match-someone = A former player

## The table

match-round = Round { $number } · { $goal ->
        [0] a ⭐ for each win
       *[other] first to win { $goal } rounds ⭐
    }
match-how-buttons = Tap two cards to flip them.
match-how-keys = To flip, tap a column, then a row.
match-first-card = { $card } Now find its match.
match-miss = No match: { $cards }
match-pair = ✨ **A pair!** { $cards }
match-run = 🔥 **{ $pairs } pairs in a row!** { $faces }
match-timed-out = ⏰ Out of time. I flipped { $cards }
match-skipped = ⏭️ Skipped. I flipped { $cards }
match-recap = Flipped earlier: { $cards }
match-turn = { $player } to move
match-time-left = Time runs out { $time }
match-no-clock = If nobody moves, I pause { $time }
match-computer-moving = A computer is moving
match-paused = Paused
match-paused-for = Paused, waiting for { $player }
match-closes = Any player can press **Resume**. Otherwise the game ends { $time }. { $result }
match-shelved = I could not show this game in the channel, so I paused it. Any player can press **Resume**.
match-legend =
    A number shows the cards taken.
    👉 is moving now.
    👑 has the most cards.
    💤 is away, and a computer plays for them.
match-host = { $host } is the host, who can pause or stop the game.
match-call = { $players }, { $call } [Go to the game]({ $link })
match-call-turn = it is your turn in concentration. { $deadline }.
match-call-soon = your move. { $deadline }.
match-call-paused = your game of concentration is paused. { $result }
match-call-over = your game of concentration is over. { $result }
match-away = { $player }, you missed two moves in concentration, so a computer is playing for you 💤. Press **I'm back** before the game ends, or you come last. `/concentration board` shows the game.

## The ending

match-champion = 🏆 { $player } is the champion!
match-won = { $count ->
        [0] Nobody wins.
        [1] 👑 { $players } wins!
       *[other] 👑 A tie: { $players }
    }
match-level = The lead is shared, so play on until one of you is ahead.
match-cleared = 🎉 Cleared in { $moves } moves!
match-last-pair = Last pair: { $cards }
match-standing = { $player }: **{ $cards }** cards
match-forfeited = Away at the end: last place
match-uncounted = Made no move: not recorded
match-unfinished = { $phase ->
        [stopped] The game was stopped.
       *[other] The game was left unfinished.
    }
match-unstarted = { $phase ->
        [stopped] The game was stopped before it started.
       *[other] Nobody started this game. Open another with `/concentration start`.
    }
match-counts-for-nobody = Nobody gets a win or a loss.
match-counts-as-loss = It counts as a loss for { $players }, and nobody gets a win.
match-next-with = Joining the next round: { $players }
match-next-without = Not in the next round: { $players }
match-replay-title = Replay · move { $move } of { $moves }
match-file =
    Concentration is also a programming contest problem: read a game, and count each player's cards. This file is your game as a test input, to try on your own program or with `/score`.
    It has numbers in place of the pictures, in { $rows } rows of { $columns }. The right answer is:
match-file-player = Player { $number }, { $player }: { $cards }

## Stopping

match-stop-sure = Stop this game for everyone?
match-leave-sure = You are the last player here, so leaving ends the game. Stop it?
match-leave-question = **Leave this game?** A computer plays for you until you come back. If you are still away at the end, you come last.
match-left = You have left. Press **I'm back** to play again.
match-stop-changed = The game went on while I was asking, and that changed who would lose. Still stop it?
match-which-to-stop = Which game do you want to stop?
match-which-to-bring = Which game do you want to see?
match-more-games = Games not shown: { $more }.
match-game = { $players } · { $cards } cards · [go to it]({ $link })

## Buttons

match-button-join = Join
match-button-leave = Leave
match-button-start = Start
match-button-more = More…
match-button-pause = Pause
match-button-resume = Resume
match-button-skip = Skip
match-button-stop = Stop
match-button-back = I'm back
match-button-rematch = Rematch
match-button-next = Next round
match-button-replay = Replay
match-button-file = Get it as a file
match-button-choose = Choose { $number }

## Refusals

match-already-seated = You are already in this game.
match-already-next = You are already in the next round. The green button starts it.
match-not-next = You are not in the next round. Press **Join** to play in it.
match-last-to-leave = You are the last player here, so leaving would end the game. To do that, press **More…**, then **Stop**.
match-full = A game has room for { $limit } players, counting computers.
match-turn-too-short = A move needs at least { $least } seconds. Use 0 for no limit.
match-slow-has-a-day = A slow game has a day for each move. Leave out `turn-seconds`, or use `pace:live`.
match-not-seated = You are not in this game. Press **Join** before a round begins, or start your own game with `/concentration start`.
match-not-your-turn = It is not your turn.
match-stale = The game changed just before your tap, so the tap did nothing. Look at the cards, and tap again.
match-face-up = There is no face-down card there. Choose another.
match-column-first = Tap the column's letter first, and then the row's number.
match-skip-own = It is your own move. Skip is for another player who has gone silent.
match-skip-early = Give them a little longer. You can skip them in { $seconds } seconds.
match-host-only = Only the host, <@{ $host }>, can do that.
match-rematched = The next round has already begun.
match-over = This game is over.
match-is-lobby = The game has not started yet.
match-is-playing = The game is already under way.
match-is-paused = The game is paused. Any player can press **Resume**.
match-none-here = No game of concentration is going on here. Start one with `/concentration start`.

## Records

match-stats-title = Record of { $player }
match-stats-empty = { $player } has no games on record here yet.
match-stats-solo = Best solo game with { $cards } cards: { $moves } moves
match-record = { $rating } · games { $games } · wins { $wins }
match-accuracy = { $percent }% of moves found a pair
match-rating = Rating { $rating }
match-unrated = Unrated
match-rating-note = A rating starts at 1000, and follows how you do against other people.
match-leaderboard-title = Leaderboard · page { $page } of { $pages }
match-leaderboard-empty = No finished games on this server yet.
