"""Speed and memory, each beside a peer in one run. `docs/performance.md` has the commands."""
