moderation-how = For one board, hold or right-click its message, and choose Apps, then **Moderate board**. For one member, use `/moderate member:`.
moderation-all-blocked = **Blocked:** { $members }
moderation-all-unlisted = **Off the leaderboards:** { $members }
moderation-opener = Opened by { $member }
moderation-remove-help = Removing it deletes the board and ends the game for everyone. An unfinished game counts for nobody.
moderation-button-remove = Remove
moderation-button-member = This member…
moderation-removed = The board is removed.
moderation-member = { $member } has { $boards ->
        [0] no public board
        [one] 1 public board
       *[other] { $boards } public boards
    } on this server.
moderation-impose-blocked = Remove all and block
moderation-impose-blocked-help = Their boards go for good, and unfinished games count for nobody. They cannot open or publish more until you unblock them.
moderation-lift-blocked = Unblock
moderation-lift-blocked-help = **Blocked.** They cannot open public games or publish puzzles here.
moderation-impose-unlisted = Take off the leaderboards
moderation-impose-unlisted-help = They are on the leaderboards of concentration and the daily.
moderation-lift-unlisted = Put back on the leaderboards
moderation-lift-unlisted-help = **Off the leaderboards.** Their results are kept.
moderation-no-board = That message is not the board of a game or a puzzle. You can delete it like any other.
moderation-moderators-only = You need the Manage Messages permission in this channel for that.
moderation-server-moderators-only = You need Manage Messages or Manage Server for that, from a role and not only in one channel.
