"""Harm to a file, and faults that the system itself raises, even for root."""

import ctypes
import os
import sys
from contextlib import contextmanager

import pytest

_CAPABILITY_VERSION = 0x20080522
_CAP_DAC_OVERRIDE = 1 << 1


def _spatter(file, pick):
    data = bytearray(file.read_bytes())
    for _ in range(pick.choice((1, 3, 30))):
        data[pick.randrange(len(data))] ^= pick.randrange(1, 256)
    file.write_bytes(data)


HARM = {
    "removed": lambda file, _: file.unlink(),
    "emptied": lambda file, _: file.write_bytes(b""),
    "halved": lambda file, _: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "beheaded": lambda file, _: file.write_bytes(bytes(100) + file.read_bytes()[100:]),
    "noise": lambda file, pick: file.write_bytes(pick.randbytes(file.stat().st_size)),
    "spattered": _spatter,
}


@contextmanager
def read_only(*paths):
    if sys.platform == "win32":
        pytest.skip("needs POSIX permissions")
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with _bound_by_permissions():
            yield
    finally:
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def no_room(size=0):
    """No file can be written beyond so many bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def _bound_by_permissions():
    """Root gives up, for a while, its right to write anywhere."""
    if os.geteuid() != 0:
        yield
        return
    if sys.platform != "linux":
        pytest.skip("root can write anywhere")
    libc = ctypes.CDLL(None)
    header, usual = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, usual) == 0
    bound = (ctypes.c_uint32 * 6)(usual[0] & ~_CAP_DAC_OVERRIDE, *usual[1:])
    assert libc.capset(header, bound) == 0
    try:
        yield
    finally:
        assert libc.capset(header, usual) == 0
