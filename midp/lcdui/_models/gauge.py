"""The range and value of a `Gauge`."""

from midp.base.errors import IllegalArgumentException
from midp.lcdui._models.item import ItemModel

INDEFINITE = -1
CONTINUOUS_IDLE, INCREMENTAL_IDLE, CONTINUOUS_RUNNING, INCREMENTAL_UPDATING = range(4)


class GaugeModel(ItemModel):
    """A value from 0 to `maximum`, or one of four states if `maximum` is INDEFINITE."""

    interactive = False
    maximum = 1
    value = 0
    updates = 0
    """How often INCREMENTAL_UPDATING has been set. Each time moves the stripes one step."""

    def set_value(self, value: int) -> None:
        if self.maximum != INDEFINITE:
            value = max(0, min(value, self.maximum))
        elif not CONTINUOUS_IDLE <= value <= INCREMENTAL_UPDATING:
            raise IllegalArgumentException(
                f"an indefinite gauge takes a CONTINUOUS_ or INCREMENTAL_ constant, not {value}"
            )
        elif value == INCREMENTAL_UPDATING:
            self.updates += 1
        self.value = value
        self.redraw()

    def set_maximum(self, maximum: int) -> None:
        if maximum <= 0 and (self.interactive or maximum != INDEFINITE):
            other = "" if self.interactive else " or INDEFINITE"
            raise IllegalArgumentException(f"the maximum {maximum} must be positive{other}")
        if (maximum == INDEFINITE) != (self.maximum == INDEFINITE):
            self.value = 0
        elif maximum != INDEFINITE:
            self.value = min(self.value, maximum)
        self.maximum = maximum
        self.redraw()
