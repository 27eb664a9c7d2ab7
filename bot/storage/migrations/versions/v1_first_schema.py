"""The first schema, which every database has reached: a new one is made at the latest."""

revision = "1"
down_revision = None


def upgrade() -> None:
    pass
