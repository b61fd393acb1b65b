"""Pack the bundled app as a .deb, with the dependencies that its binaries really have."""

import gzip
import hashlib
import os
import shutil
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import format_datetime, parseaddr
from html import escape
from pathlib import Path
from string import Template

import desktop_words
import linguist
from accordion_qt import APP_ID, __version__
from accordion_qt.licences import COMPONENTS
from contents import CARRIED_LIBRARIES
from icons import SIZES
from platform_details import AUTHORS, home_page
from project import BUILD, DIST, ICONS, ROOT, SetupError, languages, run

TEMPLATES = ROOT / "packaging" / "linux"
# Qt goes on without a plugin that cannot load, so what these need is only recommended.
_OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")


def build_deb(app: Path) -> Path:
    work = BUILD / "deb"
    shutil.rmtree(work, ignore_errors=True)
    # dpkg-shlibdeps knows a package's own libraries by this layout.
    tree = work / "debian" / "accordion"
    _add_app(app, tree)
    add_desktop_files(tree, ICONS)
    _add_documents(tree)
    (tree / "DEBIAN").mkdir()

    architecture = _output(["dpkg", "--print-architecture"])
    sums = "".join(
        f"{hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()}  "
        f"{file.relative_to(tree)}\n"
        for file in _files(tree)
    )
    control = control_file(architecture, unpacked_size(tree), _dependencies(work, tree))
    _write(tree / "DEBIAN/control", control)
    _write(tree / "DEBIAN/md5sums", sums)
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            runs = path.is_dir() or path == tree / "usr/lib/accordion/accordion"
            path.chmod(0o755 if runs else 0o644)

    for older in DIST.glob("accordion_*.deb"):
        older.unlink()
    package = DIST / f"accordion_{__version__}_{architecture}.deb"
    run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package], "dpkg-deb failed")
    return package


def control_file(architecture: str, size: int, depends: str) -> str:
    return _fill("control", architecture=architecture, size=str(size // 1024), depends=depends)


def add_desktop_files(tree: Path, icons: Path) -> None:
    """Debian's triggers refresh the menus and the caches, so the package needs no scripts."""
    share = tree / "usr/share"
    _write(share / f"applications/{APP_ID}.desktop", _in_every_language("accordion.desktop"))
    _write(share / f"metainfo/{APP_ID}.metainfo.xml", _in_every_language("metainfo.xml"))
    _write(share / f"mime/packages/{APP_ID}.xml", _in_every_language("mime.xml"))
    _write(share / "man/man6/accordion.6.gz", _fill("accordion.6"))
    for size in SIZES:
        folder = share / f"icons/hicolor/{size}x{size}/apps"
        folder.mkdir(parents=True)
        shutil.copy(icons / f"{size}.png", folder / f"{APP_ID}.png")


def unpacked_size(folder: Path) -> int:
    return sum(file.stat().st_size for file in _files(folder))


def _add_app(app: Path, tree: Path) -> None:
    def left_to_debian(_: str, names: list[str]) -> list[str]:
        return [name for name in names if CARRIED_LIBRARIES.match(name) or name == "LICENSE"]

    shutil.copytree(app, tree / "usr/lib/accordion", symlinks=True, ignore=left_to_debian)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/accordion").symlink_to("../lib/accordion/accordion")


def _add_documents(tree: Path) -> None:
    parts = "".join(f"  {part.name}: {part.licence}\n" for part in COMPONENTS[1:])
    documents = tree / "usr/share/doc/accordion"
    _write(documents / "copyright", _fill("copyright", licence=COMPONENTS[0].terms(), parts=parts))
    _write(tree / "usr/share/lintian/overrides/accordion", _fill("lintian-overrides"))
    if maintainer():  # An entry must be signed with an address.
        _write(documents / "changelog.gz", _fill("changelog"))


def _dependencies(work: Path, tree: Path) -> str:
    _write(work / "debian/control", "Source: accordion\n\nPackage: accordion\nArchitecture: any\n")
    binaries = [
        str(file) for file in _files(tree) if _is_elf(file) and file.name not in _OPTIONAL_PLUGINS
    ]
    private = f"-l{tree}/usr/lib/accordion/_internal"
    answer = _output(["dpkg-shlibdeps", "-O", "--warnings=0", private, *binaries], work)
    return answer.removeprefix("shlibs:Depends=")


def maintainer() -> str | None:
    """From the two variables that Debian's own tools read."""
    name, address = parseaddr(os.environ.get("DEBEMAIL", ""))
    if not os.environ.get("DEBEMAIL"):
        return None
    if "@" not in address:
        raise SetupError(f"DEBEMAIL is not an e-mail address: {os.environ['DEBEMAIL']!r}")
    return f"{os.environ.get('DEBFULLNAME') or name or AUTHORS} <{address}>"


def _fill(template: str, **fields: str) -> str:
    """A line that needs one of the publisher's addresses is left out when there is none."""
    moment = os.environ.get("SOURCE_DATE_EPOCH")
    now = datetime.fromtimestamp(int(moment), UTC) if moment else datetime.now(UTC)
    lines = (TEMPLATES / template).read_text("utf-8").splitlines(keepends=True)
    addresses = {"homepage": home_page(), "screenshot": os.environ.get("ACCORDION_SCREENSHOT")}
    for name, address in addresses.items():
        if address:
            fields[name] = escape(address) if template.endswith(".xml") else address
        else:
            lines = [line for line in lines if f"${name}" not in line]
    return Template("".join(lines)).substitute(
        fields,
        app_id=APP_ID,
        developer=APP_ID.rpartition(".")[0],
        version=__version__,
        authors=AUTHORS,
        maintainer=maintainer() or AUTHORS,
        date=now.date().isoformat(),
        long_date=format_datetime(now),
    )


def _in_every_language(template: str) -> str:
    files = {code: linguist.TRANSLATIONS / f"accordion_{code}.ts" for code in languages()}
    words = {code: linguist.finished(file, desktop_words.CONTEXT) for code, file in files.items()}
    return desktop_words.translated(_fill(template), words)


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    file.write_bytes(gzip.compress(data, mtime=0) if file.suffix == ".gz" else data)


def _files(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _output(command: list[str], folder: Path = ROOT) -> str:
    answer = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if answer.returncode:
        raise SetupError(f"{command[0]} failed: {answer.stderr.strip()}")
    return answer.stdout.strip()
