"""`Object3D`, the base of everything that a scene holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, MutableSequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32
from midp.base.objects import MaybeNone, Object
from midp.m3g._checks import MAX_INT, fill, index_within, required, singles
from midp.m3g._costs import KEYFRAME, VISIT, charge_floats

if TYPE_CHECKING:
    # At run time, the package puts it here once both are loaded.
    from midp.m3g.animation_track import AnimationTrack


@names_wrong_arguments
class Object3D(Object):
    """The base of all that can be in a scene or a file: it can be animated, found and copied.

    An object "reaches" itself and all that it refers to, however indirectly. A node does not reach
    its parent, nor the nodes that it is aligned with.
    """

    # State is under `_midp_` names, with its defaults on the class. Most is immutable, so that
    # `duplicate` can share it and drawing can be put off.
    _midp_user_id = 0
    _midp_user_object: object = None
    _midp_tracks: tuple[AnimationTrack, ...] = ()
    _midp_animatable: ClassVar[tuple[int, ...]] = ()
    """The properties that `_midp_animate` can set."""

    def setUserID(self, userID: int) -> None:
        """Set the number `userID`, by which `find` knows this object. It starts as 0."""
        self._midp_user_id = i32(userID)

    def getUserID(self) -> int:
        """The number by which `find` knows this object."""
        return self._midp_user_id

    def setUserObject(self, userObject: object) -> None:
        """Keep `userObject`, which may be anything, with this object."""
        self._midp_user_object = userObject

    def getUserObject(self) -> Any:
        """The object kept with this one, or None.

        If a file gave this object parameters, it is a `Hashtable` from `Integer` to bytes.
        """
        return self._midp_user_object

    def find(self, userID: int) -> Object3D | MaybeNone:
        """An object that this one reaches and that has the number `userID`, or None."""
        wanted = i32(userID)
        return next((each for each in self.__reached() if each._midp_user_id == wanted), None)

    def getReferences(self, references: MutableSequence[Object3D | None] | None) -> int:
        """Count the objects that this one refers to directly, and put them in `references`.

        Pass None to get only the count.

        Raises:
            IllegalArgumentException: If `references` is too short.
        """
        found = [each for each in self._midp_references() if each is not None]
        if references is not None:
            fill(references, found, "references")
        return len(found)

    def duplicate(self) -> Self:
        """A copy that refers to the same objects, except that a node's descendants are copied too.

        The copy of a node has no parent. That of an instance of your own subclass is of the API's
        class.
        """
        return self._midp_duplicate()

    def addAnimationTrack(self, animationTrack: AnimationTrack) -> None:
        """Let `animationTrack` set a property of this object, each time `animate` is called.

        Raises:
            IllegalArgumentException: If this object lacks the property or already has the track, or
                if another of its tracks gives the property a different number of components.
        """
        track = required(animationTrack, AnimationTrack, "animationTrack")
        if track._midp_property not in self._midp_animatable:
            name = track._midp_property_name()
            raise IllegalArgumentException(
                f"{self.__api_class().__name__} has no {name} to animate"
            )
        for other in self._midp_tracks:
            if other is track:
                raise IllegalArgumentException("the object already has this track")
            if other._midp_property == track._midp_property and (
                other._midp_sequence._midp_components != track._midp_sequence._midp_components
            ):
                raise IllegalArgumentException("tracks of one property must have keyframes alike")
        self._midp_tracks += (track,)

    def removeAnimationTrack(self, animationTrack: AnimationTrack | None) -> None:
        """Take `animationTrack` off this object, if it is there."""
        self._midp_tracks = tuple(each for each in self._midp_tracks if each is not animationTrack)

    def getAnimationTrackCount(self) -> int:
        """The number of this object's own tracks."""
        return len(self._midp_tracks)

    def getAnimationTrack(self, index: int) -> AnimationTrack:
        """The track at `index`.

        Raises:
            IndexOutOfBoundsException: If there is none.
        """
        return self._midp_tracks[index_within(index, len(self._midp_tracks), "track")]

    def animate(self, time: int) -> int:
        """Set each animated property of all that this object reaches to its value at `time`.

        The result is how long those values will stay as they are: 0 if something is moving, and
        0x7FFFFFFF if nothing ever will.

        Raises:
            IllegalStateException: If an active track's `KeyframeSequence` is not valid.
        """
        time, steady = i32(time), float(MAX_INT)
        for target in self.__reached():
            totals: dict[int, list[float]] = {}
            for track in target._midp_tracks:
                value, duration = track._midp_contribution(time)
                steady = min(steady, duration)
                if value is not None:
                    charge_floats(KEYFRAME)
                    if earlier := totals.get(track._midp_property):
                        value = [a + b for a, b in zip(earlier, value, strict=True)]
                    totals[track._midp_property] = value
            for property, value in totals.items():
                target._midp_animate(property, singles(value))
        return int(steady)

    def _midp_references(self) -> Iterable[Object3D | None]:
        return self._midp_tracks

    def _midp_animate(self, property: int, value: list[float]) -> None:
        """Set a property to the nearest value that is valid for it."""
        raise NotImplementedError

    def _midp_duplicate(self) -> Self:
        return self._midp_copy()

    def _midp_copy(self) -> Self:
        """A copy of this object alone. A class whose state is mutable copies that as well."""
        copy: Self = object.__new__(self.__api_class())
        state = {name: value for name, value in vars(self).items() if name.startswith("_midp_")}
        state.pop("_midp_hash", None)
        vars(copy).update(state)
        return copy

    def __api_class(self) -> type[Self]:
        return next(cls for cls in type(self).__mro__ if cls.__module__.startswith("midp.m3g"))

    def __reached(self) -> Iterator[Object3D]:
        return walk(self, lambda each: each._midp_references())


def walk(start: Any, successors: Callable[[Any], Iterable[Any]]) -> Iterator[Any]:
    """Each object that can be reached from `start`, once, depth first. None is left out."""
    pending, seen = [start], {id(None)}
    while pending:  # Not recursion, since a scene may be nested to any depth.
        if id(each := pending.pop()) not in seen:
            seen.add(id(each))
            charge_floats(VISIT)
            yield each
            pending += reversed(tuple(successors(each)))
