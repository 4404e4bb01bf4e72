"""How a query's values become ranges of row keys."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple


class KeyRange(NamedTuple):
    """The rows from start up to, but not including, stop. An empty stop is the end.

    With HappyBase: connection.table(r.table).scan(r.start, r.stop)
    """

    table: str
    start: bytes
    stop: bytes


class Bounds(NamedTuple):
    """What may follow a prefix. An empty end is open."""

    start: bytes = b""
    stop: bytes = b""


def any_suffix() -> Bounds:
    return Bounds()


def no_suffix() -> Bounds:
    return Bounds(stop=b"\0")


def numbered(first: int, last: int, part: Callable[[int], bytes]) -> list[bytes]:
    return [part(number) for number in range(first, last + 1)]


def combine(*parts: list[bytes]) -> list[bytes]:
    """Each way to take one value of every part."""
    return [b"".join(values) for values in itertools.product(*parts)]


def key_ranges(table: str, prefixes: list[bytes], bounds: Bounds) -> list[KeyRange]:
    """Sorted and apart: where one prefix starts another, rows would come twice."""
    apart: list[KeyRange] = []
    for prefix in sorted(prefixes, key=lambda prefix: prefix + bounds.start):
        start = prefix + bounds.start
        stop = prefix + bounds.stop if bounds.stop else _after_prefix(prefix)
        if apart and (not apart[-1].stop or start < apart[-1].stop):
            apart[-1] = apart[-1]._replace(stop=_later_stop(apart[-1].stop, stop))
        else:
            apart.append(KeyRange(table, start, stop))
    return apart


def _after_prefix(prefix: bytes) -> bytes:
    """The first key after all that start with the prefix, or empty if none."""
    kept = prefix.rstrip(b"\xff")
    return kept and kept[:-1] + bytes([kept[-1] + 1])


def _later_stop(a: bytes, b: bytes) -> bytes:
    return max(a, b) if a and b else b""


def _stop_after(value: bytes, follows: bytes | None) -> bytes:
    return value + b"\0" if follows is None else _after_prefix(value + follows)


class Interval(NamedTuple):
    """Numbers or times from first to last, both included. None is an open end."""

    first: int | None
    last: int | None


def numbers_between(start: int | None, end: int | None) -> Interval:
    if start is not None and end is not None and start >= end:
        raise ValueError("The range is empty")
    return Interval(
        None if start is None else checked(start),
        None if end is None else checked(end) - 1,
    )


def times_between(start: datetime | None, end: datetime | None) -> Interval:
    return numbers_between(
        None if start is None else epoch_millis(start),
        None if end is None else epoch_millis(end),
    )


def over_repeated_hour(times: Interval) -> Interval:
    """Wider where the clocks are set back, since a local time then comes twice."""
    first, last = times
    return Interval(
        None if first is None else first - 2 * _set_back_near(first),
        None if last is None else last + 2 * _set_back_near(last),
    )


def _set_back_near(time: int) -> int:
    before, after = (
        local_time(time + days * 86_400_000).utcoffset() or timedelta()
        for days in (-1, 1)
    )
    return max((before - after) // timedelta(milliseconds=1), 0)


def number_bounds(
    values: Interval,
    part: Callable[[int], bytes],
    low: int,
    high: int,
    direction: int,
    follows: bytes | None,
) -> Bounds:
    """The part sorts from low to high, so a range beyond those is not bounded."""
    if any(end is not None and not low <= end <= high for end in values):
        return Bounds()
    lowest, highest = values[::direction]
    try:
        start = b"" if lowest is None else part(lowest)
        if highest is None:
            return Bounds(start)
        inside, outside = part(highest), part(as_long(highest + direction))
    except (ValueError, OverflowError):
        return Bounds()
    is_next = len(outside) == len(inside) and outside > inside
    return Bounds(start, outside if is_next else _stop_after(inside, follows))


def optional_text(value: str | None) -> bytes | None:
    return None if value is None else value.encode()


def _check_order(start: bytes | None, end: bytes | None) -> None:
    if end is not None and (start or b"") >= end:
        raise ValueError("The range is empty")


def plain_bounds(start: bytes | None, end: bytes | None) -> Bounds:
    """For a value that stands in the key as it is."""
    _check_order(start, end)
    return Bounds(start or b"", end or b"")


def string_bounds(
    start: bytes | None,
    end: bytes | None,
    part: Callable[[bytes], bytes],
    pattern: str,
    direction: int,
    follows: bytes | None,
) -> Bounds:
    """The part sorts for values that match the pattern; other ends give no bounds."""
    _check_order(start, end)
    ends = (start, end)
    if any(e is not None and not re.fullmatch(pattern.encode(), e) for e in ends):
        return Bounds()
    lowest, highest = ends[::direction]
    try:
        return Bounds(
            b"" if lowest is None else part(lowest),
            b"" if highest is None else _stop_after(part(highest), follows),
        )
    except ValueError:
        return Bounds()


def with_shorter_values(
    bounds: Bounds, shortest: int, longest: int, follows: bytes | None
) -> Bounds:
    """Let each value that starts the stop row end too: Ann# sorts after Ann Lee."""
    stop = bounds.stop
    for length in range(shortest, min(longest + 1, len(bounds.stop))):
        if bounds.stop[:length] >= bounds.start:
            stop = _later_stop(stop, _stop_after(bounds.stop[:length], follows))
    return Bounds(bounds.start, stop)


class Period(NamedTuple):
    """The times that one table holds, both included."""

    first: int
    last: int


def periods_of(
    length: Literal["day", "month", "year"], times: Interval
) -> list[Period]:
    """The periods that the times touch."""
    if times.first is None or times.last is None:
        raise ValueError("Both times are needed to choose the tables")
    day = _first_day(local_time(times.first).date(), length)
    longest = timedelta(days={"day": 1, "month": 31, "year": 366}[length])
    periods: list[Period] = []
    while _midnight(day) <= times.last:
        if len(periods) == @PERIODS@:
            raise ValueError("The times touch over @PERIODS@ tables")
        following = _first_day(day + longest, length)
        periods.append(Period(_midnight(day), _midnight(following) - 1))
        day = following
    return periods


def _first_day(day: date, length: str) -> date:
    month = 1 if length == "year" else day.month
    return day if length == "day" else date(day.year, month, 1)


def _midnight(day: date) -> int:
    return epoch_millis(datetime(day.year, day.month, day.day, tzinfo=ZONE))


def newest_first(periods: list[Period]) -> list[Period]:
    return periods[::-1]


def within_period(times: Interval, period: Period) -> Interval:
    """A period's table holds no time outside it, so an end beyond is left open."""
    first, last = times
    return Interval(
        None if first is None or first <= period.first else first,
        None if last is None or last >= period.last else last,
    )


def start_of(period: Period) -> datetime:
    return local_time(period.first)


def in_each(
    periods: list[Period], ranges: Callable[[Period], list[KeyRange]]
) -> list[KeyRange]:
    return [found for period in periods for found in ranges(period)]
