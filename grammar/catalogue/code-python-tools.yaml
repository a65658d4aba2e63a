# Rival tools and libraries for Python.
words:
  lib: library; framework; tool; package; module; python

decisions:
  - id: py.package-manager
    title: Python package manager
    type: tool
    repository_wide: true
    choice:
      pip: =pip; pip3; pip install
      uv: {say: 'uv; uv pip install?; uv (add|sync|run)', implied_by: uv.lock; uvx; astral sh / uv}
      Poetry: {say: poetry; poetry (add|install|run), implied_by: poetry.lock}
      Pipenv: {say: pipenv, implied_by: pipfile}
      PDM: pdm
      Rye: ^rye
    unless: >-
      faster than; =packaging; replacement; not installed; check; look for; pip audit; pip compile; pip tools;
      uv (map|mapping|coordinate|light|spectrum|vis); poem; prose; install (uv|poetry|pipx); picture; cache
    topic: python; pip; uv; package; dependency; install; pipenv; pdm
    about: >-
      $lib; install; dependency; manage; manager; management; add; plain; bare; environment; virtual; command; script;
      use; exclusively; python; run
    examples:
      pip: ["Use pip to install Python packages."]
      uv: ["Use uv to install Python packages.", "Install with `uv pip install`."]
      none: ["Scan with pip-audit."]

  - id: py.dependency-file
    title: Where Python dependencies are declared
    type: tool
    repository_wide: true
    soft: true
    choice:
      requirements.txt: requirements.txt
      pyproject.toml: {weak: pyproject.toml, implied_by: ~use (poetry|rye|pdm); management (poetry|rye|pdm)}
      setup.py: {weak: setup.py}
    near: dependency; requirements.txt
    about: $lib; declare; list; pin; version; file; production; manage; management
    unless: detect; check; read; look; scan; package.json; install -r
    examples:
      requirements.txt: ["List dependencies in `requirements.txt`."]
      pyproject.toml: ["Declare dependencies in `pyproject.toml`."]

  - id: py.environment
    title: Python environment tool
    type: tool
    repository_wide: true
    soft: true
    languages: [Python]
    choice:
      venv: venv; virtualenv
      conda: conda; mamba; miniconda
    about: $lib; virtual; environment; manage; management; isolation
    unless: activate; .venv; venv /; uv venv; install
    examples:
      conda: ["Use conda for environments."]

  - id: py.virtual-environment
    title: Python virtual environments
    type: tool
    only: required
    languages: [Python]
    act:
      do: virtual environment|env; virtualenv; ~use venv
    about: $lib; venv; dependency; isolate; isolation; work; activate
    examples:
      required: ["Always work inside a virtual environment."]

  - id: py.formatter
    title: Python formatter
    type: tool
    repository_wide: true
    languages: [Python]
    choice:
      Ruff: {say: ruff format|formatter, weak: ruff}
      Black:
        say: ~run &black; black (formatter|formatting|code formatting|code style)
        weak: ^black; (with|use|run|via) black; formatter black
      YAPF: yapf
      autopep8: autopep8
    near: format; formatter; isort; ruff ... black; black ... (ruff|flake8|mypy|pylint)
    about: $lib; lint; linter; file; ruff; isort; flake8
    unless: white; color; font; background; black (box|text); black compatible
    examples:
      Ruff: ["Format Python with Ruff."]
      Black: ["Formatter: Black"]
      none: ["Format inputs in blue and formulas in black.", "Lint with Ruff."]

  - id: py.linter
    title: Python linter
    type: tool
    repository_wide: true
    languages: [Python]
    choice:
      Ruff: {say: ruff check, weak: ruff}
      Flake8: flake8
      Pylint: pylint
    near: lint; linter; flake8; pylint
    about: $lib; format; formatter; black; isort; static; analysis; quality; check
    unless: pylint disable; noqa
    examples:
      Ruff: ["Lint with Ruff."]
      not Flake8: ["Use Ruff instead of flake8."]

  - id: py.import-sorter
    title: Python import sorter
    type: tool
    repository_wide: true
    languages: [Python]
    choice:
      isort: isort
      Ruff: {weak: ruff}
    near: isort; import ... sort; sort ... import
    about: $lib; import; sort; order; organize; black; flake8; format
    unless: isort (rule|compatible|style)
    examples:
      isort: ["Sort imports with isort."]
      Ruff: ["Sort imports with Ruff."]

  - id: py.type-checker
    title: Python type checker
    type: tool
    repository_wide: true
    choice:
      mypy: mypy
      Pyright: pyright; basedpyright
      ty: {weak: '&ty'}
      Pyrefly: pyrefly
    near: type; mypy; pyright
    about: $lib; type; check; checker; static; strict; mode; analysis
    examples:
      mypy: ["Check types with mypy."]
      not Pyright: ["Don't run Pyright."]

  - id: py.test-framework
    title: Python test framework
    type: tool
    repository_wide: true
    choice:
      pytest:
        say: pytest
        implied_by: conftest.py; pytest . (fixture|mark|raises); pytest (mock|asyncio|cov|django); =mocker fixture
      unittest:
        say: unittest; unittest.testcase
        implied_by: >-
          testcase subclass; self . assertequal; django.test.testcase; django . test; self . (asserttrue|assertraises);
          setup (and|/) teardown method
      nose: nose2; nosetests
    about: plain; function; style; standard; built in; class; $lib; test; unit; runner; suite; subclass; fixture; plugin
    unless: unittest.mock; unittest mock
    examples:
      pytest: ["Write tests with pytest."]
      not unittest: ["Do not use the unittest module."]
      unittest: ["Subclass `django.test.TestCase`."]
      none: ["Patch with `unittest.mock`."]

  - id: py.web-framework
    title: Python web framework
    type: tool
    repository_wide: true
    languages: [Python]
    choice:
      FastAPI: {say: fastapi, implied_by: apirouter; depends \(; @ app . (get|post); path operation; backgroundtasks}
      Flask: {say: flask, implied_by: (route|flask|view) ... =blueprints; @ app . route; flask application factory}
      Django:
        say: django
        implied_by: drf; urls.py; manage.py; select related; prefetch related; modelform; modelviewset
      Litestar: litestar
      Sanic: sanic
    about: $lib; web; api; rest; restful; backend; server; app; application; build; route
    unless: etc; import; layer; erlenmeyer; detect
    topic: >-
      python; api; web; app; backend; django; fastapi; framework; route; use flask; server;
      flask (factory|blueprint|login|restful|sqlalchemy)
    examples:
      FastAPI: ["Web framework: FastAPI"]
      Flask: ["Build the API with Flask."]
      none: ["If the app uses Django, read its settings."]

  - id: py.orm
    title: Python ORM
    type: tool
    repository_wide: true
    choice:
      SQLAlchemy: {say: sqlalchemy, implied_by: sqlmodel;  asyncsession; selectinload; joinedload}
      Django ORM: {say: django orm, implied_by: 'select related; prefetch related; makemigrations; django ''s? orm'}
      Tortoise: tortoise orm
      Peewee: peewee
    about: $lib; orm; database; db; access; query; model; operation; async
    unless: import; layer
    examples:
      SQLAlchemy: ["Use SQLAlchemy for database access."]

  - id: py.http-client
    title: Python HTTP client
    type: tool
    languages: [Python]
    choice:
      httpx: httpx
      requests:
        say: '&requests; =requests (library|package|module)'
        weak: =requests $versus; http (library|client) =requests
      aiohttp: aiohttp
      urllib: urllib
    near: httpx; aiohttp; urllib; library
    about: approve; one; $lib; http; client; request; call; api
    unless: sdk; permission; import; layer; mock; urllib.parse; test
    examples:
      httpx: ["Use httpx for HTTP calls."]
      not requests: ["Never use the `requests` library."]
      none: ["Limit requests to the API."]

  - id: py.dataframes
    title: Dataframe library
    type: tool
    choice:
      pandas: {say: =pandas, implied_by: pd . (read csv|dataframe)}
      Polars: =polars
    about: $lib; dataframe; data; frame; tabular; manipulation; analysis; processing; process; table
    unless: convert; to pandas; from pandas; pandas (api|udf|like|style)
    examples:
      Polars: ["DataFrames: Polars"]
      not pandas: ["Use Polars instead of pandas."]

  - id: py.cli
    title: Python command-line library
    type: tool
    languages: [Python]
    choice:
      argparse: argparse; argumentparser
      Typer: typer
      Click: {weak: ^click}
    near: cli; command line; argparse; typer
    about: $lib; argument; parse; interface; script
    examples:
      Typer: ["CLI framework: Typer"]
      none: ["Click the button in the CLI docs."]

  - id: py.data-models
    title: Python data models
    type: tool
    soft: true
    languages: [Python]
    choice:
      Pydantic: pydantic; basemodel
      dataclasses: dataclass; data class
      attrs: '&attrs'
      plain dicts: {say: plain (dict|dictionary), if_banned: (raw|bare) (dict|dictionary)}
    about: >-
      $lib; model; data; structure; container; record; schema; validation; validate; input; output; request; response;
      v2
    unless: example; pydantic ai; langchain; setting; config; configuration
    examples:
      Pydantic: ["Use Pydantic for data models."]
      not plain dicts: ["Prefer dataclasses over raw dicts."]

  - id: py.request-validation
    title: Validation of requests in Python
    type: tool
    soft: true
    languages: [Python]
    choice:
      Pydantic: {weak: pydantic; basemodel}
      Marshmallow: marshmallow
      Django forms and serializers:
        weak: >-
          (drf|rest framework|model) serializer; django (built in)? (form|validation framework); model form; modelform
      WTForms: wtforms; flask wtf
    near: validate; validation; serialization; request; response; schema
    about: model; input; data; class; form; handle; json; api; object; deserialization; proper
    unless: setting; config; configuration
    examples:
      Marshmallow: ["Use Marshmallow for serialization."]
      Pydantic: ["Validate input with Pydantic."]
      none: ["Load settings with Pydantic."]

  - id: py.paths
    title: File paths in Python
    type: tool
    languages: [Python]
    choice:
      pathlib: pathlib; pathlib.path
      os.path: os.path; os.path.join
    about: $lib; file; path; filesystem; operation; handle; manipulation
    examples:
      pathlib: ["Use pathlib for file paths."]
      not os.path: ["Avoid `os.path`."]

  - id: py.logger
    title: Python logging library
    type: tool
    languages: [Python]
    choice:
      logging: =logging (module|package); (standard|stdlib|built in) =logging
      Loguru: loguru
      structlog: structlog
    about: $lib; log; logger; structure; standard
    examples:
      Loguru: ["Log with Loguru."]

  - id: py.task-queue
    title: Python task queue
    type: tool
    repository_wide: true
    languages: [Python]
    choice:
      Celery: celery
      RQ: ^rq
      Dramatiq: dramatiq
      arq: arq
      Huey: huey
    about: $lib; background; task; job; queue; worker; async
    topic: task; job; queue; worker; python
    implies:
      Celery: [py.in-process-tasks = forbidden]
      RQ: [py.in-process-tasks = forbidden]
    examples:
      Celery: ["Use Celery for background jobs."]

  - id: py.in-process-tasks
    title: Background work inside the web process
    type: tool
    soft: true
    languages: [Python]
    act:
      do: backgroundtasks; fastapi (built in)? background task
    about: long; run; operation; work; heavy; job
    unless: simple; light; lightweight; small; short; celery ... backgroundtasks; backgroundtasks ... celery
    examples:
      required: ["Use `BackgroundTasks` for long-running work."]
      none: ["Use `BackgroundTasks` for small jobs."]

  - id: py.deep-learning
    title: Deep learning framework
    type: tool
    choice:
      PyTorch: {weak: pytorch}
      TensorFlow: {weak: tensorflow}
      JAX: {weak: jax}
    near: deep learning; framework; neural network; (pytorch|tensorflow|jax) $versus
    about: $lib; model; train
    examples:
      PyTorch: ["Use PyTorch for deep learning."]

  - id: py.experiment-tracking
    title: Experiment tracker
    type: tool
    repository_wide: true
    choice:
      MLflow: mlflow
      Weights & Biases: wandb; weights (and|&) biases; w&b
      Neptune: neptune.ai
    about: $lib; experiment; track; run; log; metric
    examples:
      MLflow: ["Track experiments with MLflow."]

  - id: py.docs-generator
    title: Documentation generator
    type: tool
    repository_wide: true
    choice:
      Sphinx: {weak: sphinx}
      MkDocs: mkdocs
      Docusaurus: docusaurus
      VitePress: vitepress
    near: (doc|documentation) (site|generator); ~build (doc|documentation); mkdocs
    about: $lib; doc; documentation; site; build; generate
    unless: docstring
    examples:
      MkDocs: ["Build the docs with MkDocs."]

  - id: py.layout
    title: Python package layout
    type: format
    repository_wide: true
    languages: [Python]
    choice:
      src: src layout
      flat: flat layout
    about: $lib; structure; directory
    examples:
      src: ["Use the src layout."]

  - id: py.notebooks
    title: Jupyter notebooks
    type: tool
    act:
      do: .ipynb; jupyter notebook?; (~use|in) =notebooks
      dont: no =notebooks
    about: analysis; exploration; exploratory; data; work; =goes
    examples:
      forbidden: ["Never use Jupyter notebooks."]
      required: ["Use Jupyter notebooks for analysis."]
