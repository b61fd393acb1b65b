"""Enter a deal: type or pick the line from a real table, and see its cards appear."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from accordion_qt.art import fonts
from accordion_qt.core.cards import CARDS_BY_NAME, PACK, Card, Rank, write_line
from accordion_qt.core.rules import Rules, possible_targets
from accordion_qt.core.variants import VARIANTS
from accordion_qt.formats.game_file import read_text
from accordion_qt.formats.input_faults import Problem, RemarkKind, Unreadable
from accordion_qt.formats.typed_cards import Token
from accordion_qt.formats.typed_line import Scan, scan
from accordion_qt.method.habits import method_fits
from accordion_qt.puzzles.collection import find_puzzle
from accordion_qt.ui.entry.line_box import LineBox
from accordion_qt.ui.entry.pack_picker import PackPicker
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.card_rows import CardRows, Mark, Slot
from accordion_qt.ui.widgets.dialog import Dialog, button, choice, fit, row_of, rules_choice, stack
from accordion_qt.ui.widgets.labels import heading, paragraph
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import SUIT_SYMBOLS, card_label, card_name, rank_plural
from accordion_qt.words.input import fault_words, remark_words

_PAUSE_MS = 1200
_MOST_SHOWN = 65


class DealEntry(Dialog):
    def __init__(self, rules: Rules, look: Look, parent: QWidget) -> None:
        super().__init__(parent, translate("Entry", "Enter a deal"))
        self._look = look
        self._scan = Scan()
        # A word is not called wrong while it is still being typed.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._after_pause)

        self.text = LineBox()
        self.rows = CardRows(look, translate("Entry", "The cards so far"))
        self.rows.setMinimumHeight(90)
        self.status = paragraph("")
        self.status.setFont(fonts.scaled(self.font(), 1, bold=True))
        self.status.setMinimumHeight(self.status.fontMetrics().lineSpacing() * 2)
        self.pack = PackPicker(look)
        self.rules = rules_choice(rules.name)
        self.target = choice(translate("Entry", "The card that must end on top"))

        ranks = [(rank_plural(rank), int(rank)) for rank in Rank]
        name = translate("Entry", "Sweepers")
        self.sweepers = choice(name, [(translate("Entry", "as the method chooses"), -1), *ranks])
        self._sweepers_label = QLabel(name)
        self.heading = title = heading(self.windowTitle())
        stack(self.column, row_of(title, self.rules, self.target, wide=title), self.text)
        self.column.addWidget(self.rows, 1)
        self.column.addWidget(self.pack, 1)
        stack(self.column, self.status, self._buttons())

        self.text.textChanged.connect(self._on_typed)
        self.text.cursorPositionChanged.connect(self._show_caret)
        # Queued, as even a drop that was refused ends by reporting a change of the text.
        self.text.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)
        self.rows.clicked.connect(self._take_back)
        self.pack.picked.connect(self._pick)
        self.pack.erased.connect(lambda: self._take_back(self._caret() - 1))
        self.rules.currentIndexChanged.connect(self._show)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self._start)
        self._show()
        fit(self, 660, 690)
        self.resize(min(self.width(), parent.width() - 16), self.height())
        self.text.setFocus()

    def take_up(self, text: str) -> None:
        self.text.insertPlainText(text)

    def _buttons(self) -> QHBoxLayout:
        cancel = button(translate("Entry", "Cancel"), self.reject)
        self.start = button(translate("Entry", "&Play this deal"), self._start, is_default=True)
        clear = button(translate("Entry", "C&lear"), lambda: self.text.write([], 0))
        return row_of(clear, self._sweepers_label, self.sweepers, None, cancel, self.start)

    def _chosen_rules(self) -> Rules:
        rules = VARIANTS[self.rules.currentData()]
        target = CARDS_BY_NAME.get(self.target.currentData())
        return rules.with_target(target) if rules.needs_target else rules

    def _on_typed(self) -> None:
        text = self.text.toPlainText()
        self._scan = scan(text)
        if self._scan.faults:
            try:  # a whole game file, or a table
                reading = read_text(text, find_puzzle=find_puzzle)
                found = scan(write_line(reading.game.cards)).entries
                self._scan = Scan(
                    tuple(each._replace(span=(0, 0)) for each in found), None, reading.remarks
                )
            except Unreadable as error:
                if not self._scan.entries or error.problem is Problem.SEVERAL_DEALS:
                    self._scan = Scan(failure=error)
        self._pause.start()
        self._show()

    def _caret(self) -> int:
        """The place in the line that the next card goes to."""
        return self.text.before_caret(self._scan.entries)

    def _words(self) -> list[str]:
        return [
            entry.text if entry.card is None else _typed(entry.card) for entry in self._scan.entries
        ]

    def _pick(self, number: int) -> None:
        card, cards = PACK[number], [entry.card for entry in self._scan.entries]
        if card in cards:
            self._take_back(len(cards) - 1 - cards[::-1].index(card))
        else:
            words, caret = self._words(), self._caret()
            self.text.write([*words[:caret], _typed(card), *words[caret:]], caret + 1)

    def _take_back(self, place: int) -> None:
        """The next card fills the gap. Past the end of the line, it goes to the end."""
        words = self._words()
        if 0 <= place < len(words):
            self.text.write(words[:place] + words[place + 1 :], place)
        elif place >= 0:
            self.text.moveCursor(QTextCursor.MoveOperation.End)

    def _refuse(self, words: str) -> None:
        self._pause.stop()
        self.say(words)

    def _after_pause(self) -> None:
        self._show()
        announce(self, self.status.text())

    def _start(self) -> None:
        try:
            reading = read_text(self.text.toPlainText(), self._chosen_rules(), find_puzzle)
        except Unreadable as error:
            self._pause.stop()
            self._show()
            self.say(fault_words(error))
            if wrong := next((entry for entry in self._scan.entries if entry.fault), None):
                self.text.select(wrong)
            self.text.setFocus()
        else:
            if self.sweepers.isVisible() and self.sweepers.currentData() >= 0:
                reading.tree.sweepers = Rank(self.sweepers.currentData())
            if reading.puzzle:
                self.leave_for(lambda go: go.solve_puzzle(str(reading.puzzle), reading.to_beat))
            else:
                self.leave_for(lambda go: go.services.dealer.open(reading.tree, reading.to_beat))

    def _show(self) -> None:
        found, size = self._scan, self._chosen_rules().deal_size
        unfinished = self._unfinished()
        wrong = [entry for entry in found.entries if entry.fault and entry not in unfinished]
        repeated = {entry.card for entry in wrong}
        slots = []
        for place, entry in enumerate(found.entries[:_MOST_SHOWN]):
            if entry.card is None:
                mark = Mark.NONE if entry in unfinished else Mark.WRONG
                slots.append(Slot(None, mark, entry.text[:12]))
            elif entry.card in repeated:
                slots.append(Slot(entry.card, Mark.REPEATED))
            else:
                slots.append(Slot(entry.card, Mark.FADED if place >= size else Mark.NONE))
        self.rows.lay_out(slots, size)
        self.rows.setAccessibleDescription(", ".join(map(card_name, found.cards)))
        faults = [fault for fault in (found.failure, *(each.fault for each in wrong)) if fault]
        self.status.setText(self._status_words(faults, size))
        self.text.underline(wrong[:_MOST_SHOWN], QColor(self._look.theme.bad))
        self.pack.show_taken(set(found.cards))
        self._offer_targets()
        for each in (self._sweepers_label, self.sweepers):
            each.setVisible(method_fits(self._chosen_rules()))
        self._show_caret()

    def _show_caret(self) -> None:
        self.rows.point_at(self._caret())

    def _unfinished(self) -> Sequence[Token]:
        """The words at the end that may yet become a card."""
        last, end = self._scan.entries[-2:], len(self.text.toPlainText().rstrip(" "))
        if not (self._pause.isActive() and last) or last[-1].card or last[-1].span[1] != end:
            return ()
        return last if last[-1].text.lower() == "o" and last[0].card is None else last[-1:]

    def _status_words(self, faults: list[Unreadable], size: int) -> str:
        count = len(self._scan.cards)
        if len(faults) > 1:
            more = translate("Entry", "%n more to mend after that.", None, len(faults) - 1)
            return sentences(fault_words(faults[0]), more)
        if faults:
            return fault_words(faults[0])
        if not count:
            return translate(
                "Entry",
                "Type or pick the cards in order: a whole deal, or the top cards as they lie now.",
            )
        if count > size:
            words = translate("Entry", "These rules use the first %n card(s).", None, size)
        elif count == size:
            words = translate("Entry", "All %n card(s), each once. Ready to play.", None, size)
        else:
            words = translate(
                "Entry",
                "{count} of %n card(s). A shorter line has hints too, and is not counted.",
                None,
                size,
            ).format(count=count)
        remarks = (each for each in self._scan.remarks if each.kind is not RemarkKind.CUT)
        return sentences(words, *map(remark_words, remarks))

    def _offer_targets(self) -> None:
        self.target.setVisible(self._chosen_rules().needs_target)
        chosen = self.target.currentData()
        self.target.clear()
        self.target.addItem(translate("Entry", "Pick a card for me"), "")
        for card in sorted(possible_targets(self._scan.cards)):
            self.target.addItem(card_label(card), str(card))
        self.target.setCurrentIndex(max(0, self.target.findData(chosen)))


def _typed(card: Card) -> str:
    """In no language, so that it raises no doubt beside the cards that were typed."""
    return str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit]
