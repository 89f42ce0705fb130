import pytest
from typer.testing import CliRunner

from spacy_hedge_cli import app


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the command in an empty folder. Anything but a clean exit is raised."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0, stdin=None):
        result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
