"""Counts, shares, times and dates, written the same way wherever they are shown."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, QDateTime, QLocale

from accordion_qt.words import translate
from accordion_qt.words.catalogue import language_in_use


def count_words(count: float) -> str:
    return _formats().toString(float(count), "f", 0)


def mean_words(mean: float) -> str:
    return _formats().toString(float(mean), "f", 1)


def share_words(share: float) -> str:
    """A few wins in many games are not 0%, nor a few losses 100%."""
    percent = share * 100
    number = mean_words(percent) if 0 < percent < 1 or 99 < percent < 100 else count_words(percent)
    return translate("Records", "{number}%").format(number=number)


def duration_words(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def day_words(unix_ms: int) -> str:
    return _names().toString(QDateTime.fromMSecsSinceEpoch(unix_ms).date(), _date_form())


def date_words(day: date, form: str = "") -> str:
    """`form` is in Qt's format."""
    return _names().toString(QDate(day.year, day.month, day.day), form or _date_form())


def month_words(day: date) -> str:
    # Beside a year in figures, Chinese writes 12月 and not 十二月.
    is_short = _names().language() is QLocale.Language.Chinese
    form = QLocale.FormatType.ShortFormat if is_short else QLocale.FormatType.LongFormat
    month = _names().standaloneMonthName(day.month, form)
    return translate("Records", "{month} {year}").format(month=month, year=day.year)


def week_start(day: date) -> date:
    """Monday, Sunday or Saturday, as is the custom here."""
    return day - timedelta((day.isoweekday() - _formats().firstDayOfWeek().value) % 7)


def time_words(unix_ms: int) -> str:
    moment = QDateTime.fromMSecsSinceEpoch(unix_ms).time()
    return _formats().toString(moment, QLocale.FormatType.ShortFormat)


def _date_form() -> str:
    return translate("Records", "d MMM yyyy", "a date, in Qt's format")


def _names() -> QLocale:
    """Those of months and days follow the game's language."""
    language, region = QLocale(language_in_use()), QLocale().territory()
    if region is QLocale.Country.AnyTerritory and language.language() is QLocale.Language.English:
        region = QLocale.Country.UnitedKingdom
    return QLocale(language.language(), language.script(), region)


def _formats() -> QLocale:
    """The region's. With none set, Qt would write no thousands separator and show seconds."""
    return QLocale() if QLocale().name() != "C" else _names()
