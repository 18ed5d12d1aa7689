"""Recipes for pixels, arrays, fonts and a JAR's class files, and the limit of what is copied."""

import sys
from pathlib import PurePath
from types import GeneratorType
from typing import Any

import pygame

from emulator.checkpoint import library_objects, names
from emulator.checkpoint.frames import FrameReader
from emulator.checkpoint.graph import CannotCheckpoint, Recipe, Stage, at_stage
from emulator.checkpoint.recipes import Describe, Recipes, of_object, with_fields
from emulator.jvm.classfile.reader import ClassFile, Member
from emulator.jvm.hierarchy import Hierarchy, TypeTest
from emulator.suite.base import Suite
from midp.base.objects import Class, Object
from midp.lcdui import Font
from midp.raster.bitmap import Bitmap
from midp.raster.text.typeface import Typeface, typeface
from midp.runtime.phone import Phone

_PART_OF_A_RUN = ("emulator.checkpoint.", "emulator.jvm.", "emulator.suite.")
_CACHES_OF_A_BITMAP = ("_regions", "_masks", "_cached_pixels")


def recipes_for(
    frames: FrameReader, hierarchy: Hierarchy | None, to_tell: list[Any], allowed: tuple[type, ...]
) -> Recipes:
    """The recipes for one run. `allowed` are the classes from the rest of the emulator in it.

    The copy of `to_tell` will have each object with a method `_midp_restored`. That mends what a
    copy gets wrong, such as a table that is keyed by `id`.
    """

    def check(cls: type) -> Recipe:
        # Through a listener, the copy could otherwise reach the window, or another handset.
        module = str(cls.__module__)
        of_host = module.startswith("emulator.") and not module.startswith(_PART_OF_A_RUN)
        if (of_host and not issubclass(cls, (Object, *allowed))) or issubclass(cls, Phone | Suite):
            raise CannotCheckpoint(f"the program refers to a {cls.__name__} of the emulator's")
        is_told = any("_midp_restored" in vars(base) for base in cls.__mro__)
        return ((_add_to, to_tell),) if is_told else ()

    special: dict[type, Describe] = {
        **library_objects.RECIPES,
        GeneratorType: frames.of_generator,
        pygame.Surface: _of_surface,
        pygame.Mask: _of_mask,
        Bitmap: with_fields(Bitmap, of_object, ((_empty_caches,),), _CACHES_OF_A_BITMAP),
        Typeface: lambda face: ((typeface, *face.arguments),),
        Font: lambda font: ((Font.getFont, font.getFace(), font.getStyle(), font.getSize()),),
        Class: _of_java_class,
        PurePath: lambda path: ((type(path), str(path)),),  # As a string, so that it can be moved.
    }
    if numpy := sys.modules.get("numpy"):
        special[numpy.ndarray] = _of_array
    return Recipes(special | (_of_class_files(hierarchy) if hierarchy else {}), check)


@at_stage(Stage.LAST)
def _add_to(value: object, values: list[object]) -> None:
    values.append(value)


def _of_class_files(hierarchy: Hierarchy) -> dict[type, Describe]:
    """What was read from a JAR is read from it again."""
    owners = {
        member: (file, table)
        for file in hierarchy.files.read_so_far()
        for table in ("fields", "methods")
        for member in getattr(file, table).values()
    }
    return {
        ClassFile: lambda file: ((Hierarchy.find, hierarchy, file.name),),
        Member: lambda member: ((_member, *owners[member], member.name, member.descriptor),),
        TypeTest: lambda test: ((Hierarchy.type_test, hierarchy, test.name),),
    }


def _member(file: ClassFile, table: str, *signature: str) -> Any:
    return getattr(file, table)[signature]


def _of_java_class(value: Class) -> Recipe:
    if names.declared_name(value._midp_type):
        return ((Class.of, value._midp_type),)
    return with_fields(Class, of_object)(value)


def _empty_caches(bitmap: Bitmap) -> None:
    bitmap._regions, bitmap._masks, bitmap._cached_pixels = {}, {}, 0


def _of_surface(surface: pygame.Surface) -> Recipe:
    flags, clip = surface.get_flags(), tuple(surface.get_clip())
    encoded = pygame.RLEACCEL if flags & pygame.RLEACCELOK else 0
    finish = _finish_surface, clip, surface.get_colorkey(), surface.get_alpha(), encoded
    if parent := surface.get_parent():
        return (pygame.Surface.subsurface, parent, *surface.get_offset(), *surface.size), finish
    if surface.get_bitsize() == 8:
        raise CannotCheckpoint("a surface has a palette")
    form = surface.size, flags & pygame.SRCALPHA, surface.get_bitsize(), surface.get_masks()
    return (_new_surface, type(surface), surface.get_buffer().raw, *form), finish


def _new_surface(cls: type[pygame.Surface], pixels: bytes, *form: Any) -> pygame.Surface:
    surface = cls(*form)
    if pixels:
        surface.get_buffer().write(pixels)
    return surface


def _finish_surface(surface: pygame.Surface, clip: Any, key: Any, alpha: Any, encoded: int) -> None:
    surface.set_clip(clip)
    if key is not None:
        surface.set_colorkey(key, encoded)
    elif encoded or alpha != surface.get_alpha():
        surface.set_alpha(alpha, encoded)


def _of_mask(mask: pygame.Mask) -> Recipe:
    return ((pygame.mask.from_surface, mask.to_surface(unsetcolor=(0, 0, 0, 0))),)


def _of_array(array: Any) -> Recipe:
    """A view stays a view, since a write through it must reach the array that it shows."""
    numpy = sys.modules["numpy"]
    if type(array) is not numpy.ndarray or array.dtype.hasobject or array.dtype.names:
        raise CannotCheckpoint("an array is not of plain numbers")
    form = array.shape, array.dtype.str, array.strides
    lock = () if array.flags.writeable else ((_make_read_only,),)
    base: Any = array.base.obj if type(array.base) is memoryview else array.base
    if base is None:
        return (_new_array, array.tobytes(), *form), *lock
    if type(base) not in (numpy.ndarray, bytes, bytearray):
        if array.flags.writeable:
            raise CannotCheckpoint(f"an array shows a {type(base).__name__}")
        return _of_array(array.copy())[0], *lock
    start = (base if type(base) is numpy.ndarray else numpy.frombuffer(base, "B")).ctypes.data
    make = _late_view if type(base) is bytearray else _view
    return (make, base, array.ctypes.data - start, *form), *lock


def _new_array(data: bytes, shape: Any, kind: str, strides: Any) -> Any:
    import numpy

    array = numpy.ndarray(shape, kind, strides=strides)
    array[...] = numpy.frombuffer(data, kind).reshape(shape)
    return array


def _view(base: Any, offset: int, shape: Any, kind: str, strides: Any) -> Any:
    import numpy

    if isinstance(base, numpy.ndarray) and not base.flags.forc:
        base = base.ravel("K")  # Its axes are in another order, and its memory still in one piece.
    return numpy.ndarray(shape, kind, base, offset, strides)


@at_stage(Stage.CONTENTS)
def _late_view(*arguments: Any) -> Any:
    return _view(*arguments)


@at_stage(Stage.LAST)
def _make_read_only(array: Any) -> None:
    array.flags.writeable = False
