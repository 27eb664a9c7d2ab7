"""Each learner's latest result for a post of `/make-tests`."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "hand_ins",
        sa.Column("post_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("maker_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("passed", sa.Integer, nullable=False),
        sa.Column("cause", sa.Text),
        sa.Column("is_sure", sa.Boolean, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("handed_in_at", sa.Double, nullable=False, index=True),
    )
