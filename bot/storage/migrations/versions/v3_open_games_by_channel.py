"""An index that finds a channel's open public games without reading the others."""

from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_index("ix_games_open_in_channel", "games", ["channel_id", "is_private", "is_over"])
    op.drop_index("ix_games_channel_id", "games")
