"""The languages and other facets that narrow a scope, from `facets.yaml`."""

from grammar.lexicon import data_file, load_yaml

FACETS = load_yaml(data_file("facets.yaml"))

LANGUAGE_GLOBS: dict[str, tuple[str, ...]] = {
    name: (
        *(f"**/*.{extension}" for extension in language["files"].split()),
        *(f"**/{file}" for file in language.get("names", "").split()),
    )
    for name, language in FACETS["languages"].items()
}
