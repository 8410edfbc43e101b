import pytest

from tests.conftest import need


@pytest.fixture(autouse=True)
def synthetic_players():
    need("flite")
