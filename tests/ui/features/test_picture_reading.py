import os
import random
import re
import struct
import zlib

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QColorSpace, QImage

from eatgrow.ui.features.shop import picture_text
from eatgrow.ui.features.shop.picture_framing import Framing, Photo
from eatgrow.ui.features.shop.picture_reading import MOST_BYTES, BadPicture, make_copy
from tools.photos import PRIVATE, SIDES, UPRIGHT, encoded, phone_photo, quarters

Format = QImage.Format


@pytest.fixture
def copy_of(qapp, tmp_path):
    def copy_of(data, name="photo"):
        (tmp_path / name).write_bytes(data)
        return make_copy(tmp_path / name)

    return copy_of


def filled(color, layout=Format.Format_RGB32, size=(24, 16)):
    image = QImage(*size, Format.Format_ARGB32)
    image.fill(QColor(color))
    return image.convertToFormat(layout)


def noise(kind):
    pixels = random.Random(1).randbytes(3 * 96 * 96)
    return encoded(QImage(pixels, 96, 96, Format.Format_RGB888).copy(), kind)


def png_claiming(width, height):
    data = encoded(filled("red"))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_claiming(width, height):
    data = encoded(filled("red"), "JPEG")
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]


def with_thumbnail(jpeg):
    thumbnail = b"Exif\0\0" + encoded(filled("red"), "JPEG")
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(thumbnail) + 2) + thumbnail + jpeg[2:]


def with_a_hole(data):
    return data[: len(data) // 2] + data[len(data) * 3 // 4 :]


@pytest.mark.parametrize("orientation", SIDES)
def test_a_photo_is_kept_upright_and_without_its_metadata(copy_of, orientation):
    copy = copy_of(original := phone_photo(orientation))
    kept = QImage.fromData(copy.data)
    assert quarters(kept) == UPRIGHT and kept.width() == (160 if orientation < 5 else 120)
    assert original.count(PRIVATE) == 2 and PRIVATE not in copy.data and b"Exif" not in copy.data


def test_a_large_photo_is_made_smaller_and_is_upright_too(copy_of):
    image = copy_of(phone_photo(6, 2400, 1800)).image
    assert quarters(image) == UPRIGHT and (image.width(), image.height()) == (1500, 2000)


@pytest.mark.parametrize(
    ("color", "layout", "kind"),
    [
        ("#80336699", Format.Format_ARGB32, "PNG"),
        ("#80336699", Format.Format_RGBA64, "PNG"),
        ("#336699", Format.Format_Indexed8, "PNG"),
        ("#777777", Format.Format_Grayscale16, "PNG"),
        ("#000000", Format.Format_Mono, "PNG"),
        ("#777777", Format.Format_Grayscale8, "JPEG"),
        ("#336699", Format.Format_CMYK8888, "JPEG"),
    ],
)
def test_each_layout_of_pixels_keeps_its_colour(copy_of, color, layout, kind):
    copy = copy_of(encoded(filled(color, layout), kind, progressive=True))
    kept = QImage.fromData(copy.data).pixelColor(5, 5)
    assert kept.getRgb() == pytest.approx(QColor(color).getRgb(), abs=4)


def test_a_wide_gamut_is_converted(copy_of):
    image = filled("#cc5533")
    image.setColorSpace(QColorSpace.NamedColorSpace.SRgb)
    wide = image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    assert wide.pixelColor(0, 0).red() < 0xCC - 8
    kept = copy_of(encoded(wide)).image.pixelColor(5, 5)
    assert kept.getRgb() == pytest.approx(QColor("#cc5533").getRgb(), abs=3)


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (40_000, 2), (2, 9_000), (601, 515)])
def test_a_picture_of_any_shape_fills_the_circle_however_it_is_framed(copy_of, size):
    photo = Photo(copy_of(encoded(filled("red", size=size))).image)
    for zoom, push in ((0, 0), (0, 1e6), (1, -1e6), (7, 0.3)):
        disc = photo.disc(photo.moved(Framing(zoom=zoom), QPointF(push, push)), 64)
        edges = [disc.pixelColor(*at).name() for at in ((2, 32), (61, 32), (32, 2), (32, 61))]
        assert edges == ["#ff0000"] * 4 and disc.pixelColor(2, 2).alpha() == 0


@pytest.mark.parametrize("name", ["a.PNG", "a.txt", "é 猫 %41 #1 @2x.jpg", "-x", "\udcff.jpg"])
def test_the_name_of_the_file_does_not_matter(copy_of, name):
    try:
        copy = copy_of(phone_photo(), name)
    except OSError:
        assert name == "\udcff.jpg"
        pytest.skip("This file system takes only UTF-8.")
    assert quarters(copy.image) == UPRIGHT


def test_a_video_after_the_photo_is_no_damage(copy_of):
    assert quarters(copy_of(phone_photo() + b"\0\0\0\x18ftypmp42" * 99).image) == UPRIGHT


BAD_FILES = {
    "empty": (lambda: b"", "is empty"),
    "text": (lambda: b"hello", "not a PNG or JPEG"),
    "webp": (lambda: b"RIFF\n\0\0\0WEBPVP8 ", "WebP format"),
    "heic": (lambda: b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC format"),
    "short png": (lambda: noise("PNG")[:-400], "cut short"),
    "short jpeg": (lambda: noise("JPEG")[:-400], "cut short"),
    "short with a thumbnail": (lambda: with_thumbnail(noise("JPEG"))[:-400], "cut short"),
    "only a start": (lambda: b"\xff\xd8\xff", "cut short"),
    "holed png": (lambda: with_a_hole(noise("PNG")), "damaged"),
    "holed jpeg": (lambda: with_a_hole(noise("JPEG")), "damaged"),
    "no pixels": (lambda: png_claiming(0, 0), "damaged"),
    "huge png": (lambda: png_claiming(30_000, 30_000), "30,000 by 30,000 .* 60 million"),
    "huge jpeg": (lambda: jpeg_claiming(60_000, 50_000), "60,000 by 50,000 .* 120 million"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(copy_of, name):
    make, words = BAD_FILES[name]
    with pytest.raises(BadPicture) as caught:
        copy_of(make())
    assert re.search(words, picture_text.refusal(caught.value))


def test_a_folder_a_missing_file_and_one_of_too_many_bytes_are_refused(qapp, tmp_path):
    (large := tmp_path / "large.jpg").write_bytes(phone_photo())
    os.truncate(large, MOST_BYTES + 1)
    for path, words in ((tmp_path, "folder"), (tmp_path / "gone", "found"), (large, "100 MB")):
        with pytest.raises(BadPicture) as caught:
            make_copy(path)
        assert words in picture_text.refusal(caught.value)
