import shutil

import pytest

from accordion_qt.solver.kernel_choice import is_compiled


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.delenv("ACCORDION_KERNEL", raising=False)
    if not is_compiled():
        assert not shutil.which("cc"), "build the kernel: python packaging/kernel_hook.py"
        pytest.skip("there is no C compiler")


@pytest.fixture
def plain(monkeypatch):
    monkeypatch.setenv("ACCORDION_KERNEL", "plain")


@pytest.fixture(params=["compiled", "plain"])
def kernel(request):
    request.getfixturevalue(request.param)
