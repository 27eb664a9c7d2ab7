"""Counters for Prometheus. None is labelled with anything that a user wrote."""

from prometheus_client import Counter, Gauge, Histogram

REQUESTS = Counter("masume_requests", "Interactions and messages, by how they ended", ["outcome"])
COMMANDS = Counter("masume_commands", "Uses of each command and message menu", ["command"])
ACKNOWLEDGED = Histogram(
    "masume_acknowledge_seconds",
    "From receiving an interaction to Discord accepting its first response",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
JOBS_QUEUED = Gauge("masume_jobs_queued", "Heavy requests that are being served", ["lane"])
REQUESTS_QUEUED = Gauge("masume_outbox_waiting", "Redraws and posts that wait for their turn")
DEADLINES = Counter("masume_deadlines", "Deadlines and daily posts acted on")
STORAGE_FAILURES = Counter("masume_storage_failures", "Transactions that the database refused")
DISCORD_FAILURES = Counter("masume_discord_failures", "Requests that Discord refused", ["kind"])
