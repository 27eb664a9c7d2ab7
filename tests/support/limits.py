"""Discord's rate limits, with the headers that announce them."""

import re
import time
from collections import deque

GLOBAL = 50, 1.0
PER_CHANNEL = 5, 5.0
PER_TOKEN = 5, 2.0
GET_USER = 30, 30.0
"""The 30 requests are reported. The period is a guess."""


class Limits:
    def __init__(self):
        self.refused = []
        self.by_route = {"channels": PER_CHANNEL, "webhooks": PER_TOKEN, "users": GET_USER}
        self._most_in_all = GLOBAL[0]
        self._recent, self._buckets = deque(), {}

    def lift(self):
        """For a test that is about something else, and should not wait."""
        self.by_route = dict.fromkeys(self.by_route, (10_000, 1.0))
        self._most_in_all = 10_000

    def charge(self, line):
        """The response's headers, and the body of a 429 if the request is over a limit."""
        now = time.perf_counter()
        if not re.search("/(interactions|webhooks)/", line):
            while self._recent and self._recent[0] <= now - GLOBAL[1]:
                self._recent.popleft()
            if len(self._recent) >= self._most_in_all:
                headers = {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
                return self._refuse(line, headers, self._recent[0] + GLOBAL[1] - now)
            self._recent.append(now)
        if not (bucket := re.search(r"/(channels)/\d+|/(webhooks)/\d+/\w+|/(users)/(?=\d)", line)):
            return {}, None
        most, seconds = self.by_route[bucket[bucket.lastindex]]
        resets_at, used = self._buckets.get(bucket[0], (0, 0))
        if resets_at <= now:
            resets_at, used = now + seconds, 0
        self._buckets[bucket[0]] = resets_at, used + 1
        headers = {
            "X-RateLimit-Bucket": bucket[bucket.lastindex],
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(0, most - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + resets_at - now:.3f}",
            "X-RateLimit-Reset-After": f"{resets_at - now + 0.001:.3f}",
        }
        if used < most:
            return headers, None
        return self._refuse(line, headers | {"X-RateLimit-Scope": "user"}, resets_at - now)

    def _refuse(self, line, headers, seconds):
        self.refused.append(line)
        body = {"retry_after": seconds, "global": "X-RateLimit-Global" in headers}
        return headers | {"Via": "1.1 stand-in", "Retry-After": str(int(seconds) + 1)}, body
