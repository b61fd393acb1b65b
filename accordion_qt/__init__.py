"""Accordion Solitaire. The command line and the game file are public; these modules are not."""

__version__ = "2.0.0"

APP_ID = "org.accordion_qt.Accordion"
