"""The source that a learner hands in, with their outputs or instead of them."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    with op.batch_alter_table("hand_ins") as table:
        table.alter_column("passed", nullable=True)
        table.add_column(sa.Column("source", sa.LargeBinary))
