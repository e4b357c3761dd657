"""Makes .venv, keeps it in step with the pins, and runs Python in it. Needs only the standard library."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever `python3` is
    sys.exit(f"Benny needs Python 3.11 or newer, and this is {sys.version.split()[0]}. Try: python3.11 {sys.argv[0]}")

from scripts.system_packages import FOR_PIP, TO_RUN, TO_TEST, install_missing, say

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
BROWSER_CHECK = ROOT / "tests/browsers"


def set_up(*, for_tests: bool) -> None:
    if sys.platform == "darwin":  # Homebrew's Pango is not where the loader looks
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")
    install_missing(FOR_PIP)
    with ThreadPoolExecutor() as pool:  # the rest arrive while pip works
        programs = pool.submit(install_missing, TO_TEST if for_tests else TO_RUN)
        _install_libraries(["requirements.txt", *["requirements-dev.txt"] * for_tests])
        programs.result()
    if for_tests and (npm := shutil.which("npm")):
        clean_install = (npm, "ci", "--prefix", BROWSER_CHECK, "--ignore-scripts", "--no-audit", "--no-fund")
        _install_once(BROWSER_CHECK / "package-lock.json", *clean_install, into=BROWSER_CHECK / "node_modules")


def run_python(*arguments: str | Path) -> NoReturn:
    """Become .venv's Python, so that signals and the exit status are its own."""
    command = [str(word) for word in (PYTHON, *arguments)]
    if os.name == "nt":  # where exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _install_libraries(pins: list[str]) -> None:
    if not any(PYTHON.parent.glob("pip*")) or not PYTHON.exists():
        say("Making a virtual environment in .venv.")
        _run(sys.executable, "-m", "venv", "--clear", VENV)
    for name in pins:
        _install_once(ROOT / name, *PIP_INSTALL, "--requirement", ROOT / name)
    _install_once(ROOT / "pyproject.toml", *PIP_INSTALL, "--no-deps", "--editable", ROOT)  # gives .venv/bin/benny


def _install_once(pins: Path, *command: str | Path, into: Path = VENV) -> None:
    """Run an installer, unless it has succeeded since the file last changed."""
    wanted, stamp = pins.read_bytes(), into / f"installed-{pins.name}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        say(f"Installing from {pins.name}.")
        _run(*command)
        stamp.write_bytes(wanted)


def _run(*command: str | Path) -> None:
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit("Setting up stopped for the reason above. Put that right, then run this again.")
