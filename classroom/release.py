"""Which release of Nutty this is."""

import tomllib
from importlib import metadata
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


def is_checkout() -> bool:
    return (CHECKOUT / "manage.py").is_file() and (CHECKOUT / "pyproject.toml").is_file()


def version() -> str:
    if is_checkout():
        return str(tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"])
    return metadata.version("nutty")
