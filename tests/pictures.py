"""Pictures of our own pages, spoilt from a seed as cameras and copiers spoil them."""

import cv2
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from support import ROOT

SANS = ROOT / "plugins/puzzlectl_pdf/fonts/NotoSans-Regular.ttf"


def rendered(path, page=0, scale=2.4):
    document = pypdfium2.PdfDocument(path)
    picture = np.array(document[page].render(scale).to_pil().convert("L"))
    document.close()
    return picture


def drawn(rows, words, font=SANS, ruled=False, side="right", pitch=44):
    """A worksheet in another style, with a title, clip art and the list close to the grid."""
    width, height = pitch * len(rows[0]), pitch * len(rows)
    picture = Image.new("L", (width + 560, height + 420), 255)
    pen, letters = ImageDraw.Draw(picture), ImageFont.truetype(font, 28)
    left, top = 260, 150
    pen.text((left, 70), "Puzzle of the week", 0, ImageFont.truetype(font, 48))
    pen.ellipse((left + width + 10, 30, left + width + 110, 130), 90, 0, 4)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            box = left + x * pitch, top + y * pitch, left + (x + 1) * pitch, top + (y + 1) * pitch
            if cell != " ":
                pen.text((box[0] + pitch / 2, box[1] + pitch / 2), cell, 0, letters, "mm")
                pen.rectangle(box, None, 0, 2 * ruled)
    for n, word in enumerate(words):
        places = {
            "right": (left + width + 14, top + (n + 0.5) * pitch),
            "left": (20, top + (n + 0.5) * pitch),
            "below": (left + n % 2 * 280, top + height + (n // 2 + 0.7) * pitch),
        }
        pen.text(places[side], word, 0, letters, "lm")
    return np.array(picture)


def tilted(picture, rng):
    height, width = picture.shape
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    turn = np.exp(1j * rng.uniform(-0.3, 0.3))
    moved = (corners @ (1, 1j) - complex(width, height) / 2) * turn * 0.75
    moved += complex(width, height) / 2 + rng.uniform(-0.05, 0.05, (4, 2)) @ (width, 1j * width)
    matrix = cv2.getPerspectiveTransform(corners, np.float32(np.c_[moved.real, moved.imag]))
    return cv2.warpPerspective(picture, matrix, (width, height), borderValue=110)


def curved(picture, rng):
    """A page that bends toward the binding, with a crease across it."""
    y, x = np.indices(picture.shape, np.float32)
    width = picture.shape[1]
    bend = rng.uniform(0.03, 0.05) * width * np.exp(-3 * x / width)
    crease = 0.04 * abs(y - rng.uniform(0.3, 0.5) * len(y))
    places = np.float32(x + bend + crease), np.float32(y + bend)
    return cv2.remap(picture, *places, cv2.INTER_LINEAR, borderValue=255)


def shadowed(picture, rng):
    y, x = np.indices(picture.shape)
    edge = (x + rng.uniform(-1, 1) * y) / picture.shape[1] - rng.uniform(0.3, 0.6)
    return np.uint8(picture * (0.35 + 0.6 / (1 + np.exp(-60 * edge))))


def speckled(picture, rng):
    specks = rng.random(picture.shape)
    return np.uint8(np.where(specks < 0.05, 0, np.where(specks > 0.96, 255, picture)))


def faint(picture, rng):
    return np.uint8(np.clip(180 + picture / 6 + rng.normal(0, 3, picture.shape), 0, 255))


def blurred(picture, rng):
    return cv2.GaussianBlur(picture, (0, 0), rng.uniform(1.5, 2))


def on_a_screen(picture, rng):
    y, x = np.indices(picture.shape)
    moire = np.sin(x * 1.9 + y * 0.2) + np.sin((x + y) * rng.uniform(0.05, 0.1))
    return np.uint8(30 + picture * (0.7 + 0.08 * moire))


def light_on_dark(picture, rng):
    return np.uint8(240 - picture * 0.8)


def turned(picture, rng):
    return np.ascontiguousarray(np.rot90(picture, rng.integers(1, 4)))


SPOILERS = [tilted, curved, shadowed, speckled, faint, blurred, on_a_screen, light_on_dark, turned]
