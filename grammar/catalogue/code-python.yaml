# Python: language features.
decisions:
  - id: py.type-hints
    title: Type hints
    type: format
    languages: [Python, PHP, Ruby]
    act:
      do:
        say: >-
          fully =typed; type hint|hinting; ~annotate ... (parameter|signature|argument); ~use typing module;
          typing annotation
        weak: type (annotation|annotate)
      dont: (unannotated|untyped) (function|def|code)
    near: python; function; method; signature; parameter
    about: >-
      annotate; def; codebase; attribute; function; method; parameter; argument; return; value; type; signature; class;
      member; variable; python; public; comprehensive; complete; full; strict; pep 484; proper; everywhere; code; test;
      docstring
    examples:
      required: ["Add type hints to every function signature."]
      forbidden: ["No type hints."]

  - id: py.union-syntax
    title: Optional types in Python
    type: format
    languages: [Python]
    choice:
      X | None: (x|t|type) \| none; ~use ... \| none; pep 604; \| (syntax|operator|union)
      Optional[X]: {say: 'typing.optional; typing.union; optional \[ (x|t|type|str|int) \]', if_banned: '&optional'}
    about: type; x; t; nullable; annotation; union; str; value; hint
    topic: python; type; typing; none
    examples:
      X | None: ["Use `X | None`, not `Optional[X]`."]
      Optional[X]: ["Python >> Use `Optional[X]` for nullable types."]

  - id: py.generic-syntax
    title: Generic types in Python
    type: format
    languages: [Python]
    choice:
      built-in: (built in|builtin) generic; pep 585; (list|dict) \[ ... \] $versus
      typing aliases: typing . (list|dict|tuple|set)
    about: type; annotation; hint; collection
    examples:
      built-in: ["Use built-in generics, not `typing.List`."]

  - id: py.string-format
    title: String formatting in Python
    type: format
    languages: [Python]
    choice:
      f-strings: f string; fstring
      str.format: .format method; str.format; .format \(
      percent: '% (format|style)'
    about: string; format; interpolation; interpolate
    unless: log; logger; sql; query
    examples:
      f-strings: ["Use f-strings for interpolation."]
      none: ["Never use f-strings in SQL queries."]

  - id: py.docstring-style
    title: Docstring style
    type: format
    languages: [Python]
    choice:
      Google: {weak: google, implied_by: 'args : ... returns :; &args (:|section)'}
      NumPy: {say: numpydoc, weak: numpy}
      reST: {weak: sphinx; restructuredtext; ^rest; rst, implied_by: ': param; : returns :'}
    about: >-
      format; field; section; function; class; method; module; public; python; clear; documentation; document; layout;
      guide
    near: docstring; document
    examples:
      Google: ["Write Google-style docstrings."]
      NumPy: ["Docstring format: NumPy"]
      none: ["Use NumPy for arrays."]

  - id: py.comprehensions
    title: Comprehensions or loops
    type: format
    languages: [Python]
    lean:
      comprehensions: (list|dict|set) comprehension; =comprehensions; comprehension $versus
      loops: explicit (&for)? loop
    about: list; dict; simple; transformation; loop
    unless: nest; complex; generator; side effect
    examples:
      comprehensions: ["Prefer comprehensions over loops."]
      loops: ["Avoid list comprehensions."]

  - id: py.eafp
    title: Try first or check first
    type: quality
    languages: [Python]
    lean:
      EAFP: eafp; ask (for)? forgiveness
      LBYL: lbyl; look before you leap
    examples:
      EAFP: ["Prefer EAFP to LBYL."]

  - id: code.async-io
    title: Asynchronous I/O
    type: quality
    soft: true
    act:
      do: {say: async def, weak: async; asyncio; asynchronous; non blocking; async (/|and) await}
      dont: (block|synchronous|sync) (i / o|io|network call|database call); synchronous python
    near: i / o; io; (database|network|api) (call|operation|request); asynchronous programming; flow
    about: >-
      operation; bound; function; task; call; database; network; external; api; request; await; python; dedicated;
      programming
    unless: cpu; test; mix; in async; inside async; event loop
    examples:
      required: ["Use async functions for all I/O.", "Avoid blocking I/O."]
      forbidden: ["Avoid async I/O."]

  - id: py.import-style
    title: Importing modules or names
    type: format
    languages: [Python]
    choice:
      modules: ~import module $versus; ~import module only
      names: ~import (name|symbol|function|class) directly
    examples:
      modules: ["Import modules, not names."]

  - id: py.future-annotations
    title: Postponed annotations
    type: format
    languages: [Python]
    act:
      do: from? (_ _)? future (_ _)? import annotation
    about: file; module; top; start
    examples:
      required: ["Add `from __future__ import annotations` to every module."]

  - id: py.mutable-defaults
    title: Mutable default arguments
    type: quality
    only: forbidden
    languages: [Python]
    act:
      do: mutable default (argument|parameter|value)?
    examples:
      forbidden: ["Never use mutable default arguments."]

  - id: py.context-managers
    title: Context managers
    type: quality
    only: required
    languages: [Python]
    act:
      do: context manager; &with statement
    about: resource; management; manage; cleanup; file; connection; handle
    examples:
      required: ["Use context managers for resources."]

  - id: django.views
    title: Django views
    type: format
    soft: true
    choice:
      class-based: class based view; cbv
      function-based: function based view; fbv
    about: django; mixin
    unless: cbv ... fbv; class based ... function based; function based ... class based
    examples:
      class-based: ["Prefer class-based views."]

  - id: py.vectorize
    title: Vectorised operations
    type: quality
    only: required
    act:
      do: vectorize (operation|function|code|computation); vectorization
      dont: iterrows (\( \))?
    about: numpy; =pandas; array
    examples:
      required: ["Prefer vectorized operations."]

  - id: django.signals
    title: Django signals
    type: quality
    soft: true
    languages: [Python]
    act:
      do: django signal; =signals
    about: decouple
    topic: django
    examples:
      forbidden: ["Avoid Django signals."]
