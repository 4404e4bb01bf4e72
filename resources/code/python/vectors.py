"""Results as text, to compare with those that were simulated."""

import zlib


def show_column(column: dict[bytes, bytes]) -> str:
    ((name, value),) = column.items()
    return f"{name.hex()}={value.hex()}"


def show_ranges(ranges: list[KeyRange]) -> str:
    """The count, the first range, and a checksum of all."""
    lines = [f"{r.table} {r.start.hex()}..{r.stop.hex()}" for r in ranges]
    checksum = zlib.crc32("".join(lines).encode())
    return f"{len(lines)} from {lines[0]} #{checksum}"
