"""The API's `Gauge`: a slider or a progress bar."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.lcdui._models import gauge
from midp.lcdui._widgets.items.gauge import GaugeWidget
from midp.lcdui.items.item import Item


class Gauge(Item):
    """A bar that shows a number: a slider that the user moves, or a sign of progress.

    `label` may be None. The user can change the value only if `interactive` is true. `maxValue` and
    `initialValue` are as for `setMaxValue` and `setValue`. A gauge that is not interactive can also
    be an alert's indicator.

    Raises:
        IllegalArgumentException: If `setMaxValue` or `setValue` would refuse its value.
    """

    INDEFINITE = gauge.INDEFINITE
    """The maximum of a gauge that shows activity and no amount. Its value is one of four states."""
    CONTINUOUS_IDLE = gauge.CONTINUOUS_IDLE
    INCREMENTAL_IDLE = gauge.INCREMENTAL_IDLE
    """The states of an indefinite gauge in which nothing is happening. The bar is empty."""
    CONTINUOUS_RUNNING = gauge.CONTINUOUS_RUNNING
    """The state of an indefinite gauge whose stripes move by themselves."""
    INCREMENTAL_UPDATING = gauge.INCREMENTAL_UPDATING
    """The state of an indefinite gauge whose stripes move one step each time that it is set."""

    _midp_how_to_get = "Make one first, such as Gauge(None, False, 100, 0)"
    _midp: gauge.GaugeModel

    def __init__(
        self, label: str | None, interactive: bool, maxValue: float, initialValue: float
    ) -> None:
        try:
            model = self._midp = gauge.GaugeModel(self, label)
            model.interactive = bool(interactive)
            model.set_maximum(int(maxValue))
            model.set_value(int(initialValue))
            self._midp_widget = GaugeWidget(model)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Gauge.__init__, label, interactive, maxValue, initialValue)

    def getValue(self) -> int:
        """The value, from 0 to the maximum, or the state of an indefinite gauge."""
        return self._midp.value

    def setValue(self, value: float) -> None:
        """Set the gauge to `value`, which is clamped to the range from 0 to the maximum.

        Raises:
            IllegalArgumentException: If the gauge is indefinite, and `value` is not one of the four
                states.
        """
        try:
            self._midp.set_value(int(value))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Gauge.setValue, value)

    def getMaxValue(self) -> int:
        """The maximum, or `INDEFINITE`."""
        return self._midp.maximum

    def setMaxValue(self, maxValue: float) -> None:
        """Set the maximum to `maxValue`, and lower the value to it if need be.

        A change to `INDEFINITE` gives the state `CONTINUOUS_IDLE`, and a change back gives the
        value 0.

        Raises:
            IllegalArgumentException: If `maxValue` is not positive, unless it is `INDEFINITE` and
                the gauge is not interactive.
        """
        try:
            self._midp.set_maximum(int(maxValue))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Gauge.setMaxValue, maxValue)

    def isInteractive(self) -> bool:
        """Whether the user can change the value."""
        return self._midp.interactive
