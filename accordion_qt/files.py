"""How to write a file without risking the old one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file is whole: the new one, or on `OSError` or a power cut, the old one."""
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced. A folder raises.
        path.write_bytes(data)
        return
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft to fill, which then takes the file's place and its permissions.

    It lies beside the file, since on Windows whatever is made in a temporary folder stays private.
    """
    path = Path(os.path.realpath(path))
    if path.exists():
        # Renaming would get round a file's being read-only.
        path.open("r+b").close()
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        draft.touch(exist_ok=False)
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    # So that the rename outlasts a power cut, where the system lets a folder be synced.
    with suppress(OSError):
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
