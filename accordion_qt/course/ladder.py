"""What it takes to climb the ladder. Its deals come from `method/deal_finder.py`."""

from accordion_qt.core.deals import LADDER_CARDS

LAST_STEP = max(LADDER_CARDS)
WINS_TO_CLEAR = 2
"""Unaided, and on different deals."""
