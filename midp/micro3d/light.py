"""`Light`, the two white lights of a scene."""

from typing import Any, overload

from midp.base.arguments import names_wrong_arguments
from midp.base.ints import i32
from midp.base.objects import Object
from midp.micro3d._checks import required
from midp.micro3d._fixed_point import ONE
from midp.micro3d.vector3d import Vector3D


@names_wrong_arguments
class Light(Object):
    """A parallel light, which shines one way, and an ambient light, which reaches every face.

    Both are white, and an intensity of 4096 is full. The direction is the way that the light
    travels, in the view's coordinates, so it turns with the camera.

    - `Light()` shines straight into the screen at full intensity, with no ambient light.
    - `Light(dir, dirIntensity, ambIntensity)` has that direction, and those two intensities.

    Raises:
        NullPointerException: If `dir` is None.
    """

    _midp_how_to_get = "Use the Light of midp.micro3d"

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, dir: Vector3D, dirIntensity: int, ambIntensity: int, /) -> None: ...
    def __init__(self, *args: Any) -> None:
        direction, parallel, ambient = args or (Vector3D(0, 0, ONE), ONE, 0)
        self._midp_direction = required(direction, Vector3D, "dir")
        self._midp_parallel, self._midp_ambient = i32(int(parallel)), i32(int(ambient))

    def getParallelLightDirection(self) -> Vector3D:
        """The parallel light's direction. Changing this vector changes the light."""
        return self._midp_direction

    def setParallelLightDirection(self, v: Vector3D) -> None:
        """Make the parallel light shine along `v`, which may have any length and is not copied.

        Raises:
            NullPointerException: If `v` is None.
        """
        self._midp_direction = required(v, Vector3D, "v")

    def getParallelLightIntensity(self) -> int:
        """The parallel light's intensity."""
        return self._midp_parallel

    def setParallelLightIntensity(self, p: int) -> None:
        """Set the parallel light's intensity to `p`."""
        self._midp_parallel = i32(int(p))

    def getAmbientIntensity(self) -> int:
        """The ambient light's intensity."""
        return self._midp_ambient

    def setAmbientIntensity(self, p: int) -> None:
        """Set the ambient light's intensity to `p`."""
        self._midp_ambient = i32(int(p))

    def getDirection(self) -> Vector3D:
        """The older name of `getParallelLightDirection()`."""
        return self._midp_direction

    def setDirection(self, v: Vector3D) -> None:
        """The older name of `setParallelLightDirection(v)`."""
        self.setParallelLightDirection(v)

    def getDirIntensity(self) -> int:
        """The older name of `getParallelLightIntensity()`."""
        return self._midp_parallel

    def setDirIntensity(self, p: int) -> None:
        """The older name of `setParallelLightIntensity(p)`."""
        self.setParallelLightIntensity(p)

    def getAmbIntensity(self) -> int:
        """The older name of `getAmbientIntensity()`."""
        return self._midp_ambient

    def setAmbIntensity(self, p: int) -> None:
        """The older name of `setAmbientIntensity(p)`."""
        self.setAmbientIntensity(p)
