"""The daily's picture, the message that announced it, and the channel where a result was shared."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("daily_puzzles", sa.Column("artwork", sa.Text(), nullable=True))
    op.add_column("servers", sa.Column("announcement_id", sa.BigInteger(), nullable=True))
    op.add_column("daily_results", sa.Column("shared_in", sa.BigInteger(), nullable=True))
