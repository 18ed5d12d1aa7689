import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long version of each test")


def pytest_configure(config):
    settings.register_profile(
        "project",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=2000 if config.getoption("--soak") else 60,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("project")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Hide the collected tests from Python's collector, which would go through them many times."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(autouse=True, scope="session")
def _no_real_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MIDP_HOME", str(home))
        patch.setenv("MIDP_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True, scope="session")
def usual_gap():
    """Checkpoints come by the computer's clock, so a test has none unless it sets their gap."""
    from emulator.handset import checkpoints

    with pytest.MonkeyPatch.context() as patch:
        usual = checkpoints.GAP_SECONDS
        patch.setattr(checkpoints, "GAP_SECONDS", 1e9)
        yield usual


@pytest.fixture
def soak(request):
    """True under `make soak`, where a test should run its long version."""
    return request.config.getoption("--soak")
