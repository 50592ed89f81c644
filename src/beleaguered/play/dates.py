"""Calendar dates as text, `2027-01-31`, without `datetime`, which is slow to load in the page."""

from __future__ import annotations

from ..errors import DealError, excerpt


def day_number(date: str) -> int:
    """Days since 1970-01-01."""
    digits = date[:4] + date[5:7] + date[8:]
    if len(date) == 10 and date[4] + date[7] == "--" and not digits.strip("0123456789"):
        year, month, day = int(date[:4], 10), int(date[5:7], 10), int(date[8:], 10)
        if 1 <= month <= 12 and 1 <= day <= _days_in(year, month):
            year, month = (year - 1, month + 9) if month <= 2 else (year, month - 3)  # from March
            leap_days = year // 4 - year // 100 + year // 400
            return 365 * year + leap_days + (153 * month + 2) // 5 + day - 719469
    shown = excerpt(date)
    raise DealError(f'"{shown}" is not a date such as 2027-01-31', "bad-date", text=shown)


def day_before(date: str) -> str:
    year, month, day = int(date[:4], 10), int(date[5:7], 10), int(date[8:], 10) - 1
    if not day:
        year, month = (year - 1, 12) if month == 1 else (year, month - 1)
        day = _days_in(year, month)
    return f"{year:04d}-{month:02d}-{day:02d}"


def day_named(deal: str, today: str) -> str | None:
    """The date that `daily` or `daily:2027-01-31` means. None for any other name of a deal."""
    word, colon, date = deal.strip().partition(":")
    if word.lower() != "daily":
        return None
    date = date if colon else today
    day_number(date)
    return date


def _days_in(year: int, month: int) -> int:
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 or year % 400 == 0) else 28
    return 30 if month in (4, 6, 9, 11) else 31
