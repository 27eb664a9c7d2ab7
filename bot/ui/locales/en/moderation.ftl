moderation-how = To remove one game or puzzle, hold or right-click its message, and choose Apps, then **Moderate board**. To block a member, use `/moderate member:`.
moderation-all-blocked = **Blocked:** { $members }
moderation-all-unlisted = **Off the leaderboards:** { $members }
moderation-opener = Opened by { $member }
moderation-remove-help = Removing deletes the message, and ends the game for everyone with no win or loss. If the game had already finished, its result stays on record.
moderation-button-remove = Remove
moderation-button-member = Moderate this member…
moderation-removed = The game is removed.
moderation-impose-blocked = Remove all and block
moderation-impose-blocked-help = Remove the games and puzzles that they posted, and stop them from posting more.
moderation-block-sure = **Block { $member }?** Deleted posts cannot be brought back.
    Their games and puzzles to delete: { $boards }
    Card games in which they will lose their seat: { $seats }
moderation-button-block = Block
moderation-blocked = **{ $member } is blocked.** To undo that, use `/moderate member:` again.
    Games and puzzles deleted: { $boards }
    Running card games that they were removed from: { $seats }
moderation-left = Some of their posts may remain: card games that they finished with others, posts unused for 30 days, and posts from before they erased their data. To remove one, hold its message, and choose Apps, then **Moderate board**. Delete their other messages as usual.
moderation-lift-blocked = Unblock
moderation-lift-blocked-help = **Blocked.** They cannot open public games or publish puzzles here.
moderation-impose-unlisted = Take off the leaderboards
moderation-impose-unlisted-help = They are on the leaderboards of concentration and the daily puzzle.
moderation-lift-unlisted = Put back on the leaderboards
moderation-lift-unlisted-help = **Off the leaderboards.** Their results are kept.
moderation-no-board = That message is not the board of a game or a puzzle. You can delete it like any other.
moderation-moderators-only = You need the Manage Messages permission in this channel for that.
moderation-server-moderators-only = You need the Manage Messages permission for that, from a role and not only in one channel.
