import io
import struct
import subprocess
import sys
import zlib
from random import Random

import pytest
from PIL import Image
from PIL.ExifTags import Base

from core.errors import InputError
from core.text import MAX_PICTURE_BYTES
from core.vision.decoding import open_picture
from tests.support.drawn_grids import saved

KINDS = ["PNG", "JPEG", "WEBP", "AVIF"]
GRADIENT = Image.linear_gradient("L").convert("RGB")


def refusal(data):
    with pytest.raises(InputError) as caught:
        open_picture(data)
    return caught.value.kind, caught.value.arguments


def claiming(width, height):
    """A small PNG whose header gives another size, so that decoding it would fail."""
    data = saved(GRADIENT)
    header = data[12:16] + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_too_many_bytes_are_refused():
    data = saved(GRADIENT).ljust(MAX_PICTURE_BYTES)
    assert open_picture(data).size == GRADIENT.size
    assert refusal(data + b" ") == ("picture-too-large", {"limit": 20})


@pytest.mark.parametrize("size", [(10_000, 5_201), (10_000, 10_000), (60_000, 60_000)])
def test_too_many_pixels_are_refused_before_decoding(size):
    assert refusal(claiming(*size)) == ("picture-too-many-pixels", {"limit": 52})


@pytest.mark.parametrize("size", [(1, 49_000_000), (49_000_000, 1)])
def test_a_thread_of_a_picture_is_refused_before_decoding(size):
    assert refusal(claiming(*size)) == ("picture-too-long", {"limit": 65_535})


@pytest.mark.parametrize("size", [(8192, 6144), (8160, 6144), (8256, 6192)])
def test_what_cameras_call_fifty_megapixels_is_read(size):
    assert open_picture(saved(Image.new("L", size), "JPEG")).width == size[0] // 4


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_damaged_exif_never_spoils_good_pixels(kind):
    exif, rng = Image.Exif(), Random(0)
    exif[Base.Orientation], exif[Base.Make] = 6, "Camera"
    for _ in range(100):
        damaged = bytearray(exif.tobytes()[: rng.randrange(7, 60)])
        damaged[rng.randrange(6, len(damaged))] = rng.randrange(256)
        data = saved(GRADIENT.resize((16, 16)), kind, exif=bytes(damaged))
        assert open_picture(data).size == (16, 16)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("kept", [0.05, 0.6])
def test_a_file_that_is_cut_short_is_damaged(kind, kept):
    data = saved(GRADIENT, kind)
    assert refusal(data[: round(len(data) * kept)]) == ("picture-damaged", {})


def test_other_formats_are_named_as_such():
    heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
    for data in saved(GRADIENT, "GIF"), saved(GRADIENT, "BMP"), heic, b"":
        assert refusal(data) == ("picture-format", {})


@pytest.mark.parametrize("kind", KINDS)
def test_exif_rotation_is_applied(kind):
    exif = Image.Exif()
    exif[Base.Orientation] = 6
    on_its_side = GRADIENT.resize((40, 80)).transpose(Image.Transpose.ROTATE_90)
    upright = open_picture(saved(on_its_side, kind, exif=exif)).convert("L")
    assert upright.size == (40, 80)
    assert upright.getpixel((20, 2)) < 30 < 220 < upright.getpixel((20, 77))


@pytest.mark.parametrize(
    ("image", "kind", "pixel"),
    [
        (Image.new("RGBA", (9, 9), (1, 2, 3, 4)), "PNG", (1, 2, 3, 4)),
        (Image.new("LA", (9, 9), (7, 0)), "PNG", (7, 7, 7, 0)),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", (128, 128, 128)),
        (Image.new("1", (9, 9), 1), "PNG", (255, 255, 255)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
    ],
)
def test_every_mode_keeps_its_colour_and_transparency(image, kind, pixel):
    assert open_picture(saved(image, kind)).getpixel((4, 4)) == pixel


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_large_picture_is_shrunk_whole(kind):
    small = open_picture(saved(Image.linear_gradient("L").resize((3001, 3001)), kind))
    assert small.size == (1501, 1501)
    assert small.getpixel((1500, 1500)) == pytest.approx((255, 255, 255), abs=2)


def test_decoding_needs_no_extra():
    script = "import sys, core.vision.decoding; print({'numpy', 'cv2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(("subsampling", "limit"), [("4:4:4", 34), ("4:2:0", 52)])
def test_a_progressive_jpeg_may_take_no_more_memory_than_a_png(subsampling, limit):
    file = io.BytesIO()
    Image.new("RGB", (9, 9)).save(file, "JPEG", progressive=True, subsampling=subsampling)
    claims_more = file.getvalue().replace(b"\0\x09\0\x09\x03", (7300).to_bytes(2) * 2 + b"\x03")
    with pytest.raises(InputError, match="picture-too-many-pixels") as refused:
        open_picture(claims_more)
    assert refused.value.arguments == {"limit": limit}
