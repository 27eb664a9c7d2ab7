"""Games between computer players."""

from core.chance import shuffled
from core.concentration.computers import choose
from core.concentration.rules import Table, lay_out


def play_out(ranks, skills, rng):
    table, seen = Table(lay_out(shuffled(ranks, rng), 2), len(skills)), []
    while table.cards_left:
        face_down = table.face_down()
        for _ in range(2):
            card = choose(skills[table.player - 1], face_down, seen, rng)
            seen.append((card, table.rank(card)))
        table.play((seen[-2][0], seen[-1][0]))
    return table


def mean_solo_moves(ranks, skill, games, rng):
    return sum(len(play_out(ranks, [skill], rng).turns) for _ in range(games)) / games


def win_rate(ranks, skill, opponent, games, rng):
    """Each starts half of the games, and a tie is half a win."""
    points = 0
    for number in range(games):
        seat = number % 2
        leaders = play_out(ranks, [opponent, skill] if seat else [skill, opponent], rng).leaders
        points += (seat + 1 in leaders) / len(leaders)
    return points / games
