"""Reads the subsystem and the icon of a Windows program, as Explorer does."""

import struct

WINDOWED = 2  # the subsystem for which Windows opens no console


def is_windowed(program: bytes) -> bool:
    (header,) = struct.unpack_from("<I", program, 0x3C)
    return struct.unpack_from("<H", program, header + 92) == (WINDOWED,)


def has_icon(program: bytes, icon: bytes) -> bool:
    """A program holds each picture of an .ico file unchanged."""
    (count,) = struct.unpack_from("<H", icon, 4)
    places = [struct.unpack_from("<II", icon, 14 + 16 * index) for index in range(count)]
    return bool(places) and all(icon[start : start + size] in program for size, start in places)
