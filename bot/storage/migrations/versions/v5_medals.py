"""Who had help with a daily, and the channel that a server's daily post is in."""

import json

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    is_helped = sa.Column("is_helped", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("daily_results", is_helped)
    op.create_table(
        "daily_help",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("digest", sa.Text, primary_key=True),
    )
    op.add_column("servers", sa.Column("announced_in", sa.BigInteger))
    connection = op.get_bind()
    announced = sa.text("SELECT id, preferences FROM servers WHERE announced_day IS NOT NULL")
    note = sa.text("UPDATE servers SET announced_in = :channel WHERE id = :id")
    for server_id, preferences in connection.execute(announced).all():
        channel = json.loads(preferences).get("daily_channel")
        connection.execute(note, {"channel": channel, "id": server_id})
