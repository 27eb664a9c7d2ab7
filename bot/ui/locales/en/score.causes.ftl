# Each cause has a phrase that follows "Your program", and advice.

## Reading

score-cause-sizes-swapped = mixes up H and W
score-advice-sizes-swapped = The first line is `H W N`. H comes first and is the number of rows, so read H lines of cards, with W cards on each.
score-cause-lines-misread = reads the wrong number of rows of cards
score-advice-lines-misread = After `H W N` come exactly H rows of cards. Check where the loop that reads them starts and ends.
score-cause-characters = reads a row letter by letter
score-advice-characters = Split each row at its spaces. A card's number may have two digits.
score-cause-keeps-newline = keeps the line break on each row's last card
score-advice-keeps-newline = That card then never equals one in another column. Trim each line before splitting it, or turn the cards into integers.
score-cause-one-row = keeps only one row of the table
score-advice-one-row = Every row is the same list, as in `[[0] * W] * H`, or each row overwrites the one before. Make a new list for each row.
score-cause-table-incomplete = leaves out a row or column of the table
score-advice-table-incomplete = Check where the loops that fill it start and end. There are H rows, with W cards in each.

## Indexing

score-cause-order = reads a move's numbers in the wrong order
score-advice-order = A move is `a b A B`: the first card's row and column, then the second card's row and column.
score-cause-swaps = swaps row and column
score-advice-swaps = In a move, the row comes first and the column second. Look a card up as `table[row][column]`.
score-cause-from-zero = forgets that rows and columns count from 1
score-advice-from-zero = The input counts them from 1, but arrays count from 0. Subtract 1 from each of a move's four numbers.
score-cause-partly-from-zero = subtracts 1 from only some of a move's numbers
score-advice-partly-from-zero = The input counts rows and columns from 1, so subtract 1 from all four numbers.
score-cause-wrong-offset = looks one or two places away from the right card
score-advice-wrong-offset = Subtract 1 from each row and column exactly once. If your table starts at index 1, subtract nothing.
score-cause-wrong-variable = uses one of a move's numbers in place of another
score-advice-wrong-variable = Check each variable where the two cards are looked up. In a move `a b A B`, one card is at `a b` and the other at `A B`.
score-cause-flat-index = miscalculates a card's place in one long list
score-advice-flat-index = The place is row × W + column, with the row and the column both counted from 0.

## Comparing

score-cause-never-matches = never counts a pair
score-advice-never-matches = Everyone ends with 0. Check how the two cards are compared: a string never equals a number, and Java needs `equals` for strings. Then check that the loop over the moves runs.
score-cause-always-matches = takes every move for a match
score-advice-always-matches = It may compare a card with itself, use `=` for `==`, or compare cards that were never stored.
score-cause-inverted = has the comparison backwards
score-advice-inverted = Two cards with the same number are a match. Swap `==` and `!=`, or the two branches.
score-cause-first-digit = compares only the first digit of each card
score-advice-first-digit = Cards go up to 13, and 1 is not 12. Compare the whole numbers.
score-cause-two-digits = never matches cards of 10 or more
score-advice-two-digits = Compare the two cards with `==`. In Python, `is` does not work for text such as `'12'`.
score-cause-rank-once = counts only one pair of each number
score-advice-rank-once = A number may be on four cards, which make two pairs. Count both.
score-cause-clears-wrong-card = marks the wrong card as taken
score-advice-clears-wrong-card = Check the indexes where a matched pair is cleared. You can also leave that out, since no move flips a taken card.
score-cause-clears-misses = clears the cards after a miss too
score-advice-clears-misses = Cards that do not match stay on the table.
score-cause-removes-cards = deletes taken cards from their rows
score-advice-removes-cards = That shifts the other cards, whose positions must not change. Leave the table as it is.

## Crediting

score-cause-pairs = counts pairs, not cards
score-advice-pairs = A match is two cards, so add 2.
score-cause-wrong-amount = adds the wrong amount for a match
score-advice-wrong-amount = Add 2, once, and print the count as it is.
score-cause-adds-rank = adds the number on the card, not how many cards were taken
score-advice-adds-rank = Add 2 for every match, whatever is on the cards.
score-cause-sets = sets the count to 2 instead of adding 2
score-advice-sets = Use `+= 2`, not `= 2`.
score-cause-joins-text = joins text instead of adding numbers
score-advice-joins-text = The count or the 2 is a string, so `+` puts them side by side. Make both numbers.
score-cause-unset = does not start the counts at 0
score-advice-unset = Fill the array of counts with 0 before the first move.
score-cause-shared-total = adds a running total to a player's count
score-advice-shared-total = Some cards are counted again, or carried over from another player. Add just 2 for each match, to that player alone.
score-cause-forgets-turns = loses the cards of a player's earlier turns
score-advice-forgets-turns = A count is reset or overwritten when the turn changes. Only ever add to it.
score-cause-resets-counts = sets the counts back to 0 at every move
score-advice-resets-counts = Only the last pair is left. Make the list of counts once, before the loop over the moves.
score-cause-drops-last-turn = loses the cards of the last turn
score-advice-drops-last-turn = It adds a turn's cards only when the player misses, but the game ends on a match. Add 2 at each match.
score-cause-scores-misses = changes the count on a miss
score-advice-scores-misses = A miss only passes the turn. Check which branch the addition is in.
score-cause-one-ahead = gives the cards to the next player
score-advice-one-ahead = It starts with player 2, or adds a match to the next player's count. In an array that starts at 0, player 1 is at index 0.
score-cause-one-behind = gives the cards to the previous player
score-advice-one-behind = It starts before player 1, or subtracts 1 from a player number that already counts from 0.
score-cause-counts-sized-wrong = keeps or prints the wrong number of counts
score-advice-counts-sized-wrong = There is one for each of the N players. N is the third number on the first line.

## Passing the turn

score-cause-always-passes = passes the turn after a match
score-advice-always-passes = A player who matches moves again. Pass the turn only after a miss.
score-cause-never-passes = gives every card to player 1
score-advice-never-passes = After a miss, the next player moves. Check that the player changes then, and is not set back to the first one inside the loop. If so, check that a miss is not taken for a match.
score-cause-passes-on-match = passes the turn after a match instead of a miss
score-advice-passes-on-match = A player who matches moves again, and one who misses does not.
score-cause-restarts-turn = goes back to player 1 after a match
score-advice-restarts-turn = A player who matches moves again. Leave the turn as it is.
score-cause-modulo-from-one = uses `(p + 1) % N` with players counted from 1
score-advice-modulo-from-one = That gives 0 in place of player N. Use `p % N + 1`, or count the players from 0.
score-cause-wraps-to-second = goes from the last player to player 2
score-advice-wraps-to-second = After the last player comes player 1. In an array that starts at 0, player 1 is at index 0.
score-cause-wraps-early = skips the last player
score-advice-wraps-early = It goes back to player 1 one turn too early. Check the `==`, `>` or `>=` that does this, or the number after `%`.
score-cause-wraps-late = gives a turn to a player who does not exist
score-advice-wraps-late = After the last player it has one extra turn before player 1. Check the `>` or `>=` that goes back to player 1, or the number after `%`.
score-cause-never-wraps = never goes back to player 1
score-advice-never-wraps = After the last player comes player 1. If you wrote `p + 1 % N`, it needs brackets: `(p + 1) % N`.
score-cause-stays-on-last = stays on the last player
score-advice-stays-on-last = When the last player misses, player 1 moves next. Check the line that goes back to player 1, for example for `==` in place of `=`.
score-cause-stays-on-second = stays on player 2 after the first miss
score-advice-stays-on-second = It sets the player instead of adding 1. Look for `= 1` or `=+ 1` in place of `+= 1`.
score-cause-two-players = assumes two players
score-advice-two-players = There are N players, from 2 to 10.
score-cause-wraps-at-other = goes back to player 1 after the wrong number of players
score-advice-wraps-at-other = It uses H, W or a fixed number. Use N, the third number on the first line.
score-cause-divides = divides by N to find the player
score-advice-divides = Use the remainder, `%`, not `/` or `//`.
score-cause-backwards = passes the turn backwards
score-advice-backwards = After a miss the next player moves, so add 1 to the player instead of subtracting it.
score-cause-skips-a-player = skips a player at each miss
score-advice-skips-a-player = It moves on by two players. With players counted from 1, the next is `p % N + 1`.

## How many moves

score-cause-drops-last = leaves out the last move
score-advice-drops-last = The loop over the moves runs L − 1 times, and should run L times. Check where it starts and ends.
score-cause-drops-first = leaves out the first move
score-advice-drops-first = The loop starts one move late, or a line is read and thrown away.
score-cause-extra-move = reads one move too many
score-advice-extra-move = There are exactly L moves. Check for `<=` in place of `<`.
score-cause-wrong-length = plays the wrong number of moves
score-advice-wrong-length = Loop L times. L is on the line after the table, and is not N, H or W.
score-cause-stops-early = leaves the loop before the last move
score-advice-stops-early = Look for a `break` or `return` after a match or a miss.
score-cause-one-move = looks at only one of the moves
score-advice-one-move = Reading a move and comparing its cards must both be inside the loop. Check the indentation or the braces.

## Printing

score-cause-missing-first = leaves out player 1
score-advice-missing-first = Player 1's line is missing, and the others are right. Start printing one place earlier.
score-cause-missing-last = leaves out the last player
score-advice-missing-last = Player N's line is missing, and the others are right. Print one line more.
score-cause-shifted-up = prints the counts from player 2 on
score-advice-shifted-up = The counts are stored from index 0, but printed from index 1. Start both at the same index.
score-cause-shifted-down = prints each count one line too low
score-advice-shifted-down = The counts are stored from index 1, but printed from index 0, so the last player's is lost. Start both at the same index.
score-cause-sorted = prints the counts sorted
score-advice-sorted = Print them in the players' order, from player 1.
score-cause-skips-zeros = leaves out players who took nothing
score-advice-skips-zeros = Print a 0 for each of them. If you keep the counts in a dictionary or map, give every player a 0 before the first move.
score-cause-prints-players = prints the players' numbers, not their counts
score-advice-prints-players = The loop prints an index or a dictionary's key. Print the value that is stored there.
score-cause-one-number = prints one number instead of one for each player
score-advice-one-number = Print N lines, with each player's count.
score-cause-same-count = prints the same count for everyone
score-advice-same-count = Check the index in the loop that prints, and that each player has a count of their own.

## Crashes

score-cause-off-array = reaches outside an array
score-advice-off-array = Check the indexes of the cards, of the player, and in the loop that prints. The input counts rows and columns from 1, but arrays count from 0. In C, check too that each array is large enough, and that `scanf` has its `&`.
score-cause-off-table = looks for a card outside the table
score-advice-off-table = Look a card up as `table[row - 1][column - 1]`. The row comes first, and the input counts both from 1.
score-cause-past-input = reads past the last line of the input
score-advice-past-input = After the first line come the rows of cards, then the number of moves, and then one line for each move. Check how many lines each loop reads, and that the program was given the whole input.
score-cause-not-a-number = mixes up text and numbers
score-advice-not-a-number = Input is read as text. Split each line at its spaces and convert every part, as in `map(int, input().split())`. If you already do, check that you read exactly H rows of cards before L. To join a number to text, write `str(count)`.
score-cause-empty-text = tries to turn empty text into a number
score-advice-empty-text = `nextInt()` leaves the end of its line unread, so a `nextLine()` after it gives empty text. If you mix the two, use only one. Otherwise, check where each line is split.
score-cause-wrong-line = expects a different number of values on a line
score-advice-wrong-line = The first line has 3 values, each row of cards has W, the line with L has 1, and each move has 4. Check that the program reads them in that order, and skips none.
score-cause-missing-key = looks up a key that is not in its dictionary
score-advice-missing-key = If the dictionary or map holds the counts, give every player a 0 before the first move. Then check that after the last player, the turn goes back to player 1.
score-cause-no-such-player = gives cards to a player who is not in its list
score-advice-no-such-player = The list needs a count for each of the N players, and after the last player the turn must go back to the first.
score-cause-in-source = has a mistake in its source code
score-advice-in-source = The error message says what it is, such as a misspelt name or a missing bracket. Fix the line that the message points to.
score-cause-full-width = has a full-width character in its code
score-advice-full-width = Spaces, brackets and other signs in code must be the ordinary half-width ones. Type them again with Japanese input turned off. Where I quote your code, □ marks a full-width space.
score-cause-scanf-address = leaves out the `&` in a `scanf`
score-advice-scanf-address = `scanf` needs each variable's address. Write `scanf("%d", &x)`, not `scanf("%d", x)`.
score-cause-opens-file = tries to open a file that is not there
score-advice-opens-file = The case comes on standard input, as if it were typed. Read it with `input()`, `scanf` or the like, and do not open a file.
score-cause-reads-arguments = expects its input on the command line
score-advice-reads-arguments = The case comes on standard input, as if it were typed. Read it with `input()`, and not from `sys.argv`.
score-cause-stores-outside = stores a value at a position that its list does not have
score-advice-stores-outside = `x[i] = …` only replaces a value that is already there. Add values with `append`, or make the list at its full size first, as in `[0] * N`. Positions in a list count from 0.
score-cause-map-as-list = uses the result of `map` as a list
score-advice-map-as-list = In Python, `map` does not make a list. Write `list(map(int, input().split()))`.
score-cause-joins-numbers = gives numbers to `join`, which takes only text
score-advice-joins-numbers = Turn the counts into text first, with `map(str, counts)`, or print them one by one in a loop.
score-cause-never-started = never started
score-advice-never-started = The command or the file was not found. Check their names, and that you are in the right folder.
score-cause-exit-code = ends with an error code
score-advice-exit-code = Its exit code is { $found }, and a judge wants 0. In C and C++, declare `int main` and end it with `return 0`.
score-cause-other-error = stopped with an error
score-advice-other-error = I do not know this error. Read its message, and look at the line that it points to.
score-cause-crashes-printing = crashes after printing the counts
score-advice-crashes-printing = The counts are right. The loop that prints them may go one step past the last player.
score-cause-strays = reaches outside an array, and is right only by luck
score-advice-strays = It may fail on another computer. Make the array larger, or fix the index.

## What is plain to see

score-cause-no-counts = prints no counts
score-advice-no-counts = It printed nothing, or no numbers. Check that it reads all of its input, and prints after the last move.
score-cause-ignores-input = ignores its input
score-advice-ignores-input = It must work for any game, not just the example. Read the cards and the moves from standard input, and work the counts out from them.
score-cause-prints-address = prints the array itself, not what is in it
score-advice-prints-address = { $found } stands for a whole array or object. Loop over the players, and print one count a line.
score-cause-line-a-move = prints a line for each move
score-advice-line-a-move = There is one line for each of the N players. Check that the printing comes after the loop over the moves, and not inside it.
score-cause-garbage = prints a value that was never a count
score-advice-garbage = It printed { $found }. Check that every count starts at 0, that no index goes outside its array, and in C that `printf` has `%d` and no `&`.
score-cause-other = has another mistake

## Clutter around the counts

score-cause-colour = prints colour codes
score-advice-colour = Print the numbers as plain text, such as `console.log(String(n))`.
score-cause-editor-line = was pasted with a line from the editor
score-advice-editor-line = { $found } did not come from your program: the editor or the terminal added it. Leave it out.
score-cause-extra-line = prints one line too many
score-advice-extra-line = Line { $at } of your output, { $found }, is extra. Do not print it.
score-cause-too-many-counts = prints too many counts
score-advice-too-many-counts = It prints { $counts } counts for { $players } players. Loop over the N players, not over the whole array.
score-cause-debug-lines = prints other lines as well as the counts
score-advice-debug-lines = Remove the prints that you added for checking, such as the one that printed { $found }. Print the counts once, after the last move.
score-cause-prompts = prints a prompt
score-advice-prompts = Remove the words in { $found }. A contest program asks for nothing, and prints only the counts.
score-cause-labels = prints labels beside the counts
score-advice-labels = Print only the count on each line, not { $found }.
score-cause-whole-map = prints a whole dictionary at once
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

score-contrast = Every case that failed has { $trait }, and none that passed does.
score-trait-miss = a move that is not a match
score-trait-wrap = a turn that goes from the last player back to player 1
score-trait-oblong = a table that is not square
score-trait-taller = more rows than columns
score-trait-wider = more columns than rows
score-trait-two-digit-rank = a card of 10 or more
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
score-trait-moves = at least { $least } moves
