## The lobby

match-title = Concentration
match-how = Flip two cards. If they match, take them and go again. Most cards wins.
match-invitation = Anyone can play: press **Join**.
match-seats = Players ({ $taken }/{ $seats })
match-setup = { $cards } cards · { $seconds ->
        [0] no time limit
       *[other] { $seconds } s a move
    }
match-setup-slow = { $cards } cards · a day for each move, with a ping when it is your turn
match-lobby-closes = The host starts the game. The lobby closes { $time }.
match-size-menu = Table size
match-size-auto = Cards: to suit the players
match-size-cards = { $cards } cards
match-someone = A former player

## The table

match-turn = { $player } to move
match-time-left = Time runs out { $time }
match-no-clock = No clock. The game pauses { $time }
match-computer-moving = A computer is moving
match-paused = Paused
match-paused-for = Paused, waiting for { $player }
match-closes = Any player can resume. Otherwise the game closes { $time }. { $result }
match-shelved = This board was out of reach, so I stopped the clock. Any player can resume.
match-pick = { $count ->
        [1] Flip in column { $first }
       *[other] Flip in columns { $first }–{ $last }
    }
match-first-move = Flip two cards.
match-took = { $player } took { $pairs }
match-missed = { $player } missed { $cards }
match-took-and-missed = { $player } took { $pairs }, missed { $cards }
match-pairs = { $pairs } pairs
match-timed-out = (out of time)
match-skipped = (skipped)
match-stood-in = (auto)
match-call = { $players }, { $call } [Go to the board]({ $link })
match-call-turn = it is your turn in concentration. { $deadline }.
match-call-soon = your move. { $deadline }.
match-call-paused = your game of concentration is paused. { $result }
match-call-over = your game of concentration is over. { $result }
match-call-away = you missed two moves in concentration, so a computer has your seat. Press **I'm back** to take it again: whoever is away at the end comes last.
match-board-which = Which board do you want?

## The ending

match-won = { $count ->
        [0] Nobody wins.
        [1] { $players } wins!
       *[other] A tie: { $players }
    }
match-cleared = Cleared in { $moves } moves!
match-standing = { $player }: { $cards } cards{ $moves ->
        [0] { "" }
       *[other] { " " }· accuracy { $percent }%
    }
match-unfinished = { $phase ->
        [stopped] The game was stopped.
       *[other] The game was left unfinished.
    }
match-unstarted = { $phase ->
        [stopped] The game was stopped before it started.
       *[other] The lobby closed before the game was started.
    }
match-counts-for-nobody = It counts for nobody.
match-counts-as-loss = It counts as a loss for { $players }, and nobody gets a win.
match-away-last = 💤 Whoever was away at the end comes last.
match-never-moved = It does not count for { $players }, who sat this round out.
match-in-file = In the file, from the top, these are players { $players }.
match-tally = Wins after { $rounds ->
        [1] 1 round
       *[other] { $rounds } rounds
    }
match-next = Next round: { $changes }
match-next-same = the same players
match-next-with = with { $players }
match-next-without = without { $players }
match-replay-title = Replay · move { $move } of { $moves }

## Stopping

match-stop-sure = Stop this game for everyone?
match-leave-sure = You are the last player here, so leaving ends the game. Stop it?
match-leave-question = **Leave this game?** A computer plays your seat until you come back. Whoever is away at the end comes last.
match-left = You have left. Press **I'm back** to take your seat again.
match-stop-changed = The game has moved on, and would now count differently. Still stop it?
match-stop-which = Which game do you want to stop?
match-stop-more = Games not shown: { $more }. Stop some of these to see them.
match-game = { $players } · { $cards } cards · { $stage } · [board]({ $link })
match-stage = moves so far: { $moves }
match-stage-lobby = not started

## Buttons

match-button-join = Join
match-button-leave = Leave
match-button-start = Start
match-button-pause = Pause
match-button-resume = Resume
match-button-skip = Skip
match-button-stop = Stop
match-button-back = I'm back
match-button-rematch = Rematch
match-button-replay = Replay
match-button-bring = Show { $number }

## Refusals

match-already-seated = You already have a seat.
match-already-away = You have already left. A computer plays your seat until you take it back.
match-already-next = You are already in the next round. Rematch starts it.
match-not-next = You are not in the next round. Press Join to take a seat in it.
match-last-to-leave = You are the last player here, so leaving would end the game. Press Stop for that.
match-full = All { $limit } seats are taken.
match-size = A table has one of these numbers of cards: { $sizes }.
match-turn-too-short = A move needs at least { $least } seconds. Use 0 for no limit.
match-slow-has-a-day = A slow game has a day for each move. Leave out `turn-seconds`, or use `pace:live`.
match-not-seated = You are not in this game. You can join its next round when it ends, or start your own with `/concentration start`.
match-not-your-turn = It is not your turn.
match-stale = The board had moved on, so that press did not count.
match-face-up = That card is already face up, or taken.
match-skip-own = It is your own move. Skip is for another player who has gone silent.
match-skip-early = A player can be skipped after { $silence } seconds of silence. Try again in { $seconds } s.
match-host-only = Only the host can do that.
match-rematched = The next round has already begun.
match-over = This game is over.
match-is-lobby = The game has not started yet.
match-is-playing = The game is already under way.
match-is-paused = The game is paused.
match-none-to-stop = No game of concentration is going on here. To remove a puzzle, or all of a member's boards, see `/moderate`.
match-none-here = No game is going on here. Start one with `/concentration start`.

## Records

match-stats-title = Record of { $player }
match-stats-empty = { $player } has no games on record here yet.
match-stats-solo = Best solo game with { $cards } cards: { $moves } moves
match-record = { $rating } · games { $games } · wins { $wins }
match-accuracy = accuracy { $percent }%
match-rating = Rating { $rating }
match-unrated = Unrated
match-rating-note = Ratings come from games between two or more people.
match-leaderboard-title = Leaderboard · page { $page } of { $pages }
match-leaderboard-empty = No finished games on this server yet.
