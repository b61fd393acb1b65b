"""A made-up language that is longer than English and has none of its letters.

Whatever is still in plain letters on screen was missed. To see it for yourself:

    PYTHONPATH=packaging .venv/bin/python tests/language/pseudo.py /tmp [LANGUAGE]
"""

import re
import string
import sys
from pathlib import Path
from xml.etree import ElementTree

import linguist

_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçďéƒğĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ"
)
# Fields, counts, markup and file patterns, which a translator keeps.
_KEPT = re.compile(r"(\{[^}]*\}|%L?n|<[^>]+>|&\w+;|\]\([^)]*\)|\*\.\w+)")


def pseudo(text):
    """Doubling each vowel makes English about a third longer, as German or Russian does."""
    if re.fullmatch(r"d+ M+( y+)?", text):
        return text  # The pattern of a date.
    if len(text) < 3:
        return text.translate(_ACCENTED)
    parts = _KEPT.split(text.replace("(s)", "s"))
    parts[::2] = [re.sub("(?i)([aeiouy])", r"\1\1", part) for part in parts[::2]]
    parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def write_catalogue(folder, language="ru", translated=pseudo):
    """Return the `.qm` file. The language lends its plurals, its dates and Qt's own words."""
    catalogue = linguist.catalogue_for(language, folder)
    linguist.update(catalogue)
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        for form in list(translation) or [translation]:
            source = message.findtext("source")
            form.text = language if source == "en" else translated(source)
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)
    return linguist.release(catalogue)


if __name__ == "__main__":
    print(f"ACCORDION_LANGUAGE={write_catalogue(Path(sys.argv[1]), *sys.argv[2:])}")
