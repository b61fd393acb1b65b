"""Gather every word that the app shows into Qt Linguist's catalogues, and compile them.

`dev.py translations` runs this in the environment.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import PySide6
from PySide6.QtCore import QLocale

from accordion_qt.guide.texts import data_texts
from project import ROOT, SetupError, say

TRANSLATIONS = ROOT / "resources" / "translations"
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def update(catalogue: Path) -> None:
    """Bring a `.ts` file up to date, keeping what is translated. It need not exist."""
    with tempfile.TemporaryDirectory() as scratch:
        # lupdate reads only source code, so the lessons and the rulebook are shown to it as such.
        data = Path(scratch, "data.py")
        calls = (
            f"translate({_quoted(context)}, {_quoted(text)})" for context, text in data_texts()
        )
        data.write_text("\n".join(calls) + "\n", encoding="utf-8")
        options = ["-silent", "-extensions", "py", "-locations", "none", "-no-obsolete"]
        if not catalogue.exists():
            # Left to itself lupdate guesses the language, and from the folders' names too.
            options += ["-target-language", catalogue.stem.partition("_")[2]]
        _linguist_tool("lupdate", *options, ROOT / "accordion_qt", data, "-ts", catalogue)


def release(catalogue: Path) -> Path:
    """Compile a `.ts` file into the `.qm` file beside it."""
    _check_fields(catalogue)
    _linguist_tool("lrelease", "-silent", "-nounfinished", catalogue)
    return catalogue.with_suffix(".qm")


def catalogue_for(language: str, folder: Path) -> Path:
    code = language.replace("-", "_")
    locale = QLocale(code)
    if locale.language() == QLocale.Language.C or code not in (
        locale.name(),
        QLocale.languageToCode(locale.language()),
    ):
        raise SetupError(f"{language!r} is not a language code, such as de or pt_BR")
    return folder / f"accordion_{code}.ts"


def _check_fields(catalogue: Path) -> None:
    """Linguist knows nothing of `{fields}`, and a misspelt one would fail in the player's hands."""
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        for form in (*message.iter("translation"), *message.iter("numerusform")):
            if strange := set(_BRACES.findall(form.text or "")) - set(_BRACES.findall(source)):
                raise SetupError(f"{catalogue.name}: {min(strange)} is not a field of {source!r}")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _linguist_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(PySide6.__file__).with_name(name)
    answer = subprocess.run([tool, *arguments], capture_output=True, text=True)
    if answer.returncode:
        raise SetupError(f"{name} failed: {answer.stderr.strip()}")


def main(languages: list[str], folder: Path = TRANSLATIONS) -> None:
    catalogues = {catalogue_for(language, folder) for language in languages}
    catalogues.update(folder.glob("accordion_*.ts"))
    if not catalogues:
        raise SetupError("there is no translation yet: name a language to start one, such as de")
    folder.mkdir(exist_ok=True)
    for catalogue in sorted(catalogues):
        update(catalogue)
        release(catalogue)
        left = catalogue.read_text(encoding="utf-8").count('type="unfinished"')
        say(f"{catalogue}: {left} left to translate")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SetupError as error:
        say(str(error))
        sys.exit(1)
