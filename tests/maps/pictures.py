"""Pictures that a master might bring, and some that nobody should."""

import struct
import zlib
from io import BytesIO

from PIL import Image, ImageDraw

SCRIPT = b"<script>alert(document.domain)</script>"
LAND = (120, 170, 90)


def drawn(kind="PNG", size=(1200, 900), **options):
    picture = Image.new("RGB", size, (90, 140, 190))
    pen = ImageDraw.Draw(picture)
    coast = [(8, 30), (22, 22), (48, 28), (70, 20), (92, 32), (94, 70), (78, 92), (45, 86), (14, 92), (5, 60)]
    pen.polygon([(x * size[0] / 100, y * size[1] / 100) for x, y in coast], LAND, (40, 40, 20), 5)
    pen.line([(size[0] * 0.4, size[1] * 0.27), (size[0] * 0.33, size[1] * 0.88)], (90, 140, 190), 12)
    picture.save(saved := BytesIO(), kind, **options)
    return saved.getvalue()


def bomb(side):
    """A whole, valid PNG of so many black pixels square."""

    def chunk(kind, content):
        return (
            struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    pixels = zlib.compress(bytes((1 + (side + 7) // 8) * side))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def svg():
    return b'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900">' + SCRIPT + b"</svg>"


def polyglot():
    """A good JPEG that is also a web page."""
    return drawn("JPEG", comment=SCRIPT) + SCRIPT
