"""scripts/bench. A section is any module in this folder that has a `main()` and a one-line docstring."""

import argparse
import ast
import os
import platform
import subprocess
import sys
import time
from pathlib import Path

# The sections that give the table of targets in docs/performance.md.
TARGETS = ["standings", "saving", "pages", "memory", "crowd"]


def sections():
    """Each section's description, by name."""
    modules = {path.stem: ast.parse(path.read_text()) for path in sorted(Path(__file__).parent.glob("[!_]*.py"))}
    return {
        name: ast.get_docstring(module).splitlines()[0]
        for name, module in modules.items()
        if any(isinstance(node, ast.FunctionDef) and node.name == "main" for node in module.body)
    }


def run(name):
    """In a process of its own, so that no section is helped by another's caches or charged for its memory."""
    code = f"import django; django.setup(); from tests.benchmarks.{name} import main; main()"
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling is no part of starting an installed copy
    return subprocess.run([sys.executable, "-u", "-c", code], env=environment).returncode == 0


def main():
    known = sections()
    parser = argparse.ArgumentParser(
        "scripts/bench",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="sections:\n" + "\n".join(f"  {name:14}{description}" for name, description in known.items()),
    )
    parser.add_argument("names", nargs="*", metavar="SECTION", help="default: all of them")
    parser.add_argument("--targets", action="store_true", help=f"the same as: {' '.join(TARGETS)}")
    parser.add_argument("--mode", choices=["embedded", "served"], help="default: both")
    parser.add_argument("--part", action="append", default=[], help="only this part of small_host")
    options = parser.parse_args()
    names = TARGETS * options.targets + options.names or sorted(known, key=lambda name: name not in TARGETS)
    os.environ["BENCH_PARTS"] = " ".join(options.part)
    if options.mode:
        os.environ["BENCH_MODES"] = options.mode
    if unknown := [name for name in names if name not in known]:
        parser.error(f"There is no section called {unknown[0]}. Choose from: {', '.join(known)}.")

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    failed = []
    for name in names:
        print(f"\n== {name}: {known[name]}", flush=True)
        began = time.monotonic()
        if not run(name):
            failed.append(name)
        print(f"({time.monotonic() - began:.0f} s by the clock)")
    sys.exit(f"Did not finish: {', '.join(failed)}" if failed else 0)


main()
