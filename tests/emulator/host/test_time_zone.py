"""The host's zone as the phone's, judged by the C library's own conversions."""

import random
import time

import pytest

from emulator.host.date import host_date
from midp.runtime.phone import current
from midp.util import Calendar, Date, TimeZone

pytestmark = pytest.mark.skipif(not hasattr(time, "tzset"), reason="sets the zone through TZ")

BERLIN, SYDNEY = "CET-1CEST,M3.5.0,M10.5.0/3", "AEST-10AEDT,M10.1.0,M4.1.0/3"
FIELDS = Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE
SPRING_2021 = 1_616_893_200  # Berlin's clocks went forward.


@pytest.fixture
def zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        patch.setattr(current(), "zone", host_date()[1])
        yield TimeZone.getDefault()
    time.tzset()


@pytest.mark.parametrize(
    ("zone", "name", "hours", "saving"),
    [
        ("UTC0", "GMT", 0, False),
        ("PST8", "GMT-08:00", -8, False),
        ("IST-5:30", "GMT+05:30", 5.5, False),
        (BERLIN, "CET/CEST", 1, True),
        (SYDNEY, "AEST/AEDT", 10, True),
    ],
    indirect=["zone"],
)
def test_the_default_zone_is_the_hosts(zone, name, hours, saving):
    assert (zone.getID(), zone.getRawOffset()) == (name, hours * 3_600_000)
    assert zone.useDaylightTime() == TimeZone.getTimeZone(name).useDaylightTime() == saving
    assert name in TimeZone.getAvailableIDs()
    assert TimeZone.getTimeZone("GMT").getRawOffset() == 0
    chance, calendar = random.Random(1), Calendar.getInstance()
    for at in [SPRING_2021 - 1, SPRING_2021, *(chance.randrange(2 * 10**9) for _ in range(200))]:
        calendar.setTime(Date(at * 1000))
        year, month, *rest = time.localtime(at)[:5]
        assert [calendar.get(field) for field in FIELDS] == [year, month - 1, *rest]


@pytest.mark.parametrize("zone", [BERLIN], indirect=True)
def test_a_date_is_written_and_set_in_local_time(zone):
    assert str(Date(SPRING_2021 * 1000)) == "Sun Mar 28 03:00:00 GMT+02:00 2021"
    calendar = Calendar.getInstance()
    calendar.setTime(Date(0))
    for field, value in zip(FIELDS, (2021, Calendar.MARCH, 28, 3, 0), strict=True):
        calendar.set(field, value)
    assert calendar.getTime().getTime() == SPRING_2021 * 1000
