"""About: the version, the rules' version, and the licence of everything that is bundled."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QComboBox, QFormLayout, QGridLayout, QLabel, QWidget

from accordion_qt import __version__
from accordion_qt.art.app_icon import app_icon
from accordion_qt.core.variants import CLASSIC
from accordion_qt.licences import COMPONENTS
from accordion_qt.ui.widgets.dialog import Dialog, fit, stack
from accordion_qt.ui.widgets.labels import heading, paragraph, reading_box
from accordion_qt.words import translate


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, translate("About", "About Accordion"))
        narrow = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        self.components = QComboBox(sizeAdjustPolicy=narrow)
        self.components.addItems([f"{each.name} ({each.licence})" for each in COMPONENTS])
        self.terms = reading_box(translate("About", "Text of the licence"))
        self.components.currentIndexChanged.connect(self._show_terms)
        self._show_terms(0)
        chooser = QFormLayout()
        chooser.addRow(translate("About", "&Licences:"), self.components)
        stack(self.column, self._banner(), chooser, self.terms, self.closing(), growing=self.terms)
        fit(self, 736, 530)

    def _banner(self) -> QGridLayout:
        title = translate("About", "Accordion {version}").format(version=__version__)
        versions = translate("About", "Classic rules {rules} · Qt {qt} · Python {python}").format(
            rules=CLASSIC.version, qt=qVersion(), python=platform.python_version()
        )
        self.setAccessibleDescription(f"{title}. {versions}")
        banner = QGridLayout()
        banner.setHorizontalSpacing(16)
        banner.addWidget(QLabel(pixmap=app_icon().pixmap(88)), 0, 0, 3, 1)
        banner.addWidget(heading(title), 0, 1)
        banner.addWidget(paragraph(translate("About", "Fold fifty-two cards into one pile.")), 1, 1)
        banner.addWidget(paragraph(versions), 2, 1)
        banner.setColumnStretch(1, 1)
        return banner

    def _show_terms(self, index: int) -> None:
        self.terms.setPlainText(COMPONENTS[index].terms())
