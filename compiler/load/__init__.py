"""From paths to sources: finding files, and reading their frontmatter, imports and bundles."""
