"""Choose the rules, and a shuffled deal or one by number."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QFormLayout, QLabel, QLineEdit, QWidget

from accordion_qt.core.cards import PACK
from accordion_qt.core.deals import LAST_DEAL, read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules, possible_targets
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.answers import Grade
from accordion_qt.method.habits import method_fits
from accordion_qt.play.dealer import Dealer
from accordion_qt.play.options import Options
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.dialog import Dialog, choice, rules_choice, stack
from accordion_qt.ui.widgets.labels import heading, muted, paragraph
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, card_name
from accordion_qt.words.grades import grade_meaning, grade_name
from accordion_qt.words.rules import rules_summary


class NewDealDialog(Dialog):
    def __init__(self, dealer: Dealer, options: Options, parent: QWidget) -> None:
        super().__init__(parent, translate("NewDeal", "New deal"))
        self._options, self._dealer = options, dealer
        self._usual = ""
        self._make_fields()
        self._summary, self._meaning, self.problem = muted(""), muted(""), paragraph("")
        for note, lines in ((self._summary, 3), (self._meaning, 2)):
            note.setAlignment(Qt.AlignmentFlag.AlignTop)
            note.setMinimumHeight(self.fontMetrics().lineSpacing() * lines)

        self._form = form = QFormLayout(verticalSpacing=10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(translate("NewDeal", "&Rules"), self.rules)
        form.addRow(QLabel(), self._summary)
        form.addRow(translate("NewDeal", "Card on &top"), self.target)
        form.addRow(translate("NewDeal", "Deal &number"), self.number)
        form.addRow(translate("NewDeal", "D&ifficulty"), self.grade)
        for unnamed in (self._meaning, self.only_won, self.no_undo):
            form.addRow(QLabel(), unnamed)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        deal = buttons.addButton(translate("NewDeal", "&Deal"), buttons.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._deal)
        buttons.rejected.connect(self.reject)
        stack(self.column, heading(self.windowTitle()), form, self.problem, buttons)
        self.column.setSizeConstraint(form.SizeConstraint.SetFixedSize)
        deal.setDefault(True)

        self.rules.currentIndexChanged.connect(self._follow)
        self.grade.currentIndexChanged.connect(self._follow)
        self.number.textChanged.connect(self._follow)
        self._follow()
        self.number.setFocus()

    def _make_fields(self) -> None:
        self.rules = rules_choice(self._dealer.rules_in_play.name)
        self.rules.setMinimumWidth(self.fontMetrics().averageCharWidth() * 50)
        names = [translate("NewDeal", "Pick one for me"), *map(card_name, PACK)]
        self.target = choice("", ((name, None) for name in names))
        grades = ((grade_name(grade), grade.value) for grade in Grade)
        self.grade = choice("", [(translate("NewDeal", "Any"), ""), *grades])
        self.number = QLineEdit(placeholderText=translate("NewDeal", "Leave empty to shuffle"))
        self.only_won = QCheckBox(translate("NewDeal", "Only a deal that the solver has &won"))
        self.only_won.setChecked(not self._options.any_deal)
        self.no_undo = QCheckBox(translate("NewDeal", "No &Undo: one try only"))
        self.no_undo.setChecked(self._options.no_undo)

    def _chosen_rules(self) -> Rules:
        rules, place = VARIANTS.get(self.rules.currentData(), CLASSIC), self.target.currentIndex()
        return rules.with_target(PACK[place - 1]) if rules.needs_target and place else rules

    def _follow(self) -> None:
        rules = self._chosen_rules().with_target(None)
        is_shuffled = not self.number.text().strip()
        if self.grade.currentData() == self._usual:  # The player has not touched it.
            usual = self._dealer.usual_grade(rules)
            self._usual = usual.value if usual else ""
            with QSignalBlocker(self.grade):
                self.grade.setCurrentIndex(self.grade.findData(self._usual))
        grade = self.grade.currentData()
        has_meaning = grade and is_shuffled and method_fits(rules)
        self._meaning.setText(grade_meaning(Grade(grade)) if has_meaning else "")
        self.grade.setAccessibleDescription(self._meaning.text())
        self._summary.setText(rules_summary(rules))
        self.rules.setAccessibleDescription(rules_summary(rules))
        self._form.setRowVisible(self.target, rules.needs_target)
        self._form.setRowVisible(self.only_won, rules.often_lost)
        self.grade.setEnabled(is_shuffled)
        self.only_won.setEnabled(is_shuffled and not grade)
        self.problem.hide()

    def _deal(self) -> None:
        rules, options, text = self._chosen_rules(), self._options, self.number.text().strip()
        game = Game.numbered(number, rules) if (number := read_deal_number(text)) else None
        if text and game is None:
            words = translate("NewDeal", "A deal number is a whole number from 1 to {last}.")
            self._refuse(words.format(last=LAST_DEAL), self.number)
        elif game and rules.target and rules.target not in possible_targets(game.cards):
            words = translate(
                "NewDeal", "{card} is one of this deal’s first two cards, which cannot end on top."
            )
            self._refuse(words.format(card=card_label(rules.target)), self.target)
        else:
            if self.grade.currentData() != self._usual:
                options.grade = self.grade.currentData()
            options.no_undo = self.no_undo.isChecked()
            options.any_deal = not self.only_won.isChecked()
            self.accept()
            if game:
                self._dealer.start(game, options.no_undo)
            else:
                self._dealer.shuffle(rules)

    def _refuse(self, words: str, field: QWidget) -> None:
        self.problem.setText(words)
        self.problem.show()
        field.setFocus()
        announce(self, words)
