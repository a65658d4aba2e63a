import pytest

from compiler.embedding import ModelUnavailable, load_encoder
from compiler.routing.library import Library


def _schema(fields):
    """A field is a type's name, a media type or a schema. A name that ends in ? is optional."""

    def one(kind):
        if isinstance(kind, dict):
            return kind
        return {"type": "string", "contentMediaType": kind} if "/" in kind else {"type": kind}

    return {
        "type": "object",
        "properties": {name.rstrip("?"): one(kind) for name, kind in fields.items()},
        "required": [name for name in fields if not name.endswith("?")],
    }


def _tool(name, description, takes=None, gives=None):
    tool = {"name": name, "description": description, "inputSchema": _schema(takes or {})}
    return {**tool, "outputSchema": _schema(gives)} if gives else tool


S = "string"
SHOP = [
    _tool("search_customers", "Search customers by name or email", {"query": S}, {"customer_id": S}),
    _tool("list_invoices", "List the invoices of a customer", {"customer_id": S}, {"total": "number"}),
    _tool("delete_customer", "Delete a customer for good", {"customer_id": S}),
    _tool("get_weather", "Get the weather forecast for a city", {"city": S}, {"forecast": S}),
    _tool("fetch_weather_report", "Fetch the weather forecast for a place", {"place": S}, {"forecast": S}),
    _tool("translate_text", "Translate text into another language", {"text": S, "to": S}, {"translation": S}),
    _tool("send_email", "Send an email message", {"recipient": S, "message": S}),
    _tool("scan_receipt", "Scan a paper receipt", {}, {"scan": "application/pdf"}),
    _tool("pdf_to_csv", "Convert a PDF into CSV", {"document": "application/pdf"}, {"table": "text/csv"}),
    _tool("draw_chart", "Draw a bar chart", {"table": "text/csv"}, {"picture": "image/png"}),
    _tool("backup_database", "Back up the database"),
    _tool("deploy_service", "Deploy a service to production", {"service": S}),
]


@pytest.fixture(scope="session")
def tool():
    return _tool


@pytest.fixture
def shop_tools():
    return list(SHOP)


@pytest.fixture(scope="session")
def model():
    try:
        return load_encoder()
    except ModelUnavailable as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def shop(model):
    return Library.open(servers={"shop": SHOP})


@pytest.fixture
def no_model(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLC_MODEL_DIR", str(tmp_path / "no-model"))
