"""Deleted boards, who opened each game, its standing ping, sanctions, and kinds of upload."""

import json

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    is_deleted = sa.Column("is_deleted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("games", is_deleted)
    op.create_index("ix_games_open_in_channel", "games", ["channel_id", "is_private", "is_over"])
    op.drop_index("ix_games_channel_id", "games")
    op.add_column("games", sa.Column("reminder_id", sa.BigInteger))
    op.add_column("games", sa.Column("opener_id", sa.BigInteger))
    op.add_column("games", sa.Column("opened_at", sa.Double))
    op.create_index("ix_games_opener_id", "games", ["opener_id"])
    _take_hosts_for_openers()
    op.create_table(
        "sanctions",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
    )

    # SQLite gave the key no name, so it is told the one that PostgreSQL chose.
    with op.batch_alter_table("uploads", naming_convention={"pk": "uploads_pkey"}) as uploads:
        uploads.add_column(sa.Column("kind", sa.Text, nullable=False, server_default="unsorted"))
        uploads.drop_constraint("uploads_pkey", type_="primary")
        uploads.create_primary_key("uploads_pkey", ["id", "kind"])
    # Schema 2 spelt these two kinds in the key. Other keys are hexadecimal, and tell nothing.
    op.execute("UPDATE uploads SET kind = 'grid' WHERE id LIKE 'g%'")
    op.execute(
        "UPDATE uploads SET kind = 'trials', id = replace(id, '-trials', '')"
        " WHERE id LIKE '%-trials'"
    )


def _take_hosts_for_openers() -> None:
    """They get no time of opening, and so count against nobody's share."""
    run = op.get_bind().execute
    note = sa.text("UPDATE games SET opener_id = :opener WHERE id = :key")
    public = sa.text("SELECT id, state FROM games WHERE NOT is_private AND NOT is_over")
    for key, stored in run(public).all():
        state = json.loads(stored)
        run(note, {"key": key, "opener": state.get("host") or state.get("maker") or None})
