"""Players' records in concentration, kept for each server, and rematches."""

from dataclasses import fields, replace
from typing import Any

from sqlalchemy import Connection, Select, case, func, select

from bot.games import queries as games
from bot.runtime import clock, randomness
from bot.runtime.language import Language
from bot.runtime.preferences import Sanction
from bot.storage import sanctions
from bot.storage.schema import NO_SERVER, put, records, solo_bests
from core.concentration.match import Match
from core.concentration.records import RATING_SCALE, Record, records_after
from core.concentration.state import Phase

_NUMBERS = [field.name for field in fields(Record) if field.name != "person"]


def count_result(connection: Connection, server_id: int, match: Match) -> Match:
    """Add a match that has just ended to its players' records, and return it with their ratings."""
    people = sorted(record.person for record in records_after(match, {}))
    if server_id == NO_SERVER or not people:
        return match
    # Two of someone's games may end at once. Their rows are made and locked in one order.
    for person in people:
        _put(connection, server_id, Record(person), replace=False)
    # Someone who walked out is also rated against those for whom the match does not count.
    query = _of_server(server_id).where(records.c.user_id.in_(match.people))
    rows = connection.execute(query.order_by(records.c.user_id).with_for_update())
    before, seats = {row.user_id: Record(*row) for row in rows}, list(match.seats)
    for new in records_after(match, before):
        _put(connection, server_id, new, replace=True)
        old, index = before[new.person], match.seat_of(new.person)
        if new.rated_games > old.rated_games and index is not None:
            seats[index] = replace(seats[index], rating=(old.rating, new.rating))
    if len(match.seats) == 1 and match.phase is Phase.FINISHED and not match.assisted:
        moves = match.moves_made
        best = bests(connection, server_id, people[0]).get(match.cards, moves)
        key = {"server_id": server_id, "user_id": people[0], "cards": match.cards}
        put(connection, solo_bests, replace=True, moves=min(moves, best), **key)
    return replace(match, seats=tuple(seats))


def of_person(connection: Connection, server_id: int, person: int) -> Record:
    """Return a person's record, which is blank if they have not played."""
    row = connection.execute(_of_server(server_id).where(records.c.user_id == person)).first()
    return Record(*row) if row else Record(person)


def bests(connection: Connection, server_id: int, person: int) -> dict[int, int]:
    """Return a person's fewest moves in a solo game, by the number of cards."""
    query = select(solo_bests.c.cards, solo_bests.c.moves).order_by(solo_bests.c.cards)
    return dict(connection.execute(query.filter_by(server_id=server_id, user_id=person)).all())


def leaders(
    connection: Connection, server_id: int, page: int, page_size: int
) -> tuple[list[tuple[int, Record]], int, int]:
    """Return a page of places and records, that page's number, and the number of pages."""
    unlisted = sanctions.members(server_id, Sanction.UNLISTED)
    listed = _of_server(server_id).where(records.c.user_id.not_in(unlisted))
    total = connection.scalar(select(func.count()).select_from(listed.subquery())) or 0
    pages = max(1, -(-total // page_size))
    page = max(1, min(page, pages))
    # Ratings that are shown alike share a place. The unrated come last, by their wins.
    is_rated = records.c.rated_games > 0
    rating = func.round(RATING_SCALE * (records.c.mu - 3 * records.c.sigma))
    merit = is_rated.desc(), case((is_rated, rating), else_=records.c.wins).desc()
    order = *merit, records.c.wins.desc(), records.c.games.desc(), records.c.user_id
    query = listed.add_columns(func.rank().over(order_by=merit)).order_by(*order)
    rows = connection.execute(query.limit(page_size).offset((page - 1) * page_size))
    return [(place, Record(*numbers)) for *numbers, place in rows], page, pages


def rematch(
    connection: Connection, key: str, person: int, language: Language
) -> tuple[games.Stored[Match], games.Stored[Match]]:
    """Deal the next round. Return the old game, which can have no second rematch, and the new."""
    old: games.Stored[Match] = games.load(connection, key, to_change=True)
    state = old.state.rematch(person, now := clock.now(), randomness.source)
    new_key = randomness.new_key()
    new = games.Stored(new_key, old.server_id, old.channel_id, language, state, opener_id=person)
    marked = games.save(connection, old, now, state=replace(old.state, has_rematch=True))
    return marked, games.create(connection, new, now)


def _of_server(server_id: int) -> Select[*tuple[Any, ...]]:
    columns = (records.c[name] for name in _NUMBERS)
    return select(records.c.user_id, *columns).where(records.c.server_id == server_id)


def _put(connection: Connection, server_id: int, record: Record, *, replace: bool) -> None:
    numbers = {name: getattr(record, name) for name in _NUMBERS}
    put(connection, records, replace=replace, server_id=server_id, user_id=record.person, **numbers)
