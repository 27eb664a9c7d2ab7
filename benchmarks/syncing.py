"""What it costs to put each move on the disk before it is shown. It needs a C compiler.

Give it the `python` of another installation of Masume, and it times that one too.
"""

import asyncio
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from statistics import harmonic_mean

from benchmarks.hosting import flat_out, seated, started

FAKE_DISK = """
#include <stdlib.h>
#include <unistd.h>
int fsync(int file) { int wait = atoi(getenv("SYNC_MICROSECONDS")); return wait && usleep(wait); }
int fdatasync(int file) { return fsync(file); }
"""


async def main(other_python: str | None = None) -> None:
    """The bots take turns, so that the machine's changing speed affects them all alike."""
    async with AsyncExitStack() as stack:
        library = f"{stack.enter_context(tempfile.TemporaryDirectory())}/disk.so"
        build = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", library]
        await asyncio.to_thread(subprocess.run, build, input=FAKE_DISK.encode(), check=True)
        disks = {
            "syncing takes no time": {"LD_PRELOAD": library, "SYNC_MICROSECONDS": "0"},
            "this machine's disk": {},
            "a sync takes 5 ms": {"LD_PRELOAD": library, "SYNC_MICROSECONDS": "5000"},
        }
        entrants = {}
        for python in filter(None, (sys.executable, other_python)):
            for disk, settings in disks.items():
                bot = await stack.enter_async_context(
                    started((python, "-m", "bot", "run"), **settings)
                )
                entrants[f"{python}, {disk}"] = bot, [each.press for each in await seated(bot, 50)]
        rounds = [
            [(await flat_out(*each, 600))[0] for each in entrants.values()] for _ in range(10)
        ]
    speeds = [harmonic_mean(own) for own in zip(*rounds, strict=True)]
    for name, speed in zip(entrants, speeds, strict=True):
        print(f"{speed:4.0f} presses a second  {speed / speeds[0]:.2f}×  {name}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
