"""The rocks, fire and scenery of `meteors`, shaded pixel by pixel."""

import math

import numpy as np

from tools.art.meteors_sketch import FINE, Colours, Field, Sketch, noise, plane, ramp
from tools.art.pixels import Picture

STONE = 0x1C1428, 0x4C3840, 0x8C6850, 0xC8A070, 0xFFECC0
FIRE = 0x302030, 0xA02018, 0xFF7018, 0xFFD850, 0xFFFFFF
ICE = 0xFFFFFF, 0x90F0FF, 0x3070F0


def lit(height: Field) -> Field:
    """How much light from the top left falls on a landscape."""
    down, across = np.gradient(height, 1 / FINE)
    light: Field = (0.55 * across + 0.6 * down + 0.58) / np.sqrt(across**2 + down**2 + 1)
    return light


def rock(size: int, turn: float) -> Picture:
    """Each frame is lit afresh, so that the rock turns and its shadow does not."""
    x, y = plane(size, size)
    radius, angle = size / 2, turn * math.tau
    u = (x * math.cos(angle) + y * math.sin(angle)) / radius
    v = (y * math.cos(angle) - x * math.sin(angle)) / radius
    dice = np.random.RandomState(size)
    sides = [
        (u * math.cos(a) + v * math.sin(a)) / dice.uniform(0.74, 0.92)
        for a in (np.arange(9) + dice.uniform(-0.2, 0.2, 9)) * math.tau / 9
    ]
    out = np.maximum(np.max(sides, axis=0), np.hypot(u, v) * 1.02)
    height = 0.75 * np.sqrt(np.clip(1 - (0.5 * out + 0.5 * np.hypot(u, v)) ** 2, 0, 1))
    height += 0.05 * noise(u * 2.5, v * 2.5, size, 3)
    for n in range(size // 6):
        far, wide = dice.uniform(0.3, 0.6), dice.uniform(0.16, 0.3)
        d = np.hypot(u - far * math.cos(n * 2.4), v - far * math.sin(n * 2.4)) / wide
        height += wide * (0.12 * np.exp(-(((d - 1) * 4) ** 2)) - 0.4 * np.clip(1 - d * d, 0, 1))
    light = 0.16 + 0.76 * np.clip(lit(height * radius), 0, 1) ** 1.4
    return ramp(np.where(out > 1 - 0.7 / radius, 0, light), STONE, (out < 1) * 1.0)


def blast(size: int, time: float) -> Picture:
    """A fireball that swells, cools and tears open, as `time` goes from 0 to 1."""
    s = Sketch(size, size)
    x, y = s.x * 2 / size, s.y * 2 / size
    clouds = noise(x * 2.6 + time, y * 2.6, size)
    r = np.hypot(x, y) / (0.36 + 0.46 * time**0.5) + 0.2 * clouds
    heat = 1.35 - 0.95 * time - 0.6 * r**2 + 0.3 * clouds
    hollow = np.clip((r - 1.9 * time + 0.95 + 0.4 * clouds) * 4, 0, 1)
    s.add(ramp(heat, FIRE, np.clip((1 - r) * 6, 0, 1) * hollow * (1.25 - time**2)))
    for n in range(9):
        far = size * (0.2 + 0.25 * time**0.6) * (1 - n % 3 * 0.12)
        dot = 2 - time
        s.glow(far * math.cos(n * 2.4), far * math.sin(n * 2.4), dot, dot, 0xFFFFFF, 0xFFA030)
    return s.picture


def spark(frame: int) -> Picture:
    s = Sketch(12, 12)
    size = (4, 6, 3.5)[frame]
    s.glow(0, 0, size, 1.6, *ICE)
    s.glow(0, 0, 1.6, size, *ICE)
    s.glow(0, 0, 4 - frame, 4 - frame, *ICE)
    return s.picture


def comet(frame: int) -> Picture:
    """The head is at the centre, where the game puts the mask."""
    s = Sketch(18, 72)
    width = 8 + s.y * 0.16
    tail = np.clip(1 - (s.x / width) ** 2, 0, 1) * np.clip(1 + s.y / 36, 0, 1) * (s.y < 0)
    tail *= 0.85 + 0.4 * noise(s.x / 2, s.y / 14 + frame * 0.7, 3, 2)
    s.add(ramp(1 - tail, ICE, tail * 1.1))
    s.glow(0, 0, 9, 10, *ICE)
    s.shape((0, 6, 5, 3, 5, -2, 1, -5, -4, -4, -5, 2), 0x70C0FF, 0xFFFFFF, edge=False)
    s.shape((1, 4, 5, 2, 5, -2, 1, -5, 0, -1), 0x3878E0, 0x90D8FF, edge=False)
    return s.picture


def nebula(seed: int, *colours: int) -> Picture:
    x, y = plane(80, 80)
    warp = noise(x / 40, y / 40, seed + 1, 3)
    clouds = 0.66 + 0.36 * noise(x / 30 + warp * 0.7, y / 30 - warp * 0.7, seed, 5)
    density = clouds * np.clip(1 - (x * x + y * y) / 1600, 0, 1) ** 1.3
    return ramp(density, colours, density * 0.62)


def planet(size: int, seed: int, colours: Colours, bands: float, air: int) -> Picture:
    """`bands` stretches the surface into stripes; a planet without them has clouds."""
    s = Sketch(size, size)
    radius = size * 0.44
    x, y = s.x / radius, s.y / radius
    r = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - r * r, 0, 1))
    u, v = x / (1 + z) * 4, (y + 0.25 * x) / (1 + z) * 4
    inside: Field = np.where(r < 1, 1.0, 0.0)
    s.add(ramp(r, [air], np.clip((1.13 - r) / 0.13, 0, 1) ** 2 * (0.4 - 0.25 * (x + y))))
    s.add(ramp(0.5 + 0.5 * noise(u / bands, v * bands**0.4, seed, 5), colours, inside))
    if bands == 1:
        s.add(ramp(r, [0xFFFFFF], inside * (noise(u * 0.8, v * 2, seed + 1, 5) - 0.25) * 1.8))
    s.add(ramp(r, [air], inside * (1 - z) ** 2 * 0.9))
    s.add(ramp(r, [0x040414], inside * np.clip(0.62 + 0.5 * x + 0.5 * y - 0.6 * z, 0, 0.92)))
    return s.picture
