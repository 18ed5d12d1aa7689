"""Charges the real phone's time for 3D drawing, at the `real` pace."""

from midp.runtime.phone import current


def charge_mesh(triangles: int) -> None:
    """Charge the phone's time for a mesh of so many triangles, whether or not they show."""
    if costs := current().costs:
        costs.spend(costs.speed.mesh_ns + triangles * costs.speed.triangle_ns)


def charge_pixels(plain: int, shaded: float = 0) -> None:
    """Charge for pixels that are only filled, copied or tested, and for those that are shaded."""
    if costs := current().costs:
        costs.spend(plain * costs.speed.pixel_ns + shaded * costs.speed.shade_ns)
