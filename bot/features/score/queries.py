"""Store and load each learner's latest work for a post."""

from typing import Any

from sqlalchemy import Connection, Row, func, select

from bot.features.score.posts import HandIn, Post, Work
from bot.storage.schema import hand_ins, put, users
from core.contest.judge import Cause


def hand_in(
    connection: Connection, post: Post, server_id: int, learner: int, work: Work, now: float
) -> None:
    """Record a score or source in place of the learner's last. What they left out stays."""
    theirs = {"post_id": post.key, "user_id": learner}
    row = connection.execute(select(hand_ins).filter_by(**theirs)).first()
    last = _hand_in_of(row) if row else HandIn(learner, Work(), 0, now)
    passed, cause, _ = last.work if work.passed is None else work
    # The post's buttons still name a maker who has been erased, and their ID must not come back.
    known_maker = connection.scalar(select(users.c.id).filter_by(id=post.maker))
    put(
        connection,
        hand_ins,
        replace=True,
        **theirs,
        server_id=server_id,
        maker_id=known_maker or 0,
        passed=passed,
        cause=cause and cause.name,
        is_sure=bool(cause and cause.is_sure),
        source=work.source or last.work.source,
        attempts=last.attempts + 1,
        handed_in_at=now,
    )


def count(connection: Connection, post: Post) -> Row[int, int]:
    """Count the learners who have handed in, and those of them who passed every case."""
    counts = select(func.count(), func.count().filter(hand_ins.c.passed == post.cases))
    return connection.execute(counts.where(hand_ins.c.post_id == post.key)).one()


def roster(connection: Connection, post: Post) -> list[HandIn]:
    """Return a post's hand-ins: those with no score first, and then the lowest."""
    order = hand_ins.c.passed.nulls_first(), hand_ins.c.handed_in_at
    rows = select(hand_ins).filter_by(post_id=post.key).order_by(*order)
    return [*map(_hand_in_of, connection.execute(rows))]


def _hand_in_of(row: Row[Any]) -> HandIn:
    work = Work(row.passed, row.cause and Cause(row.cause, row.is_sure), row.source)
    return HandIn(row.user_id, work, row.attempts, row.handed_in_at)
