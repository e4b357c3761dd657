"""Finding programs, and running them so that they always end."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress

import psutil
import pytest

from scripts.system_packages import find_program

# Generous, as a busy machine is no fault. Nothing waits this long unless it is about to fail.
PATIENCE = 90


def missing(reason):
    """Skip the test for want of a program. CI installs every program, so there it is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(*names):
    """The path of the first of `names` that is installed."""
    return find_program(*names) or missing(f"{names[0]} is not installed. scripts/test says how to install it.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def is_running(process):
    """Whether a psutil process lives. An orphan that nothing has reaped does not."""
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Server:
    """A program that runs until it is stopped, and can be started again. Use it in a `with`."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log, **options):
        self.command, self.log_file, self.options = [str(word) for word in command], log, options
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()

    def is_ready(self):
        return True

    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def launch(self):
        self.log_file.write_text("")
        with self.log_file.open("a") as log:  # so that it can be cut short while the program runs
            self.process = psutil.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **self.options
            )

    def start(self):
        """Launch it, and wait until it is ready."""
        self.launch()
        wait_until(lambda: not self.is_running() or self.is_ready(), f"{self.command} to start")
        if not self.is_running():
            raise RuntimeError(f"{self.command} ended as it started:\n{self.log}")

    @property
    def log(self):
        """All that it has printed since it last started."""
        return self.log_file.read_text(errors="replace")

    def family(self):
        """The process and all its descendants."""
        return [self.process, *self.process.children(recursive=True)]

    def stop(self):
        """Ask it to end, and wait until it has."""
        self.process.send_signal(self.stop_signal)
        self.process.wait(PATIENCE)

    def kill(self):
        """End it and its children with no warning, as a power cut would."""
        if self.process is None:
            return
        family = self.family() if self.is_running() else []
        with suppress(ProcessLookupError, PermissionError):  # the group has already ended
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not any(map(is_running, family)), f"the children of {self.command} to end")
        self.process = None
