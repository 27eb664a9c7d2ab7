"""Boards that were deleted, an index of a channel's open games, and a kind for each upload."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    is_deleted = sa.Column("is_deleted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("games", is_deleted)
    op.create_index("ix_games_open_in_channel", "games", ["channel_id", "is_private", "is_over"])
    op.drop_index("ix_games_channel_id", "games")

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
