"""What Benny needs that pip cannot supply: finding it, and installing it where that asks for no password."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

# Debian and Homebrew keep PostgreSQL's server off PATH, and a Mac keeps its browsers off it.
OFF_PATH = (
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/*Chrom*.app/Contents/MacOS",
    "Applications/Firefox.app/Contents/MacOS",
)
# The headless shell is the same engine and storage without the browser's own windows, and costs far less to start.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "Chromium",
    "Google Chrome",
)
FIREFOX_NAMES = ("firefox-esr", "firefox")
REDIS_NAMES = ("redis-server", "valkey-server")
INSTALL = {
    "apt-get": ["apt-get", "install", "--yes", "--no-install-recommends"],
    "dnf": ["dnf", "install", "--assumeyes"],
    "brew": ["brew", "install"],
}


def find_program(*names: str) -> str | None:
    folders = [str(folder) for pattern in OFF_PATH for folder in sorted(Path("/").glob(pattern), reverse=True)]
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), *folders])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def _has_chinese_font() -> object:
    return shutil.which("fc-list") and subprocess.run(["fc-list", ":lang=zh"], capture_output=True).stdout


class Need(NamedTuple):
    name: str
    is_met: Callable[[], object]
    packages: dict[str, str]  # by package manager


FOR_PIP = (
    Need("Python's venv", lambda: find_spec("ensurepip"), {"apt-get": f"python3.{sys.version_info.minor}-venv"}),
)
TO_RUN = (
    Need(
        "Pango, for PDFs",
        lambda: all(map(find_library, ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"))),
        {"apt-get": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0", "dnf": "pango", "brew": "pango"},
    ),
)
TO_TEST = (
    *TO_RUN,
    Need(
        "Chromium",
        lambda: find_program(*CHROMIUM_NAMES),
        {"apt-get": "chromium-headless-shell", "dnf": "chromium", "brew": "google-chrome"},
    ),
    Need(
        "Firefox",
        lambda: find_program(*FIREFOX_NAMES),
        {"apt-get": "firefox-esr", "dnf": "firefox", "brew": "firefox"},
    ),
    Need("WebKit's driver", lambda: find_program("WebKitWebDriver"), {"apt-get": "webkit2gtk-driver"}),
    Need("Xvfb, for WebKit", lambda: find_program("xvfb-run") and find_program("xauth"), {"apt-get": "xvfb xauth"}),
    Need("Node.js and npm", lambda: find_program("npm"), {"apt-get": "npm", "dnf": "npm", "brew": "node"}),
    Need(
        "PostgreSQL",
        lambda: find_program("initdb"),
        {"apt-get": "postgresql", "dnf": "postgresql-server", "brew": "postgresql@17"},
    ),
    Need("Redis", lambda: find_program(*REDIS_NAMES), {"apt-get": "redis-server", "dnf": "valkey", "brew": "redis"}),
    Need("Caddy", lambda: find_program("caddy"), {"apt-get": "caddy", "dnf": "caddy", "brew": "caddy"}),
    Need(
        "a font with Chinese characters",
        _has_chinese_font,
        {"apt-get": "fontconfig fonts-wqy-microhei", "dnf": "wqy-microhei-fonts", "brew": "font-noto-sans-cjk"},
    ),
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def install_missing(needs: Iterable[Need]) -> None:
    """Never fails: what cannot be installed is named, with the command that would install it."""
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    names = "; ".join(need.name for need in missing)
    manager = next(filter(shutil.which, INSTALL), "")
    packages = [package for need in missing for package in need.packages.get(manager, "").split()]
    if not packages:
        say(f"Missing: {names}. Install with this system's package manager. Carrying on without.")
        return

    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    commands = [[*sudo, *INSTALL[manager], *packages]]
    if manager == "apt-get":
        commands.insert(0, [*sudo, "apt-get", "update"])
    typed = " && ".join(map(shlex.join, commands))
    if not sudo or _sudo_needs_no_password():
        say(f"Missing: {names}. Installing with:\n    {typed}")
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        # An update fails if any one source does, and the install may work all the same.
        statuses = [subprocess.run(command, stdout=sys.stderr, env=unattended).returncode for command in commands]
        if statuses[-1] == 0:
            return
    say(f"Missing: {names}. Carrying on without. To install, run:\n    {typed}")


def _sudo_needs_no_password() -> bool:
    return bool(shutil.which("sudo")) and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0
