"""The API's `Gauge`: a slider or a progress bar."""

from midp.lcdui._models import gauge
from midp.lcdui._widgets.items.gauge import GaugeWidget
from midp.lcdui.items.item import Item


class Gauge(Item):
    """A slider when interactive, and otherwise a sign of progress."""

    INDEFINITE = gauge.INDEFINITE
    CONTINUOUS_IDLE = gauge.CONTINUOUS_IDLE
    INCREMENTAL_IDLE = gauge.INCREMENTAL_IDLE
    CONTINUOUS_RUNNING = gauge.CONTINUOUS_RUNNING
    INCREMENTAL_UPDATING = gauge.INCREMENTAL_UPDATING

    _midp: gauge.GaugeModel

    def __init__(
        self, label: str | None, interactive: bool, maxValue: float, initialValue: float
    ) -> None:
        model = self._midp = gauge.GaugeModel(self, label)
        model.interactive = bool(interactive)
        model.set_maximum(int(maxValue))
        model.set_value(int(initialValue))
        self._midp_widget = GaugeWidget(model)

    def getValue(self) -> int:
        return self._midp.value

    def setValue(self, value: float) -> None:
        self._midp.set_value(int(value))

    def getMaxValue(self) -> int:
        return self._midp.maximum

    def setMaxValue(self, maxValue: float) -> None:
        self._midp.set_maximum(int(maxValue))

    def isInteractive(self) -> bool:
        return self._midp.interactive
