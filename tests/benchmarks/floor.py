"""The six drawing scenes in plain pygame, as fast as we can make them.

Whatever is constant is worked out beforehand: tiles, turned frames, masks, arcs, labels and
digits. Each frame then draws every tile, sprite, shape and pixel from the scene's data, and is
copied once to `lcd`. `midp` only supplies the arcs and the lettering, before the clock starts.

In `rgb` it converts the list in every frame, while `midp` notices that the list has not changed.
"""

import struct
from itertools import chain, product

import pygame

from midp.lcdui import Font, Image
from midp.raster.shapes.straight import survives_float

W, H = 176, 220
BLEND = pygame.BLEND_ALPHA_SDL2
BACKGROUND = 0x1106
PACK = struct.Struct(f"{W * 20}i").pack


def new_565(width, height):
    return pygame.Surface((width, height), 0, 16, (0xF800, 0x07E0, 0x001F, 0))


def narrow(rgb):
    return rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F


def cut_out(width, height, colour, draw):
    """What `draw` does to a Graphics, in one colour on a colour key."""
    key = colour ^ 0xFFFFFF
    image = Image.createImage(width, height)
    g = image.getGraphics()
    g.setColor(key)
    g.fillRect(0, 0, width, height)
    g.setColor(colour)
    draw(g)
    surface = new_565(width, height)
    surface.blit(image._midp.surface)
    surface.set_colorkey(narrow(key), pygame.RLEACCEL)
    return surface


def lettering(text):
    font = Font.getDefaultFont()
    width = font.stringWidth(text)
    picture = cut_out(width + 2, font.getHeight(), 0xFFFFFF, lambda g: g.drawString(text, 0, 0, 0))
    return picture, width


def make_tiles():
    strip = new_565(128, 16)
    for i in range(128 * 16):
        rgb = (i % 128 // 16 + 1) * 0x1B2F13 + ((i ^ i // 128) & 15) * 0x030303
        strip.set_at((i % 128, i // 128), narrow(rgb))
    return [strip.subsurface(x, 0, 16, 16).copy() for x in range(0, 128, 16)]


def make_discs():
    strip = pygame.Surface((64, 16), pygame.SRCALPHA, 32)
    for i in range(64 * 16):
        d = (i % 16 - 7) ** 2 + (i // 64 - 6) ** 2 + i % 64 // 16 * 5
        alpha = 128 if d < 18 else 255 if d < 42 else 0
        strip.set_at((i % 64, i // 64), (0xF0, i % 16 << 4, i // 64 << 4, alpha))
    return [strip.subsurface(x, 0, 16, 16).copy() for x in range(0, 64, 16)]


def turned(picture, transform):
    swap = transform > 3
    flipped = pygame.transform.flip(picture, transform & 2, bool(transform & 1) != swap)
    return pygame.transform.rotate(flipped, -90) if swap else flipped


def make_shape(i):
    """Its kind, ink and size. One that pygame cannot draw to the pixel is a picture, of kind 3."""
    w, h, colour = 8 + i % 32, 8 + i * 7 % 32, i * 0x0B1D35 & 0xFFFFFF
    edges = (w, h // 2), (w // 3 - w, h - h // 2), (w // 3, h)
    if i % 6 < 3 or (i % 6 == 5 and all(survives_float(*edge) for edge in edges)):
        return i % 6, narrow(colour), w, h
    draw = {
        3: lambda g: g.drawArc(0, 0, w, h, i, 270),
        4: lambda g: g.fillArc(0, 0, w, h, i, 270),
        5: lambda g: g.fillTriangle(0, 0, w, h // 2, w // 3, h),
    }[i % 6]
    return 3, cut_out(w + 1, h + 1, colour, draw), w, h


class Floor:
    def __init__(self):
        # Between aligned rows SDL copies past the cache, which is twenty times as slow.
        self.back, self.lcd = new_565(W, H), new_565(W + 2, H).subsurface(0, 0, W, H)
        self.blank = new_565(W, H)  # Copying it is faster than a fill.
        self.blank.fill(BACKGROUND)
        self.check = self.age = 0
        tiles = make_tiles()
        self.cycle = tiles * 21
        self.map = [[tiles[(x * 3 + y * 5) % 8] for y in range(64)] for x in range(64)]
        discs = make_discs()
        self.disc, self.mask = discs[0], pygame.mask.from_surface(discs[0], 254)
        self.actors = [
            [(turned(disc, i % 8), i * 37, i * 53) for i in reversed(range(20))] for disc in discs
        ]
        self.balls = [(i * 37, 1 + i % 3, i * 53, 1 + i % 5) for i in range(200)]
        self.figures = [(i * 37, i * 53, *make_shape(i)) for i in range(300)]
        self.grid = [(i % 11 * 16, i // 11 * 16) for i in range(154)]
        self.digits = {digit: lettering(digit) for digit in "0123456789"}
        self.score, self.fox = lettering("Score "), lettering("Quick brown fox ")
        self.pixels = [
            -0x1000000 | i % W << 16 | (i // W & 255) << 8 | i & 255 for i in range(W * (H + 64))
        ]

    def play(self, scene, frames):
        draw, flush, back = getattr(self, scene), self.lcd.blit, self.back
        for f in frames:
            draw(f)
            flush(back)

    def tiles(self, f):
        x, y = f * 3 % (1024 - W), f * 2 % (1024 - H)
        lefts, tops = range(-(x & 15), W, 16), range(-(y & 15), H, 16)
        rows = slice(y >> 4, (y >> 4) + len(tops))
        cells = chain.from_iterable([column[rows] for column in self.map[x >> 4 : (x >> 4) + 12]])
        self.back.fblits(zip(cells, product(lefts, tops), strict=False), BLEND)
        self.age += 1
        batch = [(p, ((u + f) % 160, (v + f) % 204)) for p, u, v in self.actors[self.age & 3]]
        self.write(batch, self.score, f, 2)
        self.back.fblits(batch, BLEND)

    def sprites(self, f):
        disc, mask = self.disc, self.mask
        batch = [(disc, ((u + f * du) % 160, (v + f * dv) % 204)) for u, du, v, dv in self.balls]
        for _, (x, y) in batch:
            if 64 < x < 96 and 86 < y < 118 and mask.overlap(mask, (x - 80, y - 102)):
                self.check += 1
        batch.append((disc, (80, 102)))
        self.back.blit(self.blank)
        self.back.fblits(batch, BLEND)

    def shapes(self, f):
        back, draw = self.back, pygame.draw
        fill, blit, rect = back.fill, back.blit, draw.rect
        line, lines, polygon = draw.line, draw.lines, draw.polygon
        blit(self.blank)
        for u, v, kind, ink, w, h in self.figures:
            x, y = (u + f) % 160, (v + f + f) % 204
            if kind == 0:
                line(back, ink, (x + w, y + h), (x, y))
            elif kind == 1 and x + w < W and y + h < H:
                rect(back, ink, (x, y, w + 1, h + 1), 1)
            elif kind == 1:  # `rect` fills one that the edge has made thin.
                lines(back, ink, True, ((x, y), (x + w, y), (x + w, y + h), (x, y + h)))
            elif kind == 2 and w <= 32:
                fill(ink, (x, y, w, h))
            elif kind == 2:  # A wider fill goes past the cache too.
                right, bottom = x + w - 1, y + h - 1
                polygon(back, ink, ((x, y), (right, y), (right, bottom), (x, bottom)))
            elif kind == 5:
                polygon(back, ink, ((x, y), (x + w, y + h // 2), (x + w // 3, y + h)))
            else:
                blit(ink, (x, y))

    def clipblit(self, f):
        first = f % 8
        self.back.fblits(list(zip(self.cycle[first:], self.grid, strict=False)))

    def text(self, f):
        batch = []
        for i in range(14):
            self.write(batch, self.fox, f * 14 + i, i * 15)
        self.back.blit(self.blank)
        self.back.fblits(batch)

    def write(self, batch, label, number, y):
        batch.append((label[0], (2, y)))
        x = 2 + label[1]
        for digit in str(number):
            picture, width = self.digits[digit]
            batch.append((picture, (x, y)))
            x += width

    def rgb(self, f):
        start = f % 64 * W
        bands = range(start, start + W * H, W * 20)
        data = b"".join([PACK(*self.pixels[at : at + W * 20]) for at in bands])
        picture = pygame.image.frombuffer(data, (W, H), "BGRA")
        picture.set_alpha(None)
        self.back.blit(picture, (0, 0), None, BLEND)
