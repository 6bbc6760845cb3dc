import pytest


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.WIPPEN_DATA_DIR = tmp_path
