"""Piles on their way to where they already are. It owns no state of the game."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QRectF, QVariantAnimation

from accordion_qt.core.cards import Card
from accordion_qt.core.position import Pile, Position
from accordion_qt.play.options import Options
from accordion_qt.ui.board.flow import Flow

GLIDE_MS = 200
_DEAL_MS = 340
_REWRAP_MS = 520
"""Slow enough for the eye to follow a pile to its new row."""
_COVERED, _RESTING, _FLYING = range(3)


class Sprite(NamedTuple):
    pile: Pile
    rect: QRectF
    opacity: float = 1.0


class _Path(NamedTuple):
    layer: int
    pile: Pile
    start: QRectF
    end: QRectF
    wrap: float = 0
    """Not 0 for a pile that changes rows: it slides this far off one, and onto the other."""


class Glide(QVariantAnimation):
    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self._options = options
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._paths: list[_Path] = []
        self._resting: list[Sprite] = []
        self._flow: Flow | None = None

    @property
    def is_running(self) -> bool:
        return self.state() is QAbstractAnimation.State.Running

    def jump(self, position: Position, flow: Flow) -> None:
        self.stop()
        self._flow = flow
        self._resting = [Sprite(pile, flow.rect(at)) for at, pile in enumerate(position.piles)]

    def open_out(self, position: Position, flow: Flow) -> None:
        """A new deal: each row draws out from its left end, like a bellows."""
        self.jump(position, flow)
        self._paths = [
            _Path(_RESTING, pile, rect.translated(flow.left - rect.x(), 0), rect)
            for pile, rect, _ in self._resting
        ]
        self._run(_DEAL_MS)

    def go(self, position: Position, flow: Flow, stock: QRectF, in_hand: Sprite | None) -> None:
        """Set off from wherever each pile is drawn just now, the one in hand included."""
        shown = {sprite.pile[-1]: sprite for sprite in self.sprites() if sprite.opacity >= 0.5}
        if in_hand:
            shown[in_hand.pile[-1]] = in_hand
        piles = {sprite.pile[-1]: sprite.pile for sprite in self._resting}
        was_at = {card: shown[top].rect for top, pile in piles.items() for card in pile}
        before = self._flow or flow
        same_grid = flow.rows == before.rows and (flow.rows == 1 or flow.step_x == before.step_x)
        self.jump(position, flow)

        self._paths = []
        now_at: dict[Card, QRectF] = {}
        for pile, end, _ in self._resting:
            now_at.update(dict.fromkeys(pile, end))
            top = pile[-1]
            start = shown[top].rect if top in shown else was_at.get(top, stock)
            has_moved = piles[top] != pile if top in piles else top not in was_at
            if has_moved or (in_hand and in_hand.pile[-1] == top):
                self._paths.append(_Path(_FLYING, pile, start, end))
            else:
                self._paths.append(
                    _Path(_RESTING, pile, start, end, _wrap(start, end, flow) * same_grid)
                )
        self._paths += [
            _Path(_COVERED, pile, shown[top].rect, now_at.get(top, stock))
            for top, pile in piles.items()
            if top not in position.tops
        ]
        self._paths.sort(key=lambda path: path.layer)
        self._run(GLIDE_MS if same_grid else _REWRAP_MS)

    def sprites(self) -> list[Sprite]:
        """From the lowest to the uppermost."""
        if not self.is_running:
            return self._resting
        done: float = self.currentValue()
        sprites = []
        for _, pile, start, end, wrap in self._paths:
            if wrap:
                sprites.append(Sprite(pile, start.translated(wrap * done, 0), 1 - done))
                sprites.append(Sprite(pile, end.translated(wrap * (done - 1), 0), done))
            else:
                sprites.append(Sprite(pile, _between(start, end, done)))
        return sprites

    def _run(self, usual_ms: int) -> None:
        if duration := self._options.duration(usual_ms):
            self.setDuration(duration)
            self.start()
        else:
            self.finished.emit()


def _wrap(start: QRectF, end: QRectF, flow: Flow) -> float:
    """Flying back across the whole table would pull the eye away from the move."""
    across, down = end.x() - start.x(), end.y() - start.y()
    if abs(across) < (flow.columns - 1) * flow.step_x / 2 or across * down >= 0:
        return 0
    return flow.step_x if down > 0 else -flow.step_x


def _between(start: QRectF, end: QRectF, done: float) -> QRectF:
    if start == end:
        return end
    rest = 1 - done
    return QRectF(
        start.x() * rest + end.x() * done,
        start.y() * rest + end.y() * done,
        start.width() * rest + end.width() * done,
        start.height() * rest + end.height() * done,
    )
