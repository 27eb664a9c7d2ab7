"""The games that a program is run on beyond the test cases: fixed sets, and shrunken failures."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from random import Random

from core.cells import Cell
from core.chance import pick, shuffled
from core.concentration.rules import RANKS, Move, Table, Transcript, Turn, cards_of, lay_out
from core.contest.cases import SHAPES, random_transcript
from core.contest.constraints import MAX_CARDS, PLAYERS

SHORT = 8
"""A game of this many moves can be followed by hand."""

_TINY = (
    *((1, 2, 2, 0), (2, 1, 3, 0), (1, 2, 10, 0), (2, 2, 2, 0), (1, 4, 3, 0), (4, 1, 2, 0)),
    *((2, 2, 2, 1), (2, 2, 3, 1), (1, 4, 2, 1), (4, 1, 2, 1), (2, 3, 2, 0), (3, 2, 2, 0)),
    *((2, 2, 2, 2), (2, 2, 3, 2), (2, 3, 2, 1), (3, 2, 3, 1), (2, 2, 3, 3), (2, 2, 4, 3)),
    *((2, 3, 2, 2), (2, 3, 3, 2), (2, 2, 2, 4), (2, 2, 5, 4), (3, 2, 3, 3), (2, 4, 2, 2)),
    *((1, 12, 2, 0), (12, 1, 2, 0), (4, 2, 3, 3), (2, 3, 4, 5), (3, 4, 2, 2), (4, 4, 2, 0)),
)
"""The rows, columns, players and misses of each tiny game."""
_CONFUSABLE_RANKS = ((1, 11, 1, 12, 2, 10, 13, 3), (13, 3, 10, 1, 3, 2, 12, 11))
"""Ranks that begin alike or end alike, of which one is on four cards."""
_VARIED_GAMES, _MISSES = 200, range(30)
_MAX_PIECES = 12
"""The misses are dropped a piece at a time, and are cut no finer than this."""
_FEW_PAIRS = 8
_TWO_DIGITS = 10


@cache
def corners() -> list[Transcript]:
    """Return the corner cases that a seed's cases may happen to lack."""
    rng = Random(0)

    def game(sizes: tuple[int, int, int, int], has: Callable[[Table], bool]) -> Transcript:
        tries = (random_transcript(*sizes, rng) for _ in count())
        return next(each for each in tries if has(each.play()))

    return [
        game((13, 2, 10, 29), lambda table: table.counts[-1] > 0 and table.turns[0].is_match),
        game((2, 13, 9, 19), lambda table: table.counts[-1] > 0 and not table.turns[0].is_match),
        game((1, 12, 2, 5), lambda table: table.counts[0] == table.counts[1]),
        game((2, 2, 10, 11), lambda table: table.counts[0] == 0),
        game((4, 13, 2, 0), lambda table: table.counts[0] == MAX_CARDS),
    ]


@cache
def tiny_games() -> list[Transcript]:
    """Return a fixed set of tiny games, the smallest first."""
    rng = Random(0)
    games = (random_transcript(*each, rng, pick(_CONFUSABLE_RANKS, rng)) for each in _TINY)
    return sorted(games, key=size_of)


def short_games(how_many: int, like: Transcript) -> list[Transcript]:
    """Return random short games, which often have the ranks or the players of `like`."""
    rng, games = Random(0), []
    shapes = [(height, width) for height, width in SHAPES if 4 <= height * width <= 2 * SHORT]
    its_ranks: Sequence[int] = sorted(rank for row in like.deal for rank in row)[::2]
    for _ in range(how_many):
        height, width = pick(shapes, rng)
        players = pick((like.players, *PLAYERS[:3]), rng)
        ranks = shuffled(pick((its_ranks, [*RANKS] * 2), rng), rng)
        misses = SHORT - height * width // 2
        if len(ranks) >= height * width // 2:
            games.append(random_transcript(height, width, players, misses, rng, ranks))
    return games


@cache
def varied_games() -> list[Transcript]:
    """Return a fixed set of random games of every size."""
    rng = Random(0)
    return [
        random_transcript(*pick(SHAPES, rng), pick(PLAYERS, rng), pick(_MISSES, rng), rng)
        for _ in range(_VARIED_GAMES)
    ]


# Shrinking a game. Every smaller one still keeps the problem's rules.


@lru_cache(maxsize=1024)
def size_of(game: Transcript) -> tuple[int, ...]:
    """Return a key that sorts games from the easiest to follow to the hardest."""
    ranks = [rank for row in game.deal for rank in row]
    return len(game.moves), len(ranks), game.players, -len(set(ranks)), sum(ranks)


def smaller_than(game: Transcript) -> Iterator[Transcript]:
    """Yield games like this one but smaller, the boldest of each kind of change first."""
    for change in _fewer_misses, _fewer_players, _fewer_cards, _lower_ranks:
        yield from (each for each in change(game) if size_of(each) < size_of(game))


def _fewer_misses(game: Transcript) -> Iterator[Transcript]:
    """Yield the game with some misses dropped, which changes nothing on the table."""
    misses = [number for number, turn in enumerate(game.play().turns) if not turn.is_match]
    # Without a whole round of misses, every pair still goes to the same player.
    lengths = {len(misses) // pieces for pieces in (1, 2, 4, _MAX_PIECES)} | {game.players, 1}
    for length in sorted(lengths - {0}, reverse=True):
        for start in range(0, len(misses), length)[:_MAX_PIECES]:
            dropped = misses[start : start + length]
            moves = (move for number, move in enumerate(game.moves) if number not in dropped)
            yield replace(game, moves=tuple(moves))


def _fewer_players(game: Transcript) -> Iterator[Transcript]:
    for players in PLAYERS[0], PLAYERS[1], game.players // 2 + 1, game.players - 1:
        if players in PLAYERS:
            yield replace(game, players=players)


def _fewer_cards(game: Transcript) -> Iterator[Transcript]:
    table = game.play()
    pairs = [turn.move for turn in table.turns if turn.is_match]
    highest_first = sorted(pairs, key=lambda pair: -table.rank(pair[0]))
    for height, width in _smaller_shapes(len(game.deal), len(game.deal[0])):
        kept = height * width // 2
        choices = [pairs[:kept], pairs[-kept:], highest_first[:kept]]
        if kept + 1 == len(pairs) <= _FEW_PAIRS:
            choices += [[each for each in pairs if each != dropped] for dropped in pairs]
        yield from (_on_table(height, width, table, choice) for choice in choices)


def _smaller_shapes(height: int, width: int) -> list[tuple[int, int]]:
    """Return shapes with one side or both cut down, or with any sides and one pair fewer."""
    shorter = [(h, w) for h, w in SHAPES if w == width and h < height]
    narrower = [(h, w) for h, w in SHAPES if h == height and w < width]
    square = [(h, w) for h, w in SHAPES if h == w and h * w < height * width]
    shapes = [(h, w) for h, w in SHAPES if h * w == height * width - 2][:3]
    for some in filter(None, (shorter, narrower, square)):
        shapes += [some[0], some[len(some) // 2], some[-1]]
    return sorted(set(shapes), key=lambda shape: (shape[0] * shape[1], shape))


def _on_table(height: int, width: int, old: Table, pairs: Sequence[Move]) -> Transcript:
    """Replay a game with only these pairs, each card in its old place if that still exists."""
    cells = cards_of(lay_out([0] * (height * width), width))
    cards = [card for pair in pairs for card in pair]
    free = (cell for cell in cells if cell not in cards)
    places = {card: card if card in cells else next(free) for card in cards}
    ranks = {places[card]: old.rank(card) for card in cards}
    table = Table(lay_out([ranks[cell] for cell in cells], width), len(old.counts))
    for turn in old.turns:
        if turn.is_match and turn.move in pairs:
            table.play((places[turn.move[0]], places[turn.move[1]]))
        elif not turn.is_match and (miss := _miss_like(turn, places, table)):
            table.play(miss)
    return Transcript(table.deal, len(table.counts), tuple(turn.move for turn in table.turns))


def _miss_like(turn: Turn, places: Mapping[Cell, Cell], table: Table) -> Move | None:
    """Return a miss with as many of the turn's cards as remain, or None if none is possible."""
    cards = [places[card] for card in turn.move if card in places] + table.face_down()
    others = (card for card in cards if table.rank(card) != table.rank(cards[0]))
    return next(((cards[0], other) for other in others), None)


def _lower_ranks(game: Transcript) -> Iterator[Transcript]:
    table = game.play()
    pairs = [turn.move for turn in table.turns if turn.is_match]
    times = Counter(table.rank(first) for first, _ in pairs)
    unused = [rank for rank in RANKS if rank not in times]

    def with_ranks(some: Sequence[Move], ranks: Sequence[int]) -> Transcript:
        new = {card: rank for pair, rank in zip(some, ranks, strict=False) for card in pair}
        faces = [new.get(card, table.rank(card)) for card in cards_of(game.deal)]
        return replace(game, deal=lay_out(faces, len(game.deal[0])))

    if len(pairs) <= len(RANKS):
        yield with_ranks(pairs, RANKS)
    for pair in sorted(pairs, key=lambda each: -table.rank(each[0]))[:_FEW_PAIRS]:
        for rank in unused[:1] + [each for each in unused if each >= _TWO_DIGITS][:1]:
            yield with_ranks([pair], [rank])
