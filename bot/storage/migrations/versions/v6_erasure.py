"""Where each upload came from, recent erasures, and no digests of users or their files."""

import json

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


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

    run = op.get_bind().execute
    for key, stored in run(sa.text("SELECT id, state FROM games WHERE kind = 'challenge'")).all():
        state = {k: v for k, v in json.loads(stored).items() if k not in ("digests", "is_barred")}
        rewrite = sa.text("UPDATE games SET state = :state WHERE id = :key")
        run(rewrite, {"key": key, "state": json.dumps(state)})
