"""Programs that some tests need: Chromium, and a PostgreSQL server of the tests' own."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import pytest


def require(path, name):
    """Skip where the program is missing, unless everything must be tested."""
    if not path:
        missing = pytest.fail if os.environ.get("MASUME_TEST_EVERYTHING") else pytest.skip
        missing(f"{name} is not installed")
    return path


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return require(next(filter(None, map(shutil.which, names)), None), "Chromium")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = require(debian[-1] if debian else shutil.which("initdb"), "PostgreSQL")
        self._bin, self._port = Path(initdb).parent, free_port()
        self._folder = tempfile.mkdtemp(prefix="masume-postgres-")
        # The server refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=masume", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        server, name = f"postgresql://masume@127.0.0.1:{self._port}", f"test_{uuid.uuid4().hex}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        line = [self._bin / program, "--pgdata", self._folder, *arguments]
        subprocess.run(
            line, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
