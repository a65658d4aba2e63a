# Habits of programming that belong to no one framework.
decisions:
  - id: code.float-money
    title: Floats for money
    type: quality
    only: forbidden
    act:
      do: (float|floating point|double) ... for (money|currency|monetary|price)
    examples:
      forbidden: ["Never use floats for money."]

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
      required: ["Keep a single export per file."]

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
