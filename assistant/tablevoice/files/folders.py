"""Where our data, the user's files and the models are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]


def shipped() -> Path:
    """The folder that holds stories/, intents/ and audio/, in a wheel or a checkout."""
    in_wheel = _PACKAGE / "data"
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent.parent


def home() -> Path:
    chosen = os.environ.get("TABLEVOICE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("tablevoice", appauthor=False)


def models() -> Path:
    chosen = os.environ.get("TABLEVOICE_MODELS")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("tablevoice", appauthor=False)
