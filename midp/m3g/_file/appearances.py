"""Makes `Appearance`, its parts, images and backgrounds from their data (section 11)."""

from midp.m3g._file.inherited import Object3DFields, TransformableFields
from midp.m3g._file.table import ObjectReader
from midp.m3g.appearance import Appearance
from midp.m3g.background import Background
from midp.m3g.compositing_mode import CompositingMode
from midp.m3g.fog import Fog
from midp.m3g.image2d import Image2D
from midp.m3g.material import Material
from midp.m3g.polygon_mode import PolygonMode
from midp.m3g.texture2d import Texture2D
from midp.raster.limits import PIXEL_BYTES


def read_appearance(data: ObjectReader) -> Appearance:
    appearance = Object3DFields(data).apply(Appearance())
    # The format calls it an unsigned byte, but a layer is from -63 to 63.
    appearance.setLayer(*data.numbers("b", 1))
    appearance.setCompositingMode(data.optional(CompositingMode))
    appearance.setFog(data.optional(Fog))
    appearance.setPolygonMode(data.optional(PolygonMode))
    appearance.setMaterial(data.optional(Material))
    for unit in range(data.count()):
        appearance.setTexture(unit, data.optional(Texture2D))
    return appearance


def read_background(data: ObjectReader) -> Background:
    background = Object3DFields(data).apply(Background())
    background.setColor(data.rgba())
    background.setImage(data.optional(Image2D))
    background.setImageMode(data.byte(), data.byte())
    background.setCrop(*data.numbers("i", 4))
    background.setDepthClearEnable(data.boolean())
    background.setColorClearEnable(data.boolean())
    return background


def read_compositing_mode(data: ObjectReader) -> CompositingMode:
    mode = Object3DFields(data).apply(CompositingMode())
    mode.setDepthTestEnable(data.boolean())
    mode.setDepthWriteEnable(data.boolean())
    mode.setColorWriteEnable(data.boolean())
    mode.setAlphaWriteEnable(data.boolean())
    mode.setBlending(data.byte())
    mode.setAlphaThreshold(data.fraction())
    mode.setDepthOffset(*data.floats(2))
    return mode


def read_fog(data: ObjectReader) -> Fog:
    fog = Object3DFields(data).apply(Fog())
    fog.setColor(data.rgb())
    fog.setMode(data.byte())
    if fog.getMode() == Fog.EXPONENTIAL:
        fog.setDensity(data.float32())
    else:
        fog.setLinear(*data.floats(2))
    return fog


def read_image(data: ObjectReader) -> Image2D:
    inherited = Object3DFields(data)
    pixel_format, mutable = data.byte(), data.boolean()
    width, height = data.uint32(), data.uint32()
    data.limits.bytes.take(width * height * PIXEL_BYTES)
    if mutable:
        return inherited.apply(Image2D(pixel_format, width, height))
    palette, pixels = data.byte_array(), data.byte_array()
    if palette:
        return inherited.apply(Image2D(pixel_format, width, height, pixels, palette))
    return inherited.apply(Image2D(pixel_format, width, height, pixels))


def read_material(data: ObjectReader) -> Material:
    material = Object3DFields(data).apply(Material())
    material.setColor(Material.AMBIENT, data.rgb())
    material.setColor(Material.DIFFUSE, data.rgba())
    material.setColor(Material.EMISSIVE, data.rgb())
    material.setColor(Material.SPECULAR, data.rgb())
    material.setShininess(data.float32())
    material.setVertexColorTrackingEnable(data.boolean())
    return material


def read_polygon_mode(data: ObjectReader) -> PolygonMode:
    mode = Object3DFields(data).apply(PolygonMode())
    mode.setCulling(data.byte())
    mode.setShading(data.byte())
    mode.setWinding(data.byte())
    mode.setTwoSidedLightingEnable(data.boolean())
    mode.setLocalCameraLightingEnable(data.boolean())
    mode.setPerspectiveCorrectionEnable(data.boolean())
    return mode


def read_texture(data: ObjectReader) -> Texture2D:
    texture = TransformableFields(data).apply(Texture2D(data.required(Image2D)))
    texture.setBlendColor(data.rgb())
    texture.setBlending(data.byte())
    texture.setWrapping(data.byte(), data.byte())
    texture.setFiltering(data.byte(), data.byte())
    return texture
