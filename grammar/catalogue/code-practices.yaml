# Practices that rule files repeat, and the few on which they differ.
decisions:
  - id: test.brittle-selectors
    title: CSS and XPath selectors in tests
    type: quality
    soft: true
    act:
      do:
        say: ~use xpath
        weak: ~use css selector
        if_banned: xpath; nth child; (brittle|fragile) selector; css (class|selector)
    near: selector; locator; xpath; dom structure
    about: selector; locator; element; rely; test; dom structure; css; class
    topic: test; e2e; playwright; cypress; selenium
    unless: last resort; fallback; fall back
    examples:
      forbidden: ["Testing >> Never use XPath selectors."]

  - id: test.web-first-assertions
    title: Assertions that retry
    type: quality
    only: required
    act:
      do: web first assertion; auto retry assertion
    about: auto; retry; playwright
    examples:
      required: ["Use web-first assertions."]

  - id: test.skipped
    title: Skipped tests
    type: quality
    only: forbidden
    act:
      do: (=skipped|=disabled) test; test ... mark as skip; (it|test|describe) . (skip|only)
    about: leave; behind; commit
    examples:
      forbidden: ["Don't leave skipped tests behind."]

  - id: test.weaken
    title: Changing tests to make them pass
    type: quality
    only: forbidden
    act:
      do: >-
        (~delete|~modify|~change|~edit|~weaken|~comment out) (fail|existing)? (test|assertion) (just)? to (make|get) ... pass;
        ~delete fail test; weaken (test|assertion)
    examples:
      forbidden: ["Never delete failing tests."]

  - id: test.error-paths
    title: Testing failure paths
    type: quality
    only: required
    act:
      do: (~test|~cover) ... (error|failure|negative|unhappy) (path|case|scenario|condition|handle)
    about: success; happy path; positive; edge case
    examples:
      required: ["Test both success and failure paths."]

  - id: test.classes
    title: Grouping tests in classes
    type: format
    languages: [Python]
    act:
      do: test class
      dont: (plain|standalone) test function
    about: group; related; organize
    topic: pytest; python
    unless: name; prefix; suffix; attribute; base
    examples:
      forbidden: ["Pytest >> No test classes."]

  - id: test.in-memory-database
    title: In-memory databases in tests
    type: tool
    act:
      do: in memory (database|db|sqlite|provider); ^h2 database
    about: test; unit; integration; ef core
    topic: test
    examples:
      forbidden: ["Never use an in-memory database in tests."]

  - id: test.user-events
    title: Simulating user input
    type: tool
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      user-event: userevent; testing library / user event
      fireEvent: fireevent
    about: simulate; user; interaction; test
    examples:
      not fireEvent: ["Prefer `userEvent` over `fireEvent`."]

  - id: test.react-library
    title: React component test library
    type: tool
    repository_wide: true
    choice:
      Testing Library: react testing library; @ testing library / react
      Enzyme: {weak: ^enzyme}
    near: react; testing library
    about: test; component; library; jest; vitest
    examples:
      not Enzyme: ["Use React Testing Library, not Enzyme."]

  - id: test.per-file
    title: Tests in one file
    type: quality
    soft: true
    bound:
      of: ~limit test file; test per file; test file (should|must) (have|contain)
      unit: test
      bare: max
    about: limit; focus; file; per
    unless: one test file; read
    examples:
      "3..5": ["Limit test files to 3-5 tests."]

  - id: size.complexity
    title: Cyclomatic complexity
    type: quality
    bound:
      of: cyclomatic complexity
      unit: point
      bare: max
    about: function; method; per; limit; score
    examples:
      "<=10": ["Maximum cyclomatic complexity: 10"]

  - id: react.declarative-jsx
    title: Declarative JSX
    type: quality
    only: required
    act:
      do: declarative (jsx|tsx)
    examples:
      required: ["Write declarative JSX."]

  - id: react.local-state
    title: State stays close to its use
    type: quality
    only: required
    act:
      do: ~keep state (as)? (local|close); (colocate|co locate) state; ~prefer local state
    about: possible; component
    examples:
      required: ["Keep state local."]

  - id: react.derived-state
    title: Storing derived state
    type: quality
    only: forbidden
    act:
      do: (~store|~duplicate|~sync) derive (state|value|data); useeffect (for|to) derive (state|value)?
      dont: ~derive (state|value)
    about: state; render
    examples:
      forbidden: ["Never store derived state."]

  - id: react.re-renders
    title: Needless re-renders
    type: quality
    only: forbidden
    act:
      do: (unnecessary|needless|excessive) (re render|rerender)
    examples:
      forbidden: ["Avoid unnecessary re-renders."]

  - id: react.conditional-hooks
    title: Calling hooks conditionally
    type: quality
    only: forbidden
    act:
      do: ~call hook (conditionally|(inside|in) (condition|conditional|loop)); hook ... call conditionally
      dont: rule of hook; ~call hook at top level
    examples:
      forbidden: ["Never call hooks conditionally."]

  - id: react.nested-components
    title: Components defined inside components
    type: quality
    only: forbidden
    act:
      do: (~define|~declare|~create) component (inside|within) (other|another)? component
    examples:
      forbidden: ["Never define components inside other components."]

  - id: react.inline-functions
    title: Inline functions in JSX
    type: quality
    soft: true
    only: forbidden
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: (inline|anonymous) (arrow)? function (definition)? in (jsx|render|prop)
    examples:
      forbidden: ["Avoid inline functions in JSX."]

  - id: react.effect-cleanup
    title: Cleaning up effects
    type: quality
    only: required
    act:
      do: ~clean up (side)? (effect|subscription|event listener|listener|timer); cleanup function
    about: useeffect; unmount; return
    examples:
      required: ["Clean up subscriptions."]

  - id: react.suspense
    title: Suspense boundaries
    type: quality
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: ^suspense
    about: wrap; boundary; fallback; client; component; load; state; async; react
    examples:
      required: ["Wrap slow components in Suspense."]

  - id: react.form-inputs
    title: Controlled or uncontrolled inputs
    type: format
    soft: true
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      controlled: =controlled (component|input|form)
      uncontrolled: uncontrolled (component|input|form)
    about: form; field
    unless: user controlled; attacker
    topic: react; form
    examples:
      controlled: ["Use controlled inputs for forms."]

  - id: react.native-lists
    title: List component in React Native
    type: tool
    soft: true
    choice:
      FlashList: flashlist
      FlatList: flatlist
      LegendList: legendlist
    about: list; long; large; render
    examples:
      not FlatList: ["Use FlashList instead of FlatList."]

  - id: native.styling
    title: Styling in React Native
    type: tool
    choice:
      StyleSheet: stylesheet.create
      NativeWind: nativewind
      Tamagui: tamagui
      Unistyles: unistyles
    about: style; component; tailwind
    examples:
      NativeWind: ["Use NativeWind for styling."]

  - id: web.optimize-images
    title: Optimised images
    type: quality
    only: required
    act:
      do: ~optimize =images; webp format
    about: webp; size; format
    unless: docker; container; layer
    examples:
      required: ["Optimize images."]

  - id: web.core-vitals
    title: Core Web Vitals
    type: quality
    only: required
    act:
      do: core? web vitals
    about: optimize; lcp; cls; fid; inp; monitor
    examples:
      required: ["Optimize Web Vitals."]

  - id: web.hardcoded-text
    title: Hard-coded interface text
    type: quality
    only: forbidden
    act:
      do: (hardcode|hard coded|hard code) (user facing|ui|user visible|display) (string|text|label)
    examples:
      forbidden: ["Never hardcode user-facing strings."]

  - id: web.hardcoded-colors
    title: Hard-coded colours
    type: quality
    only: forbidden
    act:
      do: (hardcode|hard coded|hard code|raw) (hex)? color
    about: value; hex; code
    examples:
      forbidden: ["Never hardcode colors."]

  - id: web.dom-access
    title: Changing the DOM directly
    type: quality
    only: forbidden
    act:
      do: direct dom (manipulation|access); manipulate dom directly
    examples:
      forbidden: ["Avoid direct DOM manipulation."]

  - id: web.browser-storage
    title: Browser storage
    type: tool
    act:
      do: localstorage; sessionstorage; browser storage
    about: persist; persistence; api; data; state; store; save; preference
    unless: token; sensitive; secret; jwt; credential; auth; password; ssr; server; cache; version
    examples:
      forbidden: ["Never use localStorage."]
      required: ["Use localStorage for persistence."]

  - id: web.cdn-scripts
    title: Loading libraries from a CDN
    type: tool
    act:
      do: (from|via) cdn; cdn (link|script|import)
    about: load; library; script; import; external; dependency
    unless: image; asset; font; serve; cache
    examples:
      forbidden: ["Never load scripts from a CDN."]

  - id: svelte.runes
    title: Svelte runes
    type: format
    act:
      do: rune
    about: svelte; 5; state; reactivity; reactive
    topic: svelte; sveltekit
    examples:
      required: ["Use Svelte 5 runes."]

  - id: angular.onpush
    title: OnPush change detection
    type: quality
    only: required
    act:
      do: onpush
    about: change detection; strategy; component; changedetectionstrategy
    examples:
      required: ["Use OnPush change detection."]

  - id: angular.injection
    title: Injection in Angular
    type: format
    languages: [TypeScript, Vue, Svelte]
    choice:
      inject(): inject (\( \)|function)
      constructor: constructor (parameter|based)? injection
    about: function; dependency; injection; service
    topic: angular
    examples:
      inject(): ["Angular >> Use the `inject()` function."]

  - id: ts.unknown
    title: unknown for values of unknown type
    type: quality
    only: required
    languages: [TypeScript, Vue, Svelte]
    act:
      do: '&unknown; unknown $versus any'
    about: type; any
    topic: typescript; ts; any
    examples:
      required: ["Prefer `unknown` over `any`."]

  - id: ts.readonly
    title: readonly properties
    type: quality
    only: required
    act:
      do: readonly
    about: immutable; property; field; data; modifier; array
    examples:
      required: ["Use `readonly` for immutable properties."]

  - id: ts.inference
    title: Explicit types or inference
    type: quality
    languages: [TypeScript, Vue, Svelte]
    lean:
      explicit: explicit (type|type annotation|typing); ~declare type of (variable|function)
      inference: type inference; ~let (typescript|compiler) infer
    about: variable; typescript; leverage; rely; annotation; function
    unless: return; parameter; public; export; zod; schema; generic; guard; check; import; better
    examples:
      inference: ["Rely on type inference."]
      explicit: ["Use explicit type annotations."]

  - id: js.destructuring
    title: Destructuring
    type: format
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: (object|array)? =destructuring
    about: assignment
    unless: prop
    examples:
      required: ["Use destructuring."]

  - id: js.callbacks
    title: Callbacks for asynchronous work
    type: format
    only: forbidden
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: callback (hell|style|based); nest callback
    about: api
    examples:
      forbidden: ["Avoid nested callbacks."]

  - id: code.floating-promises
    title: Promises nobody awaits
    type: quality
    only: forbidden
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: (floating|unhandled|unawaited) promise rejection?
    examples:
      forbidden: ["No floating promises."]

  - id: code.sync-over-async
    title: Blocking on asynchronous code
    type: quality
    only: forbidden
    act:
      do: sync over async; ~block (event loop|main thread|ui thread|on async); . (result|wait \( \)) on task
    examples:
      forbidden: ["Never block the event loop."]

  - id: code.cancellation
    title: Passing cancellation tokens
    type: quality
    only: required
    act:
      do: cancellationtoken; cancellation token
    about: pass; accept; propagate; async; method; support; operation
    examples:
      required: ["Pass a `CancellationToken` to async methods."]

  - id: code.release-resources
    title: Releasing resources
    type: quality
    only: required
    act:
      do: (~close|~release|~dispose|~clean up|~free) (of)? resource; try with resource; resource cleanup
    unless: azure; cloud; group; aws
    examples:
      required: ["Always release resources."]

  - id: code.memory-leaks
    title: Memory leaks
    type: quality
    only: forbidden
    act:
      do: memory leak
    examples:
      forbidden: ["Avoid memory leaks."]

  - id: code.side-effects
    title: Side effects
    type: quality
    only: forbidden
    act:
      do: (hidden|unnecessary|unintended)? side effect
    about: function
    topic: function; code; pure
    unless: test; import; render; getter; effect hook; useeffect; medication; drug
    examples:
      forbidden: ["Functions >> Avoid side effects."]

  - id: code.null-returns
    title: Returning null
    type: quality
    languages: [Java, Kotlin, Scala, C#, PHP]
    act:
      do: ~return null
    about: method
    topic: java; kotlin; scala; c#; optional; collection
    examples:
      forbidden: ["Java >> Never return null."]

  - id: code.goto
    title: goto
    type: format
    only: forbidden
    act:
      do: goto statement?
    unless: page
    examples:
      forbidden: ["Never use `goto`."]

  - id: code.recursion
    title: Recursion
    type: quality
    soft: true
    act:
      do: {say: (~use|~prefer) recursion, if_banned: recursion}
    unless: infinite; unbounded; deep; depth; tail; limit
    examples:
      forbidden: ["Avoid recursion."]

  - id: code.reflection
    title: Reflection
    type: quality
    only: forbidden
    languages: [Go, Java, Kotlin, Scala, C#]
    act:
      do: reflection
    topic: go; golang; java; c#; .net; kotlin; aot; code
    examples:
      forbidden: ["Java >> Avoid reflection."]

  - id: code.pattern-matching
    title: Pattern matching
    type: format
    only: required
    act:
      do: (~use|~prefer|~leverage) pattern match; switch expression
    examples:
      required: ["Use pattern matching."]

  - id: code.final
    title: final by default
    type: format
    only: required
    languages: [Java, PHP, Dart]
    act:
      do: '&final'
    about: class; variable; field; parameter; default; mark; local
    topic: java; php; dart; flutter; class; variable
    examples:
      required: ["Use `final` for local variables."]

  - id: code.const-constructors
    title: const constructors
    type: quality
    only: required
    languages: [Dart]
    act:
      do: const (constructor|widget)
    examples:
      required: ["Use const constructors."]

  - id: code.one-class-per-file
    title: One class per file
    type: format
    act:
      do: (one|single) (public|top level)? (class|type) per file; class ... own file
      dont: (multiple|several) class (in|per) (same|one|single)? file
    examples:
      required: ["One class per file."]

  - id: code.one-export-per-file
    title: One export per file
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: (one|single) export per file
      dont: multiple export per file
    examples:
      required: ["One export per file."]

  - id: code.utility-modules
    title: Catch-all utility modules
    type: quality
    only: forbidden
    act:
      do: (generic|catch all|grab bag) (util|utility|helper) (module|file|package|class)?; god (class|object)
    examples:
      forbidden: ["Avoid god classes."]

  - id: code.idiomatic
    title: Idiomatic code
    type: quality
    only: required
    act:
      do: idiomatic (python|go|rust|kotlin|ruby|java|swift|typescript|javascript|code); pythonic code?
    about: clean; simple; efficient
    examples:
      required: ["Write idiomatic code."]

  - id: code.readable
    title: Readable code
    type: quality
    only: required
    act:
      do: >-
        (readable|maintainable) (,|and)? (maintainable|readable|efficient)? code;
        code (should be|must be|is) (readable|maintainable)
    about: clean; clear; concise; simple
    examples:
      required: ["Write readable code."]

  - id: code.latest-features
    title: Modern language features
    type: quality
    only: required
    act:
      do: (latest|modern|newest) (stable)? (language|javascript|es6|python|java|c#|php|c++) (feature|syntax)
    examples:
      required: ["Use modern language features."]

  - id: code.coupling
    title: Tight coupling
    type: quality
    only: forbidden
    act:
      do: tight (couple|coupling); tightly (couple|coupled)
      dont: loose (couple|coupling); loosely (couple|coupled)
    examples:
      forbidden: ["Avoid tight coupling."]

  - id: code.hardcoded-config
    title: Hard-coded settings
    type: quality
    only: forbidden
    act:
      do: (hardcode|hard coded|hard code) (configuration|config|url|setting|path|environment specific)
    about: value; absolute; file
    examples:
      forbidden: ["Never hardcode URLs."]

  - id: code.idempotent
    title: Idempotent operations
    type: quality
    only: required
    act:
      do: idempotent; idempotency
    about: operation; task; job; handler; script; design; key; endpoint
    examples:
      required: ["Make operations idempotent."]

  - id: errors.control-flow
    title: Exceptions as control flow
    type: quality
    only: forbidden
    act:
      do: exception (for|as) (normal|regular)? (control flow|flow control)
    examples:
      forbidden: ["Never use exceptions for control flow."]

  - id: errors.global-handler
    title: A central error handler
    type: quality
    only: required
    act:
      do: (global|central|centralize) (error|exception) (handler|handle); error handle middleware
    examples:
      required: ["Use a global exception handler."]

  - id: errors.preserve-cause
    title: Keeping the cause of an error
    type: quality
    only: required
    act:
      do: ~preserve (original)? (stack trace|cause|exception context|error context); ~chain exception; exception chain
    examples:
      required: ["Preserve the original stack trace."]

  - id: logging.levels
    title: Log levels
    type: quality
    only: required
    act:
      do: (appropriate|proper|correct) log level
    examples:
      required: ["Use appropriate log levels."]

  - id: logging.correlation
    title: Correlation ids
    type: quality
    only: required
    act:
      do: (correlation|request|trace) id
    about: log; include; propagate; trace; request; entry
    topic: log; observability; trace
    examples:
      required: ["Include a correlation ID in logs."]

  - id: logging.interpolation
    title: Arguments of log calls
    type: format
    languages: [Python]
    choice:
      lazy arguments: lazy (%|percent)? (format|interpolation); % (s|style) (placeholder|format)?
      f-strings: f string
    near: log; logger
    about: call; message; statement
    examples:
      not f-strings: ["Never use f-strings in logging calls."]

  - id: comments.position
    title: Where comments stand
    type: format
    choice:
      own line: comment ... (on own line|above (code|line))
      end of line: (end of line|trailing) comment
    examples:
      not end of line: ["Avoid end-of-line comments."]

  - id: comments.preserve
    title: Keeping existing comments
    act:
      do: (~preserve|~keep|~retain) (existing|original|old) comment
      dont: (~delete|~erase) (existing|old|original)? =comments
    about: code
    unless: review; pr; issue; outdated; stale; document; docx; cell; obvious; redundant
    examples:
      required: ["Preserve existing comments.", "Don't delete existing comments."]

  - id: comments.current
    title: Comments stay current
    type: quality
    only: required
    act:
      do: ~keep comment (up to date|current|in sync); ~update comment
      dont: (outdated|stale) comment
    topic: code
    examples:
      required: ["Code >> Keep comments up to date."]

  - id: db.optimize-queries
    title: Optimised queries
    type: quality
    only: required
    act:
      do: ~optimize (database|db|sql)? query; query optimization
    about: database; performance; technique
    examples:
      required: ["Optimize database queries."]

  - id: db.edit-migrations
    title: Editing applied migrations
    type: quality
    only: forbidden
    act:
      do: (~edit|~modify|~change|~alter) (existing|apply|old|merge|deploy|previous|commit) migration
    about: file
    examples:
      forbidden: ["Never edit existing migrations."]

  - id: db.text-columns
    title: Type of text columns
    type: format
    languages: [SQL]
    choice:
      text: '&text $versus varchar'
      varchar: varchar (\( n \))?
    about: column; string; type
    topic: postgres; postgresql
    unless: nvarchar; max
    examples:
      not varchar: ["PostgreSQL >> Never use varchar."]

  - id: db.timestamptz
    title: Time zones on timestamp columns
    type: format
    only: required
    act:
      do: timestamptz; timestamp with time zone
    about: column; timestamp
    examples:
      required: ["Use `timestamptz` for timestamps."]

  - id: db.row-security
    title: Row-level security
    type: safety
    only: required
    act:
      do: row level security; rls
    about: table; policy
    examples:
      required: ["Enable row level security on every table."]

  - id: db.triggers
    title: Database triggers
    type: format
    act:
      do: database trigger
    about: logic; business
    examples:
      forbidden: ["Avoid database triggers."]

  - id: db.cascade
    title: Cascading deletes
    type: format
    soft: true
    act:
      do: on delete cascade; (cascade|cascading) delete
    about: foreign key
    examples:
      forbidden: ["Never use cascading deletes."]

  - id: api.verbs-in-urls
    title: Verbs in URLs
    type: format
    only: forbidden
    act:
      do: verb in (url|uri|path|endpoint)
      dont: noun $versus verb; noun for (resource|endpoint|url)
    topic: api; rest; url; endpoint
    examples:
      forbidden: ["No verbs in URLs."]

  - id: api.http-methods
    title: HTTP methods used as meant
    type: format
    only: required
    act:
      do: (proper|appropriate|correct|standard) http (method|verb); http (method|verb) correctly
    examples:
      required: ["Use the correct HTTP methods."]

  - id: api.problem-details
    title: Problem Details error bodies
    type: format
    only: required
    act:
      do: problem details; problemdetails; rfc (7807|9457)
    about: error; response; format
    examples:
      required: ["Use RFC 9457 for error responses."]

  - id: api.consistent-errors
    title: One shape for error responses
    type: format
    only: required
    act:
      do: (consistent|standard|standardize|uniform) error (response|format|shape|structure)
    about: format; api; return
    examples:
      required: ["Return a consistent error format."]

  - id: api.updates
    title: Method for updates
    type: format
    soft: true
    choice:
      PUT: '&put $versus &patch'
      PATCH: '&patch $versus &put'
    about: update
    examples:
      PATCH: ["Prefer `PATCH` over `PUT`."]

  - id: api.page-size
    title: Largest page of results
    type: quality
    soft: true
    bound:
      of: page size
      unit: item
      bare: max
    about: limit; pagination; result
    unless: default
    examples:
      "<=100": ["Maximum page size: 100"]

  - id: secure.authorize
    title: Checking authorisation
    type: safety
    only: required
    act:
      do: >-
        (~check|~verify|~enforce|~implement) (proper)? (authentication and)? authorization; authorization check;
        role based access control; rbac
    about: endpoint; request; server; route; authentication
    unless: kubernetes; azure; cluster; header
    examples:
      required: ["Check authorization on every request."]

  - id: secure.server-validation
    title: Validating on the server
    type: safety
    only: required
    act:
      do: server side validation; ~validate ... on server; ~validate ... server side
    about: input; data; form
    examples:
      required: ["Always validate input on the server."]

  - id: secure.cookies
    title: Protected cookies
    type: safety
    only: required
    act:
      do: httponly; http only cookie; secure cookie
    about: cookie; secure; samesite; flag; session; token
    examples:
      required: ["Use HttpOnly cookies."]

  - id: secure.own-crypto
    title: Home-made cryptography
    type: safety
    only: forbidden
    act:
      do: (own|custom|homemade) (crypto|cryptography|encryption)
    about: roll; algorithm; implementation
    examples:
      forbidden: ["Never write your own crypto."]

  - id: secure.weak-hashes
    title: MD5 and SHA-1
    type: safety
    only: forbidden
    act:
      do: md5; sha1; sha 1
    about: password; hash; security
    examples:
      forbidden: ["Never use MD5."]

  - id: secure.wildcard-cors
    title: CORS open to every origin
    type: safety
    only: forbidden
    act:
      do: wildcard (cors)? origin; wildcard cors
    about: production; cors
    examples:
      forbidden: ["Never allow wildcard origins."]

  - id: rails.callbacks
    title: Active Record callbacks
    type: quality
    soft: true
    languages: [Ruby]
    act:
      do: (model|activerecord|active record) callback
    examples:
      forbidden: ["Avoid model callbacks."]

  - id: rails.service-objects
    title: Service objects
    type: quality
    languages: [Ruby]
    act:
      do: service object
    about: business; logic; complex; extract; encapsulate
    topic: rails; ruby
    examples:
      forbidden: ["Rails >> No service objects."]

  - id: laravel.facades
    title: Laravel facades
    type: quality
    soft: true
    languages: [PHP]
    act:
      do: =facades
    topic: laravel
    examples:
      forbidden: ["Laravel >> Avoid facades."]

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

  - id: powershell.aliases
    title: Aliases in PowerShell scripts
    type: format
    only: forbidden
    languages: [PowerShell]
    act:
      do: alias
    about: script; cmdlet
    topic: powershell
    examples:
      forbidden: ["PowerShell >> Avoid aliases in scripts."]

  - id: r.pipe
    title: Pipe operator in R
    type: format
    languages: [R]
    choice:
      native: (native|base) pipe; \| >
      magrittr: magrittr; % > %
    about: pipe; operator
    topic: ^r; tidyverse; magrittr
    examples:
      not magrittr: ["Use the native pipe instead of magrittr."]

  - id: shell.conditionals
    title: Test brackets in shell scripts
    type: format
    languages: [shell]
    choice:
      double: \[ \[ \] \]; double bracket
      single: single bracket
    about: test; conditional; condition
    topic: bash; shell
    examples:
      double: ["Bash >> Use double brackets for tests."]

  - id: shell.shellcheck
    title: ShellCheck
    type: quality
    only: required
    act:
      do: shellcheck
    about: lint; script; static; analysis; validate
    examples:
      required: ["Lint scripts with ShellCheck."]

  - id: go.gofmt
    title: gofmt
    type: format
    only: required
    act:
      do: gofmt; go fmt; goimports; gofumpt
    about: format; go
    examples:
      required: ["Format Go code with gofmt."]

  - id: rust.clippy
    title: Clippy
    type: quality
    only: required
    languages: [Rust]
    act:
      do: (cargo)? clippy
    about: lint; warning
    examples:
      required: ["Lint with `cargo clippy`."]
