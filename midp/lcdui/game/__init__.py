"""Classes for 2D games: Java's `javax.microedition.lcdui.game`.

A `GameCanvas` lets a game's own thread read the keys and draw each frame. What it draws may be
built from layers: a `Sprite` is an animated figure, a `TiledLayer` is a background made of tiles,
and a `LayerManager` paints a stack of them through a window that can scroll.
"""

# Each layer keeps its data in a state object (`sprite_state`, `tiled_state`), where a subclass's
# attributes cannot clash with it. Both kinds draw from a `sheet`, and `collision` tests overlaps.

from midp.lcdui.game.game_canvas import GameCanvas
from midp.lcdui.game.layer import Layer
from midp.lcdui.game.layer_manager import LayerManager
from midp.lcdui.game.sprite import Sprite
from midp.lcdui.game.tiled_layer import TiledLayer

__all__ = ["GameCanvas", "Layer", "LayerManager", "Sprite", "TiledLayer"]
