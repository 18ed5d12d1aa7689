"""Carries out the commands of `Graphics3D.drawCommandList`."""

from collections.abc import Sequence
from enum import IntEnum

from midp.base.errors import IllegalArgumentException
from midp.micro3d._checks import item_at
from midp.micro3d._drawing import projection
from midp.micro3d._drawing.looks import toon_levels
from midp.micro3d._drawing.primitives import format_of, int_array, read_primitives
from midp.micro3d._drawing.scene import PendingScene
from midp.micro3d._drawing.state import RenderState
from midp.micro3d.affine_trans import elements
from midp.micro3d.texture import Texture

_VERSION_1_0 = 0xFE000001
_LIGHTING, _SPHERE_MAP, _TOON_SHADING, _SEMI_TRANSPARENT = 1, 2, 4, 8


class _Code(IntEnum):
    """The top byte of each command that is not a primitive."""

    END = 0x80
    NOP = 0x81
    FLUSH = 0x82
    ATTRIBUTE = 0x83
    CLIP = 0x84
    CENTER = 0x85
    TEXTURE_INDEX = 0x86
    AFFINE_INDEX = 0x87
    PARALLEL_SCALE = 0x90
    PARALLEL_SIZE = 0x91
    PERSPECTIVE_FOV = 0x92
    PERSPECTIVE_WH = 0x93
    AMBIENT_LIGHT = 0xA0
    DIRECTION_LIGHT = 0xA1
    THRESHOLD = 0xAF


class CommandRunner:
    """Runs one list. Its commands change `state`, and so last only until the list ends."""

    def __init__(
        self, scene: PendingScene, state: RenderState, textures: Sequence[Texture]
    ) -> None:
        self._scene, self._state, self._textures = scene, state, textures
        self._texture = textures[0] if textures else None
        self._commands: Sequence[int] = ()
        self._at = 0
        self._has_attributes = False

    def run(self, commands: Sequence[int]) -> None:
        if not len(commands) or int(commands[0]) & 0xFFFF_FFFF != _VERSION_1_0:
            raise IllegalArgumentException("commandList must start with COMMAND_LIST_VERSION_1_0")
        self._commands, self._at = commands, 1
        while self._at < len(commands):
            (command,) = self._take(1)
            if command >> 24 & 0xFF == _Code.END:
                return
            self._obey(command)

    def _obey(self, command: int) -> None:
        state, operand = self._state, command & 0xFF_FFFF
        match command >> 24 & 0xFF:
            case _Code.NOP:
                self._take(operand)
            case _Code.FLUSH:
                self._scene.flush()
            case _Code.ATTRIBUTE:
                self._has_attributes = True
                state.has_light = bool(operand & _LIGHTING)
                state.uses_sphere = bool(operand & _SPHERE_MAP)
                state.uses_toon = bool(operand & _TOON_SHADING)
                state.blends = bool(operand & _SEMI_TRANSPARENT)
            case _Code.CLIP:
                left, top, right, bottom = self._take(4)
                state.clip = left, top, right, bottom
            case _Code.CENTER:
                x, y = self._take(2)
                state.centre = x, y
            case _Code.TEXTURE_INDEX:
                # The javadoc's example has this command whether or not there is an array.
                if operand or self._textures:
                    self._texture = item_at(self._textures, operand, "texture")
            case _Code.AFFINE_INDEX:
                matrix = item_at(state.matrix_choices, operand, "AffineTrans")
                state.matrix = elements(matrix, "the chosen AffineTrans")
            case _Code.PARALLEL_SCALE:
                state.projection = projection.scaled(*self._take(2))
            case _Code.PARALLEL_SIZE:
                state.projection = projection.parallel(*self._take(2))
            case _Code.PERSPECTIVE_FOV:
                state.projection = projection.by_angle(*self._take(3))
            case _Code.PERSPECTIVE_WH:
                state.projection = projection.by_near_size(*self._take(4))
            case _Code.AMBIENT_LIGHT:
                (state.ambient,) = self._take(1)
                self._switch_light_on()
            case _Code.DIRECTION_LIGHT:
                x, y, z, state.parallel = self._take(4)
                state.direction = x, y, z
                self._switch_light_on()
            case _Code.THRESHOLD:
                state.toon = toon_levels(*self._take(3))
            case _:
                self._add_primitives(command)

    def _switch_light_on(self) -> None:
        """The manual's example is lit by its commands alone, with no `COMMAND_ATTRIBUTE`."""
        self._state.has_light |= not self._has_attributes

    def _add_primitives(self, command: int) -> None:
        count = command >> 16 & 0xFF
        arrays = [self._take(length) for length in format_of(command).lengths(count)]
        if count:
            data = read_primitives(command, count, arrays)
            self._scene.add_primitives(data, self._state, self._texture)

    def _take(self, count: int) -> Sequence[int]:
        start, self._at = self._at, self._at + count
        if self._at > len(self._commands):
            raise IllegalArgumentException(
                f"commandList has {len(self._commands)} elements, but its last command needs "
                f"{self._at} or more"
            )
        return int_array(self._commands[start : self._at])
