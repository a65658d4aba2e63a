import json

import pytest

from compiler.errors import SkillcError
from compiler.serve.masking import MASK, Masker
from compiler.serve.servers_file import BEHIND_SKILLC, read_servers


@pytest.fixture
def read(write):
    return lambda key="mcpServers", **entries: read_servers([write("mcp.json", json.dumps({key: entries}))])


def test_each_agents_spelling_is_read(read, monkeypatch, project):
    monkeypatch.setenv("WHO", "kim")
    arguments = ["${WHO}", "${env:WHO}", "${NOBODY:-all}", "${workspaceFolder}", 80]
    (spec,) = read("servers", a={"command": "x", "args": arguments, "env": {"ON": True, "OFF": None}})
    assert spec.entry.args == ["kim", "kim", "all", str(project), "80"]
    assert spec.entry.env == {"ON": "true"}


def test_disabled_servers_and_skillc_itself_are_not_started(read, monkeypatch):
    own = {"command": "uvx", "args": ["skillc", "serve", "--servers", "mcp.json"]}
    assert read(own=own, off={"command": "x", "disabled": True}) == []
    monkeypatch.setenv(BEHIND_SKILLC, "1")
    with pytest.raises(SkillcError, match="started by skillc"):
        read(wrapped={"command": "./start.sh"})


@pytest.mark.parametrize("entry", [{}, [], {"command": "x", "url": "y"}, {"command": "x", "env": ["s3cret"]}])
def test_a_malformed_entry_is_named_without_its_values(read, entry):
    with pytest.raises(SkillcError, match=r"mcp\.json: `?a") as caught:
        read(a=entry)
    assert "s3cret" not in str(caught.value)


@pytest.mark.parametrize(
    ("fields", "text", "is_secret"),
    [
        ({"env": {"PASSWORD": "open"}}, "open", True),
        ({"env": {"ODD": "xK9-22abQ"}}, "xK9-22abQ", True),
        ({"env": {"KEY": 'a"b/c d'}}, "a%22b%2Fc%20d", True),
        ({"env": {"EXTRA": '{"Authorization": "Bearer abcdef"}'}}, "abcdef", True),
        ({"env": {"DB": "mysql://me:p%40ssw@db/x"}}, "p@ssw", True),
        ({"headers": {"Authorization": "Bearer abcdef"}}, "abcdef", True),
        ({"args": ["--api-key", "abcdef"]}, "abcdef", True),
        ({"args": ["-e", "TOKEN=abcdef"]}, "abcdef", True),
        ({"args": ["--header", "Authorization: Bearer abcdef"]}, "abcdef", True),
        ({"args": ["https://example.com/mcp?key=abcdef"]}, "abcdef", True),
        ({"args": ["-y", "@scope/server-2026"]}, "@scope/server-2026", False),
        ({"env": {"KEY_FILE": "/etc/app/key.pem"}}, "/etc/app/key.pem", False),
        ({"env": {"STAGE": "production", "USE_TOKEN": "true"}}, "production true", False),
        ({"env": {"API": "https://example.com/v1"}}, "https://example.com/v1", False),
    ],
)
def test_credentials_are_masked_and_settings_are_not(read, fields, text, is_secret):
    (spec,) = read(a={"command": "x", **fields})
    assert Masker(spec.secrets)(text) == (MASK if is_secret else text)
