"""Add uploads' origins and recent erasures. Drop digests, and games' unused fields."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

_DROPPED_FIELDS = {
    "challenge": ("digests", "is_barred"),
    "concentration": ("volunteers",),
    "puzzle": ("brush", "advice", "is_black_on_white"),
}


def upgrade() -> None:
    for name in "is_private", "is_spoiler":
        flag = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("uploads", flag)
    # Nothing tells which grids were sent privately, so each is treated as if it was.
    op.execute("UPDATE uploads SET is_private = TRUE WHERE kind = 'grid'")
    op.create_table(
        "upload_authors",
        sa.Column("upload_id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.ForeignKeyConstraint(
            ["upload_id", "kind"], ["uploads.id", "uploads.kind"], ondelete="CASCADE"
        ),
    )
    op.create_table(
        "erasures",
        sa.Column("bucket", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("erased_at", sa.Double, nullable=False),
    )

    op.drop_table("daily_help")
    # The solver's help becomes a hint, so that no past medal changes hands.
    op.execute("UPDATE daily_results SET hints = 1 WHERE is_helped AND hints = 0")
    with op.batch_alter_table("daily_results") as results:
        results.drop_column("is_helped")

    _rewrite_games()


def _rewrite_games() -> None:
    run = op.get_bind().execute
    read = sa.text("SELECT kind, state, changed_at FROM games WHERE id = :key")
    write = sa.text("UPDATE games SET state = :state, is_over = is_over OR :ended WHERE id = :key")
    unlist = sa.text("DELETE FROM players WHERE game_id = :key AND user_id = :user")
    for key in run(sa.text("SELECT id FROM games")).scalars().all():
        kind, stored, changed_at = run(read, {"key": key}).one()
        state, ended = json.loads(stored), False
        if kind == "puzzle":
            for user in _drop_undo_markers(state):
                run(unlist, {"key": key, "user": user})
            _upgrade_puzzle(state, changed_at)
            ended = state["ended_at"] is not None
        elif kind == "concentration" and state["phase"] not in ("lobby", "playing", "paused"):
            seats = enumerate(state["seats"])
            away = [n for n, seat in seats if seat["is_away"] and seat["person"]]
            state.setdefault("walkouts", away)
        for field in _DROPPED_FIELDS.get(kind, ()):
            state.pop(field, None)
        compact = json.dumps(state, ensure_ascii=False, separators=(",", ":"))
        run(write, {"key": key, "state": compact, "ended": ended})


def _drop_undo_markers(state: dict[str, Any]) -> set[int]:
    """Drop the moves that only recorded an undo, and return who is now gone from the game."""
    players = {move["player"] for move in state["moves"]}
    state["moves"] = [move for move in state["moves"] if move["strokes"]]
    for move in *state.get("merged", ()), *state["moves"]:
        move.pop("undone", None)
        players.discard(move["player"])
    return players - {state["host"], *dict(state.get("own_hints", ()))}


def _upgrade_puzzle(state: dict[str, Any], changed_at: float) -> None:
    """Restate, in the fields that remain, what the first two releases stored in other ways."""
    moves = *state.get("merged", ()), *state["moves"]
    latest = {tuple(cell): brush for move in moves for cell, brush in move["strokes"]}
    board = {cell: brush for cell, brush in latest.items() if brush != "erase"}

    # `advice` was the last check or hint, which all players shared and could repeat for free.
    advice = state.get("advice") or {}
    if "mistakes" in advice:
        state["checked"] = [*board.items()]
    elif advice:
        cells = [advice["cell"]] if "cell" in advice else advice["red"] + advice["black"]
        told, hints = state.setdefault("told", []), state.setdefault("own_hints", [])
        told += [cell for cell in cells if cell not in told]
        if state["host"] and state["host"] not in dict(hints):
            hints.append([state["host"], advice])

    if state["day"]:
        state["is_solo"] = True

    # The first release did not end a game until its empty cells were marked too.
    rows = enumerate(state["solution"], 1)
    solution = {(r, c) for r, row in rows for c, pixel in enumerate(row, 1) if pixel == "#"}
    filled = {cell for cell, brush in board.items() if brush == "red"}
    if board and filled == solution and state["ended_at"] is None:
        state["ended_at"] = changed_at
