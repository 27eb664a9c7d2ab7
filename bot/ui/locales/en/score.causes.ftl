# Each cause has a phrase that follows "Your program", and advice.

## Reading

score-cause-sizes-swapped = mixes up H and W
score-advice-sizes-swapped = The first line is `H W N`. The table has H rows, each of W cards.
score-cause-lines-misread = reads the wrong number of lines
score-advice-lines-misread = After `H W N` come H rows of cards, then one line with L, then L moves.
score-cause-characters = reads a row letter by letter
score-advice-characters = Split each row at its spaces. A rank may have two digits.
score-cause-keeps-newline = keeps the newline on a row's last card
score-advice-keeps-newline = That card then never equals one in another column. Trim each line before splitting it, or turn the ranks into numbers.
score-cause-one-row = keeps only one row of the table
score-advice-one-row = Every row is the same list, or each row overwrites the one before. Make a new list for each row.
score-cause-table-incomplete = leaves out a row or column of the table
score-advice-table-incomplete = Check the bounds of the loops that fill it: H rows, and W cards in each.

## Indexing

score-cause-order = reads a move's numbers in the wrong order
score-advice-order = A move is `a b A B`: the first card's row and column, then the second card's.{ $order ->
        [unknown] {""}
       *[other] {" "}Your program takes them as `{ $order }`.
    }
score-cause-swaps = swaps row and column
score-advice-swaps = In `a b`, a is the row and b is the column, so the card is `table[a][b]`, once both count from 0.
score-cause-from-zero = forgets that the file counts from 1
score-advice-from-zero = Arrays count from 0, so subtract 1 from each of a move's four numbers.
score-cause-partly-from-zero = subtracts 1 from only some of a move's numbers
score-advice-partly-from-zero = The file counts from 1, so all four need it.
score-cause-wrong-offset = looks one or two places away from the card
score-advice-wrong-offset = Subtract 1 from each position exactly once, or not at all if your table starts at index 1.
score-cause-wrong-variable = uses one of `a b A B` in place of another
score-advice-wrong-variable = Check each letter where the cards are compared: `a b` is one card, and `A B` the other.
score-cause-flat-index = miscalculates a card's place in one long list
score-advice-flat-index = With both counted from 0, the place is row × W + column.

## Comparing

score-cause-never-matches = never counts a pair
score-advice-never-matches = No pair ever matched, or none was added. Check the comparison first: Java needs `equals` for strings, and a string never equals a number. Then check that the loop over the moves runs.
score-cause-always-matches = takes every move for a match
score-advice-always-matches = It may compare a card with itself, use `=` for `==`, or compare cards that were never stored.
score-cause-inverted = has the comparison backwards
score-advice-inverted = Equal ranks are a match. Swap `==` and `!=`, or the two branches.
score-cause-not-equality = compares the ranks with `<` or `>`
score-advice-not-equality = Only equal ranks are a match, so use `==`.
score-cause-first-digit = compares only a rank's first digit
score-advice-first-digit = Ranks go up to 13, and 1 is not 12. Compare whole numbers.
score-cause-last-digit = compares only a rank's last digit
score-advice-last-digit = Ranks go up to 13, and 2 is not 12. Compare whole numbers.
score-cause-compares-places = compares positions, not ranks
score-advice-compares-places = Look both cards up in the table, and compare what is there.
score-cause-clears-wrong-card = marks the wrong card as taken
score-advice-clears-wrong-card = Check the indexes where a matched pair is cleared. You can also leave that out, since no move flips a taken card.
score-cause-clears-misses = clears the cards after a miss too
score-advice-clears-misses = Cards that do not match stay on the table.
score-cause-rank-once = counts each rank only once
score-advice-rank-once = A rank may be on four cards, which make two pairs.
score-cause-removes-cards = deletes taken cards from their rows
score-advice-removes-cards = That shifts the other cards, whose positions must not change. Leave the table as it is.

## Crediting

score-cause-pairs = counts pairs, not cards
score-advice-pairs = A match is two cards, so add 2.
score-cause-wrong-amount = adds the wrong amount for a match
score-advice-wrong-amount = Add 2, once, and print the count as it is.
score-cause-adds-rank = adds the rank, not the number of cards
score-advice-adds-rank = Every match is worth 2, whatever is on the cards.
score-cause-sets = sets the count to 2 instead of adding 2
score-advice-sets = Use `+= 2`, not `= 2`.
score-cause-joins-text = joins text instead of adding numbers
score-advice-joins-text = The count or the 2 is a string, so `+` puts them side by side. Make both numbers.
score-cause-starts-above-zero = does not start the counts at 0
score-advice-starts-above-zero = Everyone has no cards before the first move.
score-cause-unset = never sets the counts to 0
score-advice-unset = A new array holds no numbers yet. Fill it with 0 before the first move.
score-cause-shared-total = adds a running total to a player's count
score-advice-shared-total = Cards are counted again, or carried over from another player. Add just 2 for each match, to that player alone.
score-cause-forgets-turns = loses the cards of a player's earlier turns
score-advice-forgets-turns = A count is reset or overwritten when the turn changes. Only ever add to it.
score-cause-drops-last-turn = loses the cards of the last turn
score-advice-drops-last-turn = They are added only when a turn ends in a miss, and the last turn never does. Add them at each match.
score-cause-scores-misses = changes the count on a miss
score-advice-scores-misses = A miss only passes the turn. Check which branch the addition is in.
score-cause-one-ahead = gives the cards to the next player
score-advice-one-ahead = It starts with player 2, or credits a match one player too far on. In an array from 0, player 1 is index 0.
score-cause-one-behind = gives the cards to the previous player
score-advice-one-behind = It starts before player 1, or subtracts 1 from a player number that already counts from 0.
score-cause-counts-sized-wrong = keeps or prints the wrong number of counts
score-advice-counts-sized-wrong = There is one for each of the N players. N is the third number on the first line.

## Passing the turn

score-cause-always-passes = passes the turn after a match
score-advice-always-passes = A player who matches moves again. Pass the turn only after a miss.
score-cause-never-passes = gives every card to player 1
score-advice-never-passes = The turn never passes, or it is reset at each move. After a miss, the next player moves.
score-cause-passes-on-match = passes the turn after a match instead of a miss
score-advice-passes-on-match = A player who matches moves again, and one who misses does not.
score-cause-restarts-turn = goes back to player 1 after a match
score-advice-restarts-turn = A player who matches moves again. Leave the turn as it is.
score-cause-modulo-from-one = uses `(p + 1) % N` with players counted from 1
score-advice-modulo-from-one = That gives 0 in place of player N. Use `p % N + 1`, or count the players from 0.
score-cause-wraps-to-second = wraps from the last player to player 2
score-advice-wraps-to-second = After player N comes player 1, whose index is 0 in an array from 0.
score-cause-wraps-early = wraps early, skipping the last player
score-advice-wraps-early = Player N has a turn too. Check the `>` or `>=`, or the number after `%`.
score-cause-wraps-late = gives a turn to a player who does not exist
score-advice-wraps-late = Between player N and player 1 it has one more, numbered 0 or N+1. Check the `>` or `>=`, or the number after `%`.
score-cause-never-wraps = never wraps back to player 1
score-advice-never-wraps = After player N comes player 1. Note that `p + 1 % N` needs brackets: `(p + 1) % N`.
score-cause-stays-on-last = stays on the last player instead of wrapping
score-advice-stays-on-last = After player N comes player 1.
score-cause-stays-on-second = stays on player 2 after the first miss
score-advice-stays-on-second = It sets the player instead of adding 1. Look for `= 1` or `=+ 1` in place of `+= 1`.
score-cause-two-players = assumes two players
score-advice-two-players = There are N players, from 2 to 10.
score-cause-wraps-at-other = wraps the turn at a number other than N
score-advice-wraps-at-other = It uses H, W or a fixed number. N is the third number on the first line.
score-cause-divides = divides by N to find the player
score-advice-divides = Use the remainder, `%`, not `/` or `//`.
score-cause-backwards = passes the turn backwards
score-advice-backwards = After player 1 comes player 2.
score-cause-skips-a-player = skips a player at each miss
score-advice-skips-a-player = It adds 1 twice. With players counted from 1, the next is `p % N + 1`.
score-cause-player-from-move = finds the next player from the move's number
score-advice-player-from-move = Add 1 to the player, not to the loop's counter.

## How many moves

score-cause-drops-last = drops the last move
score-advice-drops-last = The loop runs L − 1 times. Check its first and last value.
score-cause-drops-first = drops the first move
score-advice-drops-first = The loop starts one move late, or a line is read and thrown away.
score-cause-extra-move = reads one move too many
score-advice-extra-move = There are exactly L moves. Check for `<=` in place of `<`.
score-cause-wrong-length = plays the wrong number of moves
score-advice-wrong-length = Loop L times. L is on the line after the table, and is not N, H or W.
score-cause-stops-early = leaves the loop before the last move
score-advice-stops-early = Look for a `break` or `return` after a match or a miss.
score-cause-every-other-move = skips every other move
score-advice-every-other-move = Each pass of the loop reads two lines, or steps its counter twice.
score-cause-one-move = looks at only one of the moves
score-advice-one-move = Reading a move and comparing its cards must both be inside the loop. Check the indentation or the braces.

## Printing

score-cause-missing-first = leaves out player 1
score-advice-missing-first = Player 1's line is missing, and the others are right. Start printing one place earlier.
score-cause-missing-last = leaves out the last player
score-advice-missing-last = Player N's line is missing, and the others are right. Print one line more.
score-cause-shifted-up = prints the counts from player 2 on
score-advice-shifted-up = Each count is one line too high. They are kept from index 0, but printed from index 1.
score-cause-shifted-down = prints each count one line too low
score-advice-shifted-down = They are kept from index 1, but printed from index 0, so the last player's is lost.
score-cause-sorted = prints the counts sorted
score-advice-sorted = Print them in the players' order, from player 1.
score-cause-reversed = prints the counts in reverse
score-advice-reversed = Print player 1 first.
score-cause-skips-zeros = leaves out players who took nothing
score-advice-skips-zeros = Print a 0 for each of them. A map has no entry for a player until you make one.
score-cause-prints-players = prints the players' numbers, not their counts
score-advice-prints-players = The loop prints its index, or a map's key. Print the value there.
score-cause-one-number = prints one number instead of one for each player
score-advice-one-number = Print N lines, with each player's count.
score-cause-same-count = prints the same count for everyone
score-advice-same-count = Check the index in the loop that prints, and that each player has a count of their own.

## Crashes

score-cause-off-array = reaches outside an array
score-advice-off-array = Look for an index error. The file counts rows and columns from 1 and arrays count from 0, so check those indexes, and the player's.
score-cause-past-input = reads past the last line of the input
score-advice-past-input = There are H rows of cards, one line with L, and L moves. Check how often each loop reads, and that the program was given the input.
score-cause-not-a-number = takes text for a number
score-advice-not-a-number = Split each line at its spaces, and turn every part into a number. If it does, it is reading a different line from the one it expects.
score-cause-empty-text = takes empty text for a number
score-advice-empty-text = `nextInt()` leaves the end of its line unread, so a `nextLine()` after it gives empty text. If you mix the two, use only one. Otherwise, check where each line is split.
score-cause-wrong-line = expects a different number of values on a line
score-advice-wrong-line = The first line has 3, a row of cards W, the next line 1, and a move 4. It may be reading a different line from the one it expects.
score-cause-missing-key = looks up a key that is not in its map
score-advice-missing-key = If the map holds the counts, give every player a 0 before the first move, and use the same numbers for them throughout.
score-cause-no-such-player = uses a player number that does not exist
score-advice-no-such-player = It looked up { $key } and found no such key. Number the players from 0 to N−1 or from 1 to N, the same way everywhere, and check where the turn wraps.
score-cause-in-source = has a mistake in its source code
score-advice-in-source = The message names it, such as a name that is not defined or a missing bracket. Mend the line that it points to.
score-cause-never-started = never started
score-advice-never-started = The command or the file was not found. Check their names, and that you are in the right folder.
score-cause-exit-code = ends with an error code
score-advice-exit-code = Its exit code is { $found }, and a judge wants 0. In C and C++, declare `int main` and end it with `return 0`.
score-cause-other-error = stopped with an error
score-advice-other-error = It is not one that I know. Start from its message, and the line that it points to.
score-cause-crashes-printing = crashes after printing the counts
score-advice-crashes-printing = The counts are right. The loop that prints them may go one step past the last player.

## What is plain to see

score-cause-no-counts = prints no counts
score-advice-no-counts = It printed nothing, or no numbers. Check that it reads all of its input, and prints after the last move.
score-cause-prints-address = prints the array itself, not what is in it
score-advice-prints-address = { $found } stands for a whole array or object. Loop over the players, and print one count a line.
score-cause-line-a-move = prints a line for each move
score-advice-line-a-move = There is one line for each of the N players. Check that the printing comes after the loop over the moves, and not inside it.
score-cause-garbage = prints a value that was never a count
score-advice-garbage = { $found } may come from a count that was not set to 0 first, from outside an array, or from printing an address or with the wrong format.

## Clutter around the counts

score-cause-colour = prints colour codes
score-advice-colour = Print the numbers as plain text, such as `console.log(String(n))`.
score-cause-editor-line = was pasted with a line from the editor
score-advice-editor-line = { $found } is not your program's: the editor or the terminal added it. Leave it out.
score-cause-extra-line = prints one line too many
score-advice-extra-line = Remove line { $at }, { $found }.
score-cause-too-many-counts = prints too many lines
score-advice-too-many-counts = It prints { $counts } counts for { $players } players. Loop over the N players, not over the whole array.
score-cause-debug-lines = prints other lines too
score-advice-debug-lines = { $place ->
        [last] The counts are { $lines ->
            [one] the last line
           *[other] the last { $lines } lines
        }.
       *[among] The counts are among other lines.
    } Remove the other prints.
score-cause-prompts = prints a prompt
score-advice-prompts = Remove the words in { $found }. A contest program asks for nothing, and prints only the counts.
score-cause-labels = prints labels beside the counts
score-advice-labels = Print only the count on each line, not { $found }.
score-cause-whole-map = prints a whole map at once
score-advice-whole-map = Loop over the players, and print one count a line, not { $found }.
score-cause-one-line = prints the counts on one line
score-advice-one-line = Print one count a line, with no brackets or commas.
score-cause-no-breaks = prints no line breaks
score-advice-no-breaks = Print a line break after each count.
score-cause-decimals = prints decimals
score-advice-decimals = Print whole numbers, not { $found }.
score-cause-spacing = prints more than the digits
score-advice-spacing = Each line must be one count in plain digits: no spaces, blank lines, padding or other marks.

## What failing games have in common. Each trait follows "has".

score-contrast = { $failed ->
        [one] The one game that failed has
       *[other] All { $failed } games that failed have
    } { $traits }. { $alike ->
        [0] None of the { $passed } that passed has.
       *[other] Of the { $passed } that passed, that is true of only { $alike }.
    }
score-and = {" and "}
score-trait-miss = a miss
score-trait-wrap = a turn that goes from the last player back to player 1
score-trait-oblong = a table that is not square
score-trait-taller = more rows than columns
score-trait-wider = more columns than rows
score-trait-two-digit-rank = a two-digit rank
score-trait-four-of-a-rank = four cards of one rank
score-trait-empty-handed = a player who takes nothing
score-trait-last-player-scores = a pair for the last player
score-trait-rows = { $least ->
        [13] 13 rows
       *[other] at least { $least } rows
    }
score-trait-columns = { $least ->
        [13] 13 columns
       *[other] at least { $least } columns
    }
score-trait-players = { $least ->
        [10] 10 players
       *[other] at least { $least } players
    }
score-trait-one-row = only one row
score-trait-one-column = only one column
score-trait-square = a square table
score-trait-no-miss = no miss
score-trait-cards = at least { $least } cards
score-trait-moves = at least { $least } moves
score-trait-misses = at least { $least } misses
score-trait-rank = a rank of { $least } or more
score-trait-count = a player who takes at least { $least } cards
score-trait-streak = at least { $least } matches in a row
