"""Programs that some tests need: Chromium, and a PostgreSQL server of the tests' own."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest


def require(path, name):
    """Skip where it is missing, unless everything must be tested."""
    if not path:
        if os.environ.get("MASUME_TEST_EVERYTHING"):
            pytest.fail(f"{name} is not installed")
        pytest.skip(f"{name} is not installed", allow_module_level=True)
    return path


def require_images():
    require(find_spec("cv2") and find_spec("numpy"), "The images extra")


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return require(next(filter(None, map(shutil.which, names)), None), "Chromium")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def ends_soon(pid):
    """A killed process takes a moment to go."""
    for _ in range(100):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.02)
    return False


class Postgres:
    def __init__(self):
        require(find_spec("psycopg"), "The postgres extra")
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

    @contextmanager
    def frozen(self):
        server = psutil.Process(int(Path(self._folder, "postmaster.pid").read_text().split()[0]))
        server.suspend()
        children = server.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, server):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    @contextmanager
    def behind_pgbouncer(self, url):
        """In its strictest mode, where each transaction may get another connection."""
        program = require(shutil.which("pgbouncer", path="/usr/sbin:/usr/bin"), "PgBouncer")
        port, settings = free_port(), Path(self._folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=masume\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        line = [program, settings]
        with subprocess.Popen(line, user=self._user, stderr=subprocess.PIPE) as pooler:
            try:
                next(logged for logged in pooler.stderr if b"process up" in logged)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def new_database(self):
        import psycopg

        server, name = f"postgresql://masume@127.0.0.1:{self._port}", f"test_{uuid.uuid4().hex}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        line = [self._bin / program, "--pgdata", self._folder, *arguments]
        subprocess.run(
            line, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
