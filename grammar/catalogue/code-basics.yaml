decisions:
  - id: style.indentation
    title: Indentation
    type: format
    choice:
      tabs: {say: tab (indent|indentation), weak: tab}
      2 spaces: {weak: (2|two) space}
      4 spaces: {weak: (4|four) space}
    near: indent; indentation
    about: level; file
    examples:
      tabs: ["Indent with tabs."]
      4 spaces: ["Indent with 4 spaces."]
  - id: js.test-runner
    title: JavaScript test runner
    type: tool
    repository_wide: true
    choice: {Jest: jest, Vitest: vitest, Mocha: mocha}
    about: test; unit; runner; framework
    examples:
      Jest or Vitest: ["Use Jest or Vitest."]
      not Jest: ["Never use Jest."]
      not Mocha: ["Never use Mocha."]
  - id: py.package-manager
    title: Python package manager
    type: tool
    repository_wide: true
    choice: {pip: pip, uv: uv, Poetry: poetry}
    about: install; python; package; dependency; manage; management
    examples:
      pip: ["Use pip to install Python packages."]
      uv: ["Use uv to install Python packages."]
  - id: style.quotes
    title: Quotes around strings
    type: format
    choice: {single: single quote, double: double quote}
    about: string; literal
    examples:
      double: ["Use double quotes for strings."]
  - id: py.paths
    title: File paths in Python
    type: tool
    choice: {pathlib: pathlib, os.path: os.path}
    about: file; path
    examples:
      pathlib: ["Use pathlib for file paths."]
