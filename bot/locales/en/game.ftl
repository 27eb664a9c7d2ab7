game-title = Concentration
game-how = Flip two cards. If they match, take them and go again. Most cards wins.
game-seats = Players ({ $taken }/{ $seats })
game-setup = { $cards } cards · { $seconds ->
        [0] no time limit
       *[other] { $seconds } s a move
    }
game-lobby-closes = The host starts the game. The lobby closes { $time }.
game-size-menu = Table size
game-size-auto = Cards: to suit the players
game-size-cards = { $cards } cards
game-computer = 🤖 { $skill ->
        [easy] Forgetful
        [medium] Attentive
       *[hard] Perfect
    } { $number }
game-someone = A former player
game-turn = { $player } to move
game-time-left = Time runs out { $time }
game-no-clock = No clock on this move
game-paused = Paused
game-closes = Any player can resume. The game closes { $time }.
game-pick = Flip in column { $columns }
game-first-move = Flip two cards.
game-last-match = { $player } took { $first } { $second }
game-last-miss = { $player } missed { $first } { $second }
game-timed-out = (out of time)
game-reminder = { $player }, your move. Time runs out { $time }.
game-won = { $count ->
        [one] { $players } wins!
       *[other] A tie: { $players }
    }
game-cleared = Cleared in { $moves } moves!
game-standing = { $place } { $player }: { $cards } cards · accuracy { $percent }% ({ $matches }/{ $moves })
game-ended-stopped = The game was stopped.
game-ended-abandoned = The game was left unfinished.
game-ended-expired = The lobby closed before the game was started.
game-stop-sure = Stop this game for everyone? If you are playing and behind, it counts as a loss.
game-leave-sure = You are the last player here, so leaving ends the game. Stop it?
game-stop-which = Which game do you want to stop?
game-stage = { $phase ->
        [lobby] not started
       *[playing] moves so far: { $moves }
    }
game-away-last = 💤 was away at the end, which the records count as a loss.
game-button-join = Join
game-button-leave = Leave
game-button-start = Start
game-button-pause = Pause
game-button-resume = Resume
game-button-stop = Stop
game-button-back = I'm back
game-button-rematch = Rematch

## Refusals

game-already-seated = You already have a seat.
game-already-away = You have already left. A computer plays your seat until you take it back.
game-full = All { $limit } seats are taken.
game-size = A table has one of these numbers of cards: { $sizes }.
game-turn-too-short = A move needs at least { $least } seconds. Use 0 for no limit.
game-not-seated = You are not in this game. Start your own with `/concentration start`.
game-not-your-turn = It is not your turn.
game-stale = The board had moved on, so that press did not count.
game-face-up = That card is already face up, or taken.
game-host-only = Only the host can do that.
game-rematched = The rematch has already begun.
game-over = This game is over.
game-is-lobby = The game has not started yet.
game-is-playing = The game is already under way.
game-is-paused = The game is paused.
game-none-here = No game is going on here. Start one with `/concentration start`.

## Records

game-stats-title = Record of { $player }
game-stats-empty = No finished games on this server yet.
game-stats-solo = Best solo game with { $cards } cards: { $moves } moves
game-record = { $rating } · games { $games } · wins { $wins } · accuracy { $percent }%
game-rating = Rating { $rating }
game-unrated = Unrated
game-rating-note = Ratings come from games between two or more people.
game-leaderboard-title = Leaderboard · page { $page } of { $pages }
