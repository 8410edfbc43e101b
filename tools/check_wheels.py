"""Resolves the dependencies for each platform that we name, from wheels alone. It needs uv and the package index.

    uv run python tools/check_wheels.py

`pip install` takes the newest versions that fit and `./run` the locked ones, so both are tried.
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
PYTHONS = "3.11", "3.12", "3.13", "3.14"
NOT_CLAIMED = "macOS, Intel", "3.14"  # ONNX Runtime has no build for it
OLDEST_MACOS = "14.0"
PLATFORMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "macOS, Intel": "x86_64-apple-darwin",
    "Raspberry Pi OS 12, 64-bit": "aarch64-manylinux_2_36",
    "Linux": "x86_64-manylinux_2_28",
}
# Vosk needs it, and it is published only as source. It is one file of Python, so it needs no compiler.
WITHOUT_WHEELS = "srt"


def uv(*arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    settings = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run(["uv", *arguments], input=given, capture_output=True, text=True, cwd=ROOT, env=settings)


def main() -> int:
    locked = uv("export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes")
    locked.check_returncode()
    wheels_only = "--only-binary", ":all:", "--no-binary", WITHOUT_WHEELS
    failed = False
    for (name, platform), python in product(PLATFORMS.items(), PYTHONS):
        if (name, python) == NOT_CLAIMED:
            continue
        for versions, source in (("newest", "pyproject.toml"), ("locked", "-")):
            target = "--python-platform", platform, "--python-version", python
            done = uv("pip", "compile", "--quiet", source, *target, *wheels_only, given=locked.stdout)
            print(f"{'FAULT' if done.returncode else 'ok':6}{name}, Python {python}, {versions} versions")
            print(done.stderr if done.returncode else "", end="")
            failed |= bool(done.returncode)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
