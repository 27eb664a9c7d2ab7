"""Pictures as the images that people would send."""

import io

from PIL import Image, ImageOps


def enlarged(picture, factor, ink="black", paper="white", margin=0):
    marks = "".join(picture)
    mask = Image.frombytes(
        "L", (len(picture[0]), len(picture)), bytes(255 * (m == "#") for m in marks)
    )
    size = round(mask.width * factor), round(mask.height * factor)
    mask = ImageOps.expand(mask.resize(size, Image.Resampling.NEAREST), margin)
    image = Image.new("RGBA", mask.size, paper)
    image.paste(ink, mask=mask)
    return image


def saved(image, form="PNG"):
    buffer = io.BytesIO()
    (image.convert("RGB") if form == "JPEG" else image).save(buffer, form)
    return buffer.getvalue()
