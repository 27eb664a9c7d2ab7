"""Store and load each learner's latest result for a post."""

from sqlalchemy import Connection, func, select

from bot.features.score.posts import Grade, HandIn, Post, Tally
from bot.storage.schema import hand_ins, put, users
from core.contest.diagnosis.causes import Cause


def hand_in(
    connection: Connection, post: Post, server_id: int, learner: int, grade: Grade, now: float
) -> Tally:
    """Record a grade in place of the learner's last, and return the post's new tally."""
    theirs = {"post_id": post.key, "user_id": learner}
    attempts = connection.scalar(select(hand_ins.c.attempts).filter_by(**theirs)) or 0
    # The post's buttons still name a maker who has been erased, and their ID must not come back.
    known_maker = connection.scalar(select(users.c.id).filter_by(id=post.maker))
    put(
        connection,
        hand_ins,
        replace=True,
        **theirs,
        server_id=server_id,
        maker_id=known_maker or 0,
        passed=grade.passed,
        cause=grade.cause and grade.cause.name,
        is_sure=bool(grade.cause and grade.cause.is_sure),
        attempts=attempts + 1,
        handed_in_at=now,
    )
    counts = select(func.count(), func.count().filter(hand_ins.c.passed == post.cases))
    return Tally(*connection.execute(counts.where(hand_ins.c.post_id == post.key)).one())


def roster(connection: Connection, post: Post) -> list[HandIn]:
    """Return a post's hand-ins, the lowest score first."""
    rows = select(hand_ins).filter_by(post_id=post.key).order_by("passed", "handed_in_at")
    return [
        HandIn(
            row.user_id,
            Grade(row.passed, row.cause and Cause(row.cause, row.is_sure)),
            row.attempts,
            row.handed_in_at,
        )
        for row in connection.execute(rows)
    ]
