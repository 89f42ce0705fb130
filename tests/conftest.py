import pytest
import toy
from helpers import small
from hypothesis import HealthCheck, settings

import spacy_hedge

settings.register_profile(
    "quick", max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def parser():
    return small()


@pytest.fixture(scope="session")
def rules():
    return small("hedge_scorer", "tuple_extractor", "tuple_qualifier")


@pytest.fixture(scope="session")
def trained():
    return spacy_hedge.load()


@pytest.fixture(scope="session", params=["rules", "trained"])
def nlp(request):
    """Both ways in, which give the same names with the same meanings."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def assets(tmp_path_factory):
    return toy.write_assets(tmp_path_factory.mktemp("assets"))


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    return toy.write_encoder(tmp_path_factory.mktemp("encoder"))
