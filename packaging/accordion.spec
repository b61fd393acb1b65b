"""PyInstaller's recipe for Linux, Windows and macOS. `dev.py bundle` runs it."""
# PyInstaller supplies Analysis, BUNDLE, COLLECT, EXE, PYZ and SPECPATH.
# ruff: noqa: F821

import sys

sys.path.insert(0, SPECPATH)

import contents
import platform_details
from project import ICONS, ROOT

analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    excludes=contents.UNUSED_MODULES,
)
code = PYZ(analysis.pure)


def program(name, **options):
    scripts = contents.start_up_scripts(analysis.scripts)
    return EXE(code, scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    details = {"icon": str(ICONS / "accordion.ico"), "version": platform_details.windows_version()}
    # A program with no console cannot print, so the subcommands get one of their own.
    programs = [
        program("accordion", console=False, **details),
        program("accordion-cli", console=True, **details),
    ]
else:
    programs = [program("accordion", console=sys.platform != "darwin")]

folder = COLLECT(
    *programs,
    contents.prune(analysis.binaries),
    contents.prune(analysis.datas),
    name="accordion",
    upx=False,
)

if sys.platform == "darwin":
    plist = platform_details.macos_plist()
    BUNDLE(
        folder,
        name="Accordion.app",
        icon=str(ICONS / "accordion.icns"),
        bundle_identifier=plist["CFBundleIdentifier"],
        version=plist["CFBundleVersion"],
        info_plist=plist,
    )
