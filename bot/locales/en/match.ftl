match-title = Concentration
match-how = Flip two cards. If they match, take them and go again. Most cards wins.
match-seats = Players ({ $taken }/{ $seats })
match-setup = { $cards } cards · { $seconds ->
        [0] no time limit
       *[other] { $seconds } s a move
    }
match-lobby-closes = The host starts the game. The lobby closes { $time }.
match-size-menu = Table size
match-size-auto = Cards: to suit the players
match-size-cards = { $cards } cards
match-computer = 🤖 { $skill ->
        [easy] Forgetful
        [medium] Attentive
       *[hard] Perfect
    } { $number }
match-someone = A former player
match-turn = { $player } to move
match-time-left = Time runs out { $time }
match-no-clock = No clock on this move
match-paused = Paused
match-closes = Any player can resume. The game closes { $time }.
match-pick = Flip in column { $columns }
match-first-move = Flip two cards.
match-last-match = { $player } took { $first } { $second }
match-last-miss = { $player } missed { $first } { $second }
match-timed-out = (out of time)
match-reminder = { $player }, your move. Time runs out { $time }.
match-won = { $count ->
        [one] { $players } wins!
       *[other] A tie: { $players }
    }
match-cleared = Cleared in { $moves } moves!
match-standing = { $place } { $player }: { $cards } cards · accuracy { $percent }% ({ $matches }/{ $moves })
match-ended-stopped = The game was stopped.
match-ended-abandoned = The game was left unfinished.
match-ended-expired = The lobby closed before the game was started.
match-stop-sure = Stop this game for everyone? If you are playing and behind, it counts as a loss.
match-leave-sure = You are the last player here, so leaving ends the game. Stop it?
match-stop-which = Which game do you want to stop?
match-stage = { $phase ->
        [lobby] not started
       *[playing] moves so far: { $moves }
    }
match-away-last = 💤 was away at the end, which the records count as a loss.
match-button-join = Join
match-button-leave = Leave
match-button-start = Start
match-button-pause = Pause
match-button-resume = Resume
match-button-stop = Stop
match-button-back = I'm back
match-button-rematch = Rematch

## Refusals

match-already-seated = You already have a seat.
match-already-away = You have already left. A computer plays your seat until you take it back.
match-full = All { $limit } seats are taken.
match-size = A table has one of these numbers of cards: { $sizes }.
match-turn-too-short = A move needs at least { $least } seconds. Use 0 for no limit.
match-not-seated = You are not in this game. Start your own with `/concentration start`.
match-not-your-turn = It is not your turn.
match-stale = The board had moved on, so that press did not count.
match-face-up = That card is already face up, or taken.
match-host-only = Only the host can do that.
match-rematched = The rematch has already begun.
match-over = This game is over.
match-is-lobby = The game has not started yet.
match-is-playing = The game is already under way.
match-is-paused = The game is paused.
match-none-here = No game is going on here. Start one with `/concentration start`.

## Records

match-stats-title = Record of { $player }
match-stats-empty = No finished games on this server yet.
match-stats-solo = Best solo game with { $cards } cards: { $moves } moves
match-record = { $rating } · games { $games } · wins { $wins } · accuracy { $percent }%
match-rating = Rating { $rating }
match-unrated = Unrated
match-rating-note = Ratings come from games between two or more people.
match-leaderboard-title = Leaderboard · page { $page } of { $pages }
