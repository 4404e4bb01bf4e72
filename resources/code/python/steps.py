"""The steps that the design's templates use. Times are milliseconds since 1970."""

import hashlib
import operator
import re
import struct
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

ZONE = @ZONE@


LONG_MIN = -(2**63)


LONG_MAX = 2**63 - 1


_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


def checked(value: int) -> int:
    """Refuse None, a float or too large a number, each of which gives other bytes."""
    number = operator.index(value)
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"{number} does not fit in 64 bits")
    return number


def epoch_millis(time: datetime) -> int:
    if time.utcoffset() is None:
        raise ValueError(f"{time} has no time zone, so its key would be a guess")
    return (time - _EPOCH) // timedelta(milliseconds=1)


def local_time(time: int) -> datetime:
    return (_EPOCH + timedelta(milliseconds=time)).astimezone(ZONE)


def format_date(time: int, pattern: str) -> str:
    local = local_time(time)
    return pattern.format(
        yyyy=f"{local.year:04}",
        yy=f"{local.year % 100:02}",
        MM=f"{local.month:02}",
        dd=f"{local.day:02}",
        DDD=f"{local.timetuple().tm_yday:03}",
        HH=f"{local.hour:02}",
        mm=f"{local.minute:02}",
        ss=f"{local.second:02}",
        SSS=f"{time % 1000:03}",
    )


def floor_time(time: int, seconds: int) -> int:
    return time - time % (seconds * 1000)


def as_long(value: int) -> int:
    """Wrap as Java's long does."""
    return (value + 2**63) % 2**64 - 2**63


def _as_int(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


def remainder(value: int, divisor: int) -> int:
    """As in Java, negative for a negative value."""
    return -(-value % divisor) if value < 0 else value % divisor


def low_bytes(value: int, count: int) -> bytes:
    return value.to_bytes(8, "big", signed=True)[-count:]


def parse_long(value: str) -> int:
    """As Java's Long.parseLong, which takes less than int() does."""
    if not re.fullmatch(r"[+-]?\d+", value) or as_long(int(value)) != int(value):
        raise ValueError(f"Not a 64-bit number: {value!r}")
    return int(value)


def read_number(value: bytes, *, signed: bool) -> int:
    if not 1 <= len(value) <= 8:
        raise ValueError(f"Not 1 to 8 bytes: {value!r}")
    return as_long(int.from_bytes(value, "big", signed=signed))


def upper_ascii(value: str) -> str:
    return value.encode().upper().decode()


def lower_ascii(value: str) -> str:
    return value.encode().lower().decode()


def reverse_domain(name: str) -> str:
    return ".".join(reversed(name.split(".")))


def unhex(value: str) -> bytes:
    if not re.fullmatch("[0-9a-fA-F-]*", value):
        raise ValueError(f"Not hex digits: {value!r}")
    return bytes.fromhex(value.replace("-", ""))


def flip_sign(value: bytes) -> bytes:
    if not value:
        raise ValueError("An empty value has no sign")
    return bytes([value[0] ^ 0x80]) + value[1:]


def flip_bits(value: bytes) -> bytes:
    return bytes(byte ^ 0xFF for byte in value)


def ordered_number(value: int) -> bytes:
    """As HBase's OrderedBytes.encodeInt64, ascending."""
    return b"\x2c" + (value + 2**63).to_bytes(8, "big")


def ordered_text(value: str) -> bytes:
    """As HBase's OrderedBytes.encodeString, ascending."""
    if "\0" in value:
        raise ValueError("Ordered text cannot hold U+0000")
    return b"\x34" + value.encode() + b"\0"


def digest(algorithm: str, value: bytes) -> bytes:
    name = algorithm.replace("-", "").lower()
    return hashlib.new(name, value, usedforsecurity=False).digest()


def text_hash_code(value: str) -> int:
    """Java's String.hashCode, which counts in UTF-16."""
    code = 0
    for (unit,) in struct.iter_unpack(">H", value.encode("utf-16-be")):
        code = _as_int(31 * code + unit)
    return code


def bytes_hash_code(value: bytes) -> int:
    """HBase's Bytes.hashCode."""
    code = 1
    for (byte,) in struct.iter_unpack("b", value):
        code = _as_int(31 * code + byte)
    return code


def murmur3(value: bytes, seed: int) -> int:
    """MurmurHash3, x86 32-bit, signed."""
    mask = 0xFFFFFFFF
    code = seed & mask
    for at in range(0, len(value), 4):
        block = int.from_bytes(value[at : at + 4], "little") * 0xCC9E2D51 & mask
        code ^= (block << 15 | block >> 17) * 0x1B873593 & mask
        if at + 4 <= len(value):
            code = ((code << 13 | code >> 19) * 5 + 0xE6546B64) & mask
    code ^= len(value)
    code = (code ^ code >> 16) * 0x85EBCA6B & mask
    code = (code ^ code >> 13) * 0xC2B2AE35 & mask
    return _as_int(code ^ code >> 16)
