"""javax.microedition.lcdui.game"""

from midp.lcdui.game.game_canvas import GameCanvas
from midp.lcdui.game.layer import Layer
from midp.lcdui.game.layer_manager import LayerManager
from midp.lcdui.game.sprite import Sprite
from midp.lcdui.game.tiled_layer import TiledLayer

__all__ = ["GameCanvas", "Layer", "LayerManager", "Sprite", "TiledLayer"]
