# Running checks, and debugging.
words:
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  done: done; finish; finishing; complete; completion; end; task; work; afterwards

decisions:
  - id: check.run-tests
    title: Running the tests
    act:
      do: >-
        (~run|~execute|rerun) (full|whole|entire|relevant|existing|unit)? (test|test suite);
        ~test (change)? thoroughly? before (commit|push|merge);
        (~ensure|~verify|~confirm|make sure) (that)? test pass; test must pass;
        ~run (npm|pnpm|yarn|bun|make|cargo|go) (run)? test; ~run (build|linter|lint) (or|and) test;
        make sure =all test pass
      dont: ~leave (running)? test to $user; $user (will)? run test
    near: $self; $done; before; after; unless; never; not; always; leave; make sure; ensure; as part of; review
    about: >-
      $self; $done; change; edit; commit; push; code; suite; call; verify; pass; lint; linter; make; locally; submit;
      $pr; claim; thoroughly; automated
    unless: >-
      parallel; watch; headless; against; in ci; isolation; pipeline; browser; device; fail; headed; container;
      docker; only; every test; order; first; with; using; coverage
    examples:
      required: ["Run the tests before committing.", "Always run tests after making changes."]
      forbidden: ["Don't run tests unless asked.", "Leave running tests to the user."]
      none: ["Run tests in parallel."]

  - id: check.test-extent
    title: Whole suite or related tests
    lean:
      whole suite: >-
        ~run (full|whole|entire|complete) test? suite; ~run =every test; ~run =all test , not;
        (full|whole|entire|complete) test suite (after|on|for) (=every|=each);
        ~run =all test (after|on) (=every|=each)
      related tests: >-
        ~run only (relevant|related|affected|specific|targeted)? test;
        ~run (single|targeted|individual|focused) test; only ~run (relevant|related|affected) test;
        ~run (just|only) ... test ... (change|touch|affect|relate);
        (~prefer|prefer) run (single|individual|targeted) test
    about: change; edit; related; affected; file; locally; test
    unless: before (commit|push|merge|release|submit); ci; finally
    examples:
      whole suite: ["Run the whole test suite after each change."]
      related tests: ["Run only the tests related to your change."]

  - id: check.run-lint
    title: Running the linter
    act:
      do: ~run (linter|lint|linting); ~lint (code|before)
    near: $self; $done; before; after; unless; never; not; always
    about: $self; $done; change; edit; commit; push; code; test; formatter; type check; typecheck
    examples:
      required: ["Run the linter before committing."]
      forbidden: ["Don't run the linter unless asked."]

  - id: check.run-build
    title: Running the build
    act:
      do: ~run (production|full)? build
    near: $self; $done; before; after; unless; never; not; always
    about: $self; $done; change; edit; commit; verify; command
    unless: script; in ci; container; root; parallel
    examples:
      required: ["Run the build after every change."]
      forbidden: ["Never run the build yourself."]

  - id: check.verify-before-done
    title: Verifying before claiming success
    only: required
    act:
      do: >-
        (~verify|~test|~validate) ... before (claim|declare|report|mark|say|call) ... (done|complete|completion|success|fixed);
        evidence before (claim|assertion)
      dont: ~claim ... (done|complete|completion|success|fixed|pass) without (evidence|verify|verification|run)
    about: work; change; task; fix
    examples:
      required: ["Verify your work before reporting success."]

  - id: check.existing-failures
    title: Failures that were there before
    act:
      do: >-
        (~fix|repair) ... (pre existing|preexisting|unrelated) (test|lint)? (failure|error|test);
        ~fix =every failing (check|test); (~fix|repair) (pre existing|preexisting) ... failure;
        (~fix|repair) (test|check|failure) that ... already (broken|failing|red)
      dont: >-
        (~leave|~ignore|~dismiss) (pre existing|preexisting|unrelated) (test|lint)? (failure|error);
        ~dismiss failure as unrelated; only ~fix failure ... (introduce|cause)
    about: alone; change; failing
    examples:
      required: ["Fix pre-existing failures too."]
      forbidden: ["Leave pre-existing failures alone."]

  - id: check.flaky
    title: Flaky tests
    choice:
      retry them:
        say: (~retry|rerun|re run) (flaky test|intermittent failure); (mask|hide) (flakiness|flaky test) with ... retry
        weak: (automatic|auto) retry
      fix them: (~fix|~investigate) (flaky test|flakiness)
    near: flaky; flakiness
    about: pass; immediately; root cause; spend time
    unless: detection
    examples:
      retry them: ["Re-run flaky tests until they pass."]
      fix them: ["Fix flaky tests immediately."]

  - id: debug.root-cause
    title: Root cause before a fix
    act:
      do: >-
        (~find|~identify|~fix|~address|~understand|~investigate|~determine|~diagnose) (root|underlying) cause;
        root cause (first|before); ~trace ... (to|back to) (root|source|origin);
        ~understand why ... before (fix|patch|change); ~fix cause; (investigation|diagnosis) before (fix|patch)
      dont: >-
        (~fix|~patch|~treat|~mask) symptom; symptom fix; stopgap; band aid; quick (patch|fix) first;
        root cause later;
        (~apply|~ship|~try) (quick|fastest|quickest|temporary) (fix|patch|workaround) (first|now|immediately);
        (~apply|~use|~add) workaround and move on; (investigate|diagnose) later; (quickest|fastest) fix first
    about: fix; bug; issue; problem; attempt; propose; symptom; failure; error; investigation
    unless: until; after; documented; identified
    examples:
      required: ["Find the root cause before fixing.", "Don't patch symptoms."]
      forbidden: ["Quick patch first, root cause later."]

  - id: debug.reproduce
    title: Reproducing a bug first
    only: required
    act:
      do: ~reproduce (bug|issue|problem|failure|error|it)
    about: fix; attempt; reliably; locally
    examples:
      required: ["Reproduce the bug before fixing it."]

  - id: debug.one-change
    title: One change at a time
    only: required
    act:
      do: (one|single) (change|fix|variable|hypothesis|thing) at time
    about: change; test
    examples:
      required: ["Try a single fix at a time."]

  - id: debug.method
    title: Print statements or a debugger
    lean:
      print statements: >-
        (print|printf|console.log) debug; ~debug with (print|log|logging) statement?;
        (~add|~use|~insert) (temporary)? (print|log|logging|console.log) (statement|call|line)? (to|for) (debug|debugging|trace);
        ~add temporary logging; ~add (logging|log|print) (statement)? to (narrow|find|locate|isolate);
        instrument ... with (log|logging|print)
      debugger: >-
        ~debug with (breakpoint|debugger); interactive debugger; ~use debugger; ~attach debugger; ~step through;
        ~set breakpoint; ~use breakpoint
    about: breakpoint; statement; debug
    unless: production; statement in; commit; content; responsive; css; device; screen
    examples:
      print statements: ["Debug with print statements."]
      debugger: ["Debug with breakpoints."]

  - id: debug.leftovers
    title: Leaving debug output in the code
    act:
      do: >-
        (~keep|~leave|~commit) (temporary)? (debug|debugging|troubleshooting|diagnostic) (logging|log|statement|code|output|print) line?
      dont: >-
        (~remove|~strip|~delete|clean up) (temporary)? (debug|debugging|troubleshooting|diagnostic) (logging|log|statement|code|output|print) line?
    about: $done; code; bug; fix; commit; behind; place; add
    examples:
      forbidden: ["Remove debug logging before committing."]
      required: ["Keep debug logging after the fix."]

  - id: check.run-formatter
    title: Running the formatter
    act:
      do: ~run (code)? formatter; ~format (code|file) (before|after)
    near: $self; $done; before; after; unless; never; not; always
    about: $self; $done; change; edit; commit; code; linter
    examples:
      required: ["Run the formatter before committing."]
      forbidden: ["Don't run the formatter unless asked."]

  - id: check.run-types
    title: Running the type checker
    only: required
    act:
      do: ~run (type check|type checker|typecheck|typechecker); ~typecheck
    about: $done; change; edit; commit; lint; test
    examples:
      required: ["Run the type checker after every change."]

  - id: debug.read-errors
    title: Reading the whole error
    only: required
    act:
      do: ~read (full|entire|whole|complete)? (error message|stack trace)
    about: carefully; completely; first
    examples:
      required: ["Read the full error message first."]

  - id: debug.measure-first
    title: Measuring before optimising
    only: required
    act:
      do: (~profile|~measure|~benchmark) (first|before you? (optimize|optimization))
    about: performance; optimize
    examples:
      required: ["Benchmark before you optimize."]

  - id: check.tdd
    title: Test-driven development
    only: forbidden
    act:
      do: tdd; test driven development?; test first (approach|development)
    about: practice; follow; strict
    unless: you skip
    implies:
      forbidden: [test.first = code first]
    examples:
      forbidden: ["Don't use TDD."]
      none: ["Follow TDD."]
