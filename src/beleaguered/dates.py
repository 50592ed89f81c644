"""Calendar dates as text, `2027-01-31`, without `datetime`, which is slow to load in the page."""

from __future__ import annotations

from .errors import DealError, excerpt


def day_number(date: str) -> int:
    """Days since 1970-01-01."""
    digits = date[:4] + date[5:7] + date[8:]
    if len(date) == 10 and date[4] + date[7] == "--" and not digits.strip("0123456789"):
        year, month, day = int(date[:4], 10), int(date[5:7], 10), int(date[8:], 10)
        if 1 <= month <= 12 and 1 <= day <= 31:
            year, month = (year - 1, month + 9) if month <= 2 else (year, month - 3)  # from March
            leap_days = year // 4 - year // 100 + year // 400
            return 365 * year + leap_days + (153 * month + 2) // 5 + day - 719469
    raise DealError(f'"{excerpt(date)}" is not a date such as 2027-01-31')
