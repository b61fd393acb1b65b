"""What each desktop is told about the app."""

import gzip
import os
import plistlib
import re
import struct
import subprocess
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QImageReader

import deb
import icons
import installer
import platform_details
from accordion_qt import APP_ID, __version__
from accordion_qt.cli.main import OF_THE_HISTORY, SUBCOMMANDS, main
from accordion_qt.core.variants import VARIANTS
from project import ROOT, SetupError, languages
from tests.support.desktop import needs


@pytest.fixture(scope="module")
def icon_folder(qapp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("icons")
    icons.write_icons(folder)
    return folder


@pytest.fixture
def share(tmp_path, icon_folder, monkeypatch):
    monkeypatch.setenv("ACCORDION_HOMEPAGE", "https://example.org/games?a=1&b=2")
    monkeypatch.setenv("ACCORDION_SCREENSHOT", "https://example.org/table.png")
    deb.add_desktop_files(tmp_path, icon_folder)
    return tmp_path / "usr/share"


def passes(*command):
    answer = subprocess.run(command, capture_output=True, text=True)
    assert answer.returncode == 0, answer.stdout + answer.stderr
    return answer.stdout + answer.stderr


@needs("desktop-file-validate")
def test_the_menu_entry_is_valid(share):
    assert passes("desktop-file-validate", share / f"applications/{APP_ID}.desktop") == ""


@needs("appstreamcli")
def test_the_appstream_metadata_is_valid(share):
    passes("appstreamcli", "validate-tree", "--no-net", share.parent.parent)


def test_a_software_centre_is_given_a_developer_and_a_picture(share):
    metainfo = ElementTree.parse(share / f"metainfo/{APP_ID}.metainfo.xml")
    assert APP_ID.startswith(metainfo.find("developer").get("id") + ".")
    assert metainfo.findtext("screenshots/screenshot/image") == "https://example.org/table.png"


def test_the_deb_names_the_audio_libraries_that_it_loads():
    assert "libpulse0 | libasound2" in deb.control_file("amd64", 1, "libc6")


def test_the_installers_paths_suit_nsis_on_windows():
    assert not re.findall(r"\$\{\w+\}/.*", installer.SCRIPT.read_text("utf-8"))


def test_the_desktop_files_speak_every_language(share):
    entry = (share / f"applications/{APP_ID}.desktop").read_text("utf-8")
    assert "Name[de]=Akkordeon" in entry.splitlines()
    for key in ("Name", "GenericName", "Comment", "Keywords"):
        assert re.findall(rf"^{key}\[(\w+)\]=.", entry, re.MULTILINE) == languages()
    for file in (f"metainfo/{APP_ID}.metainfo.xml", f"mime/packages/{APP_ID}.xml"):
        tags = re.findall(r'xml:lang="(\w+)"', (share / file).read_text("utf-8"))
        assert sorted(set(tags)) == languages()


def test_with_no_publisher_no_address_is_made_up(tmp_path, icon_folder, monkeypatch):
    for name in ("ACCORDION_HOMEPAGE", "ACCORDION_SCREENSHOT", "DEBEMAIL"):
        monkeypatch.setenv(name, "")  # As the workflow passes on a variable that is not set.
    deb.add_desktop_files(tmp_path, icon_folder)
    metainfo = (tmp_path / f"usr/share/metainfo/{APP_ID}.metainfo.xml").read_text("utf-8")
    control = deb.control_file("amd64", 1, "libc6")
    assert not re.search("homepage|screenshot", (metainfo + control).lower())
    assert f"Maintainer: {platform_details.AUTHORS}\n" in control


@pytest.mark.parametrize(
    ("name", "address"),
    [("Card Club", "cards@example.org"), ("", "Card Club <cards@example.org>")],
)
def test_the_publisher_is_named_by_debians_variables(name, address, monkeypatch):
    monkeypatch.setenv("DEBFULLNAME", name)
    monkeypatch.setenv("DEBEMAIL", address)
    monkeypatch.setenv("ACCORDION_HOMEPAGE", "https://example.org/")
    control = deb.control_file("amd64", 1, "libc6")
    assert "Maintainer: Card Club <cards@example.org>\n" in control
    assert "Homepage: https://example.org/\n" in control


def test_a_maintainer_with_no_address_is_refused(monkeypatch):
    monkeypatch.setenv("DEBEMAIL", "Card Club")
    with pytest.raises(SetupError, match="DEBEMAIL is not an e-mail address"):
        deb.maintainer()


@needs("update-mime-database")
def test_game_files_get_their_type(share, monkeypatch):
    monkeypatch.setenv("XDG_DATA_DIRS", str(share), prepend=os.pathsep)
    passes("update-mime-database", share / "mime")
    assert "application/x-accordion:*.accordion" in (share / "mime/globs").read_text()
    entry = (share / f"applications/{APP_ID}.desktop").read_text()
    assert "MimeType=application/x-accordion;" in entry


def test_the_man_page_has_every_command_option_and_variant(share, capsys):
    page = gzip.decompress((share / "man/man6/accordion.6.gz").read_bytes()).decode()
    words = set(re.findall(r"[-\w]+", page.replace("\\-", "-")))
    names = SUBCOMMANDS + OF_THE_HISTORY
    for command in ([], *([name] for name in names)):
        with suppress(SystemExit):
            main([*command, "--help"])
    helps = capsys.readouterr().out
    assert helps.count("usage:") > len(names)
    assert {*names, *VARIANTS, *re.findall(r"--[a-z][-a-z]+", helps)} - words == set()


def test_the_windows_icon_holds_every_size(icon_folder):
    reader = QImageReader(str(icon_folder / "accordion.ico"))
    widths = [reader.jumpToImage(n) and reader.read().width() for n in range(reader.imageCount())]
    assert widths == [16, 24, 32, 48, 64, 128, 256]


def test_the_macos_icon_is_whole(icon_folder):
    data = (icon_folder / "accordion.icns").read_bytes()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    widths, at = [], 8
    while at < len(data):
        (length,) = struct.unpack_from(">I", data, at + 4)
        widths.append(QImage.fromData(data[at + 8 : at + length]).width())
        at += length
    assert widths == [32, 64, 128, 256, 512, 1024]


def test_macos_is_told_of_game_files():
    plist = plistlib.loads(plistlib.dumps(platform_details.macos_plist()))
    (opens,), (declared,) = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert opens["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert re.fullmatch(r"[-.A-Za-z]+", plist["CFBundleIdentifier"])


def test_packaging_never_spells_the_version_out():
    files = [ROOT / "pyproject.toml", *ROOT.glob("packaging/*.*"), *ROOT.glob("packaging/[lw]*/*")]
    files.remove(ROOT / "packaging/make_puzzles.py")  # Its seed names the release that froze them.
    assert [file.name for file in files if __version__ in file.read_text("utf-8")] == []
