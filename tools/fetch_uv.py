"""Installs uv into a folder of its own for `run`, with nothing but the standard library."""

import subprocess
import sys


def succeeds(*command: str) -> bool:
    try:
        return subprocess.call(command) == 0
    except OSError:
        return False


def main(folder: str) -> int:
    print("Fetching uv, which sets up the rest.")
    quiet_install = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"
    python = f"{folder}/{'Scripts' if sys.platform == 'win32' else 'bin'}/python"
    # Debian and its relatives ship Python without one or both of venv and pip.
    if succeeds(sys.executable, "-m", "venv", folder) and succeeds(python, *quiet_install):
        return 0
    if succeeds(sys.executable, *quiet_install, "--upgrade", "--target", folder):
        return 0
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
