"""The tables of known answers in tests/data."""

from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


def rows(name):
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
