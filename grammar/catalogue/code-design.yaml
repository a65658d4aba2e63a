# Design, architecture, errors, logging and comments.
words:
  fn: function; method

decisions:
  - id: design.paradigm
    title: Functional or object-oriented code
    type: quality
    lean:
      functional: >-
        functional (,|and)? (declarative)? (programming|style|pattern|paradigm); function $versus class;
        declarative programming
      object-oriented:
        say: object oriented; oop; class $versus function; class based (design|approach|architecture); ~use =classes for
        if_banned: =classes
    topic: >-
      code; coding; programming; function; functional; oop; object oriented; typescript; javascript; python; style;
      =classes
    about: design; programming; principle; declarative; plain; pure
    unless: >-
      vs; css; tailwind; utility; component; view; name; case; pascalcase; camelcase; docstring; document; type; test;
      data; small; large; (function|method) (and|or|,) class; class (and|or|,) (function|method); module
    examples:
      functional: ["Prefer functions over classes.", "Avoid classes."]
      object-oriented: ["Use object-oriented design."]
      none: ["Document functions and classes."]

  - id: design.duplication
    title: Sharing code or repeating it
    type: quality
    lean:
      share: >-
        (~extract|~pull|~factor out) (repeat|duplicate|share|common) (logic|code); ^dry; dry principle;
        do not repeat yourself; modularization; code reuse
      repeat:
        say: >-
          duplication (over|is better|is cheaper|is often better);
          (wait|until) ... (third (occurrence|time|use)|three (instance|occurrence|use));
          copy paste ... (beat|cheaper|better)
        weak: rule of three
        if_banned: (code|logic)? duplication; (duplicate|repeat|copy paste) (code|logic)
    near: abstraction; abstract; code; modularization
    about: principle; iteration; premature; abstraction; wrong; above
    unless: >-
      copy paste code that; dry run; test; data; content; doc; documentation; flag; identify; detect; look; check; find
    topic: code; coding; programming; software; dry; abstraction; function; logic; refactor; developer
    examples:
      share: ["Follow the DRY principle.", "Avoid duplicated code."]
      repeat: ["Prefer duplication over premature abstraction."]

  - id: design.simplicity
    title: Simple or general solutions
    type: quality
    lean:
      simple: >-
        ~build only what; yagni; ^kiss; ~keep (it|thing|code|solution|design|implementation) simple;
        simplest (possible|working)? (solution|approach|implementation|design|thing|code); simple solution;
        simplicity (over|first)
      general:
        say: >-
          future proof; (design|build|plan) for (future)? (extension|extensibility);
          (~build|~add|~provide) (in)? extension point
        if_banned: >-
          over (engineer|engineering); overengineer; overengineering;
          (premature|unnecessary|speculative) (abstraction|generality|complexity|feature); hypothetical future;
          extension point
    about: principle; solution; design; work; requirement; use; need; extension point; apply
    unless: ridicule; flag; identify; detect; slide; chart; diagram; message; language; visual
    examples:
      simple: ["Choose the simplest solution.", "Don't over-engineer."]
      general: ["Design for future extension."]

  - id: design.inheritance
    title: Composition or inheritance
    type: quality
    lean:
      composition: composition $versus; ~compose $versus; object composition
      inheritance:
        say: base class for; (through|via) base class; inheritance $versus composition
        if_banned: (class|deep|implementation)? inheritance
    about: reuse; share; behavior; hierarchy; class; object
    unless: composition api; css; template; prop; mixin; configuration
    examples:
      composition: ["Favor composition over inheritance."]
      inheritance: ["Share behavior through base classes."]

  - id: design.speed
    title: Readability or speed
    type: quality
    lean:
      readability: >-
        optimize only after (profile|measure);
        (readability|clarity|maintainability|simplicity|correctness) (over|before) ... (performance|performant|speed|optimization|efficiency);
        (profile|measure) before optimize
      speed:
        say: >-
          (performance|speed|efficiency) (over|before) (readability|clarity|maintainability|elegance);
          ~put performance first
        if_banned: premature (optimization|optimize); optimize prematurely
    examples:
      readability: ["Avoid premature optimization.", "Put readability over performance."]
      speed: ["Prioritize performance over readability."]

  - id: design.immutability
    title: Immutable data
    type: quality
    soft: true
    act:
      do: immutability; immutable (data|object|collection|value|state|structure|update)
      dont: >-
        ~mutate (data|collection|object|array|state)? in place; in place mutation;
        ~mutate (state|argument|input|parameter|prop)
    about: data; structure; pure; function
    unless: test; infrastructure; tag; log; ledger; audit
    examples:
      required: ["Prefer immutable data.", "Never mutate arguments."]
      forbidden: ["Mutate in place."]

  - id: design.pure-functions
    title: Pure functions
    type: quality
    only: required
    act:
      do: (~write|~prefer|~use|~favor) (small)? pure function; ~keep function pure
    examples:
      required: ["Prefer pure functions."]

  - id: design.single-responsibility
    title: Single responsibility
    type: quality
    only: required
    act:
      do: >-
        single (,)? (well defined|clear)? (responsibility|purpose); srp; one reason to change;
        (function|method|class|module) ... do one thing; one responsibility
    about: principle; $fn; class; module; component; file; unit; focus; small; short; well defined; service
    unless: commit; pr; pull request; test; slide; skill; agent; workflow; container; prompt; tool
    examples:
      required: ["Give each class a single responsibility."]

  - id: design.solid
    title: SOLID principles
    type: quality
    only: required
    act:
      do: solid (design)? principle
    examples:
      required: ["Follow the SOLID principles."]

  - id: design.separation
    title: Separation of concerns
    type: quality
    only: required
    act:
      do: separation of concern; ~separate concern
    about: clean; principle
    examples:
      required: ["Maintain separation of concerns."]

  - id: design.modular
    title: Modular code
    type: quality
    only: required
    act:
      do: modular (,|and)? (reusable)? (code|design|architecture|structure); code (should be|must be)? modular
    about: clean; reusable; maintainable; organize
    examples:
      required: ["Write modular code."]

  - id: design.dependency-injection
    title: Dependency injection
    type: quality
    act:
      do: dependency injection; ~inject dependency
    about: service; system; loose coupling; dependency; manage; constructor
    unless: framework; container; library
    examples:
      required: ["Use dependency injection."]
      forbidden: ["No dependency injection."]

  - id: design.singletons
    title: Singletons
    type: quality
    soft: true
    act:
      do: {say: '~use singleton pattern?', if_banned: singleton pattern; =singletons}
    about: global
    unless: lifetime; scope; register
    examples:
      forbidden: ["Avoid singletons."]

  - id: design.interface-per-service
    title: An interface for each service
    type: quality
    act:
      do: >-
        interface for (service|class); single implementation interface;
        interface with (only)? (one|single) implementation
    about: class
    examples:
      required: ["Define an interface for every service."]
      forbidden: ["No single-implementation interfaces."]

  - id: design.options-object
    title: An object for many parameters
    type: format
    soft: true
    act:
      do: (option|parameter) object; roro; ro ro; receive object ,? return object
      dont: positional (parameter|argument)
    about: multiple; many; parameter; argument; function; pass; list
    unless: cli; command; powershell; script; cmdlet; keyword
    examples:
      required: ["Use an options object for multiple parameters."]
      forbidden: ["Prefer positional parameters."]

  - id: design.flag-arguments
    title: Boolean parameters
    type: quality
    only: forbidden
    act:
      do: (boolean|flag) (flag)? (parameter|argument)
    examples:
      forbidden: ["Avoid boolean parameters."]

  - id: design.backward-compatibility
    title: Backward compatibility
    type: quality
    act:
      do: compatibility (shim|layer); legacy (wrapper|shim); (backward|backwards|back) (compatibility|compatible|compat)
    about: maintain; preserve; shim; layer; wrapper; api; public; change; existing; hack; worry
    unless: minor; patch; major; test; check; document; note
    examples:
      required: ["Preserve backward compatibility."]
      forbidden: ["No backward-compatibility shims."]

  - id: design.deprecated
    title: Deprecated APIs
    type: quality
    only: forbidden
    act:
      do: deprecate (api|function|method|feature|library|package)
    unless: mark; document; annotate
    examples:
      forbidden: ["Never use deprecated APIs."]

  - id: deps.library-or-own
    title: Libraries or your own code
    type: quality
    lean:
      libraries: >-
        (existing|established|well known|well maintain|proven|battle test|mature|popular) (library|=packages);
        library $versus (hand|custom|write|own|roll)
      own code:
        say: >-
          (minimal|few|fewer|zero) (external|third party)? dependency; dependency (minimal|to minimum);
          standard library $versus; stdlib (only|first|over)
        if_banned: reinvent wheel?; hand rolled; roll own
    about: solution; implementation; external; third party; custom
    unless: mode; content; declaration; identify; crypto; cryptography; auth; encryption; image; docker
    topic: wheel; library; dependency; package; code; stdlib
    examples:
      libraries: ["Prefer established libraries.", "Don't reinvent the wheel."]
      own code: ["Keep dependencies minimal."]

  - id: deps.pinning
    title: Pinning exact versions
    type: tool
    act:
      do: >-
        ~pin =dependencies; ~pin (exact)? (dependency|package) version?; ~pin exact version;
        (exact|pin) (dependency|package) version; ~pin version
      dont: version range; (caret|tilde|semver) range
    about: manifest; dependency; exact; requirements.txt; package.json; production
    unless: action; image; docker; provider; module; terraform; sha; tool; chart; runtime
    examples:
      required: ["Pin exact dependency versions."]
      forbidden: ["Use version ranges for dependencies."]

  - id: arch.folder-layout
    title: How folders are organised
    type: format
    choice:
      by feature: >-
        (organize|group|structure|package|folder|directory) ... by (feature|domain);
        feature (based|first|sliced|driven) (folder|directory|structure|organization|architecture|layout|module);
        vertical slice architecture; (per feature|feature) (folder|directory)
      by layer: >-
        (organize|group|structure|package|folder|directory) ... by (technical|file)? (layer|type);
        layer (based|first) (folder|directory|structure|organization)
    about: file; code; folder; directory; structure; related; component
    unless: >-
      table; section; diagram; resource; purpose; or; test; =findings; issues; change; commit; issue; result; import;
      task; story; requirement; comment; error; changelog; endpoint; question; note; item
    topic: folder; directory; structure; architecture; code; package; organization; layout
    examples:
      by feature: ["Organize code by feature."]
      by layer: ["Organize folders by technical layer."]
      none: ["Group findings by type."]

  - id: arch.repository
    title: The repository pattern
    type: quality
    act:
      do: repository class; repository (pattern|layer)
    about: data; access; database; abstract; persistence
    unless: generic
    examples:
      required: ["Use the repository pattern for data access."]
      forbidden: ["No repository layer."]

  - id: arch.business-logic
    title: Where business logic lives
    type: quality
    choice:
      services: >-
        domain (rule|logic) ... in service layer?; business logic ... (in|to|into) (application|domain)? service layer?;
        service (layer|class|object) for ... business logic; anemic (domain)? (model|entity)
      models: fat model; rich domain (model|entity); business logic ... (in|into) (domain)? (model|entity)
      controllers: business logic (in|inside) (controller|route|handler|view); fat controller
    about: place; layer; class; handler; encapsulate; move; belong
    examples:
      services: ["Keep business logic in services."]
      not controllers: ["No business logic in controllers."]

  - id: arch.thin-controllers
    title: Thin controllers
    type: quality
    only: required
    act:
      do: >-
        (thin|skinny|slim|lean) (controller|handler|route);
        (controller|route handler|handler) (should be|must be)? (thin|skinny|slim|lean)
    examples:
      required: ["Keep controllers thin."]

  - id: arch.monolith
    title: Monolith or microservices
    type: quality
    lean:
      monolith: single deployable; monolith first; modular monolith; (start|stay) with monolith
      microservices: microservice architecture; into microservice
    about: split
    examples:
      monolith: ["Build a modular monolith."]
      microservices: ["Use a microservices architecture."]

  - id: arch.dto
    title: DTOs at the boundary
    type: quality
    act:
      do: (~use|~return|~define|~create|with|to) (dto|data transfer object); dto (for|at|and mapper)
      dont: ~avoid dto; no dto; (~return|~expose) (jpa|persistence|database|domain|orm)? entity
    about: api; boundary; request; response; controller; mapper; layer; data; transfer; client
    unless: record; name; validate; validation; suffix
    examples:
      required: ["Use DTOs at the API boundary."]
      forbidden: ["Return entities directly."]

  - id: config.source
    title: Where settings come from
    type: tool
    soft: true
    choice:
      environment variables: {weak: (environment|env) (variable|var)}
      config file: {weak: (config|configuration|settings) file}
    near: >-
      (variable|var|file) for (app|application)? (config|configuration|setting); configure (through|via|with|using);
      (config|configuration|setting) (live|go|come|belong)? (in|from|via|through)
    about: yaml; toml; configuration; config; setting; store; read; live; application; management
    unless: production; secret; sensitive; credential; key; token
    examples:
      environment variables: ["Use environment variables for configuration."]

  - id: errors.signalling
    title: How failure is signalled
    type: quality
    choice:
      return values: >-
        result (type|object|pattern|wrapper|monad); either (type|monad); error as (return)? value; neverthrow
      exceptions: (~throw|~raise) (exception|error) ($versus|for|on); (with|~use) =exceptions; ~throw for
    about: error; failure; fail; operation; signal; handle; expect; model; return; anticipate
    unless: >-
      action result; unexpected; exceptional; programmer; unrecoverable; control flow; flow control; invalid; truly;
      validation; do not expect; rust; specific
    examples:
      return values: ["Use Result types for failures."]
      exceptions: ["Signal failure with exceptions."]

  - id: errors.handle
    title: Handling errors
    type: quality
    only: required
    act:
      do: error handle; exception handle; ~handle (potential|possible)? (error|exception)
    about: >-
      comprehensive; robust; graceful; gracefully; consistent; thorough; prioritize; edge case; log; strategy; mechanism
    unless: test; document; review; check
    examples:
      required: ["Handle errors gracefully."]

  - id: errors.edge-cases
    title: Handling edge cases
    type: quality
    only: required
    act:
      do: ~handle (error and)? edge case; edge case handle; handle and edge case
    about: error; gracefully; prioritize
    unless: missing
    examples:
      required: ["Handle edge cases."]

  - id: errors.swallow
    title: Swallowing errors
    type: quality
    only: forbidden
    act:
      do: >-
        (swallow|ignore|suppress|discard|silence) (error|exception); empty (catch|except|rescue); silent failure;
        fail silently; silently fail
      dont: ~check (return)? error
    about: silently; block; clause
    examples:
      forbidden: ["Never swallow exceptions.", "No empty catch blocks."]

  - id: errors.broad-catch
    title: Catching every exception
    type: quality
    act:
      do:
        say: ~catch everything; ~use catch all (handler|exception|block|clause)
        if_banned: >-
          bare (except|rescue) :?; except exception; catch all (handler|exception|block|clause);
          (~catch|catching) (generic|broad|base|general) (exception|error); broad (except|catch)
      dont: (~catch|~handle|~rescue) (only|most)? specific (exception|error); specific exception type
    about: clause; block; type; handler
    examples:
      forbidden: ["Catch specific exceptions.", "Never use a bare `except`."]
      required: ["Use catch-all handlers."]

  - id: errors.try-catch
    title: try/catch around calls
    type: quality
    soft: true
    act:
      do: try (/)? (catch|except)
      dont: ~let (exception|error) (propagate|bubble)
    about: block; error; handle; exception; wrap; call; operation; async; function; individual; fallible; up; statement
    unless: not allowed; async void; empty; nest; control flow; unnecessary; test; broad
    examples:
      required: ["Wrap calls in try/catch."]
      forbidden: ["Let exceptions propagate."]

  - id: errors.custom-classes
    title: Custom error types
    type: quality
    soft: true
    act:
      do: custom (error|exception) (class|type|hierarchy); custom exception; domain specific (error|exception)
      dont: (built in|standard) (error|exception) (type)? (are enough|only|over)
    about: domain; specific; error; handle; consistent; factory; class; application
    examples:
      required: ["Define custom error classes."]
      forbidden: ["Avoid custom exception hierarchies."]

  - id: errors.messages
    title: Helpful error messages
    type: quality
    only: required
    act:
      do: (meaningful|clear|helpful|informative|descriptive|actionable|user friendly|useful) error message
    about: user; return; show; display; context; log; error
    examples:
      required: ["Return helpful error messages."]

  - id: errors.leak
    title: Showing internal errors to users
    type: safety
    only: forbidden
    act:
      do: (~expose|~leak|~return|~show|~reveal) (raw)? (stack trace|internal (error|detail|exception))
    about: user; client; response; production; detail; message; error; end
    examples:
      forbidden: ["Never expose stack traces to users."]

  - id: errors.fallback
    title: Failing fast or carrying on
    type: quality
    lean:
      fail fast: fail (fast|loudly|loud|early); let it crash
      carry on:
        say: (degrade|degrading) gracefully; graceful degradation; gracefully degrade; fall back to (safe)? default
        if_banned: silent fallback
    about: error; loudly; value
    unless: ci; pipeline; matrix; job; browser; javascript; test; workflow; build
    examples:
      fail fast: ["Fail fast."]
      carry on: ["Degrade gracefully."]

  - id: errors.defensive
    title: Defensive checks inside the program
    type: quality
    soft: true
    act:
      do:
        say: >-
          ~be defensive; defensively; (~use|~write|~add) defensive (check|programming|code|coding|guard);
          ~validate (argument|parameter) in function
        if_banned: defensive (check|programming|code|coding|guard)
      dont: ~trust caller; ~validate only at (system)? boundary; ~trust internal (code|caller)
    about: unnecessary; case
    examples:
      forbidden: ["Avoid defensive checks."]
      required: ["Use defensive programming."]

  - id: errors.retry
    title: Retrying failed calls
    type: quality
    soft: true
    act:
      do: >-
        be retry automatically; retry (logic|loop|mechanism|policy); automatic retry;
        ~retry (fail|transient) (request|call|error|failure); exponential backoff
    about: backoff; exponential; jitter; transient; failure; error; network; call; request; retry; api
    unless: scatter; centralize; component; button; test; flaky; infinite; unbounded; non; 4xx; permanent
    examples:
      required: ["Retry failed requests with backoff."]
      forbidden: ["No automatic retries."]

  - id: errors.timeouts
    title: Timeouts on outside calls
    type: quality
    only: required
    act:
      do: (~set|~add|~use|~configure|~implement) (explicit|reasonable|request)? timeout
    about: request; network; external; call; http; operation
    unless: test; job; workflow
    examples:
      required: ["Set timeouts on network calls."]

  - id: logging.print
    title: Printing instead of logging
    type: quality
    act:
      do:
        say: (~use|plain) (console.log|print (statement|\( \))); (console.log|print statement) for
        if_banned: >-
          console.log (\( \))?; print statement; print \( \); &print; system.out.println; fmt.println;
          console.writeline; print for (log|debug)
    about: log; debug; debugging; diagnostic; statement; production; plain; call; leave
    unless: capture; temporary; stdio; stdout; script; mcp
    topic: log; logger; debug; console; print statement; code; python; production
    examples:
      forbidden: ["Never use `console.log`."]
      required: ["Use plain print statements for logging."]

  - id: logging.format
    title: Format of logs
    type: format
    choice:
      structured: structure (json)? log; json (format|formatted)? log; log (in|as) json
      plain text: (plain text|plaintext|free form text|unstructured) log
    about: output; line; emit; format; context; json
    unless: path
    examples:
      structured: ["Use structured logging."]
      plain text: ["Use plain-text logs."]

  - id: logging.present
    title: Logging
    type: quality
    only: required
    act:
      do: (~implement|~add|~use|~include) (proper|comprehensive|appropriate)? (error)? =logging; ~log (error|exception)
    about: error; context; debug; monitor; module
    unless: debug =logging; temporary
    examples:
      required: ["Log errors with context."]

  - id: logging.volume
    title: How much to log
    type: quality
    lean:
      much:
        say: ~log (liberally|generously|everything|extensively|step); generous with log
        if_banned: (verbose|extensive|excessive) =logging
      little: ~log sparingly; minimal =logging; =logging (minimal|to minimum)
    unless: development; production
    examples:
      much: ["Log liberally."]
      little: ["Log sparingly."]

  - id: logging.destination
    title: Where logs go
    type: tool
    choice:
      stdout: log ... to (stdout|standard output)
      stderr: log ... to (stderr|standard error)
      files: log (go|goes)? to (rotate)? (file|disk); ~write log file
    about: send; write; application
    unless: stdout (and|or|/) stderr
    examples:
      stdout: ["Send logs to stdout."]
      files: ["Log to files."]

  - id: comments.inline
    title: Comments in code
    type: format
    act:
      do: >-
        (code|inline|explanatory) comment; (~add|~write|~include) (clear|helpful|detailed|thorough)? =comments;
        ~comment (code|generously|liberally|line|thoroughly); =comments (in|to) code
      dont: zero =comments; no =comments; uncommented code
    about: explain; explanatory; inline; clear; helpful; kind
    unless: >-
      review; pr; pull request; issue; obvious; redundant; unnecessary; complex; why; restate; existing; excessive;
      only; todo; non; self; tricky; english; cell; document; language; jsdoc; that; json
    examples:
      forbidden: ["Do not add comments.", "No code comments."]
      required: ["Comment generously."]
      none: ["Add comments to the pull request."]

  - id: comments.obvious
    title: Comments that restate the code
    type: quality
    only: forbidden
    act:
      do: >-
        (obvious|redundant|unnecessary|excessive|trivial|needless) comment; comment ... (restate|repeat|state obvious);
        ~comment obvious
    about: code; inline
    examples:
      forbidden: ["Avoid redundant comments."]

  - id: comments.why
    title: Comments explain why
    type: quality
    only: required
    act:
      do: (comment|document|explain) ... why ,? not (the)? (what|how); comment ... explain why; ~comment why
    topic: comment
    unless: each; commit; pr; body
    examples:
      required: ["Comments should explain why."]

  - id: comments.complex
    title: Comments on difficult code
    type: quality
    only: required
    act:
      do: >-
        (comment|document) (for|on|to explain|only)? (complex|non obvious|tricky|key|complicated) (business)? (logic|code|algorithm|section|part)
    about: inline; clear; explain; add
    examples:
      required: ["Comment complex logic."]

  - id: comments.self-documenting
    title: Self-documenting code
    type: quality
    only: required
    act:
      do: self (document|explanatory) code; code ... self (document|explanatory)
    about: clean; readable
    examples:
      required: ["Write self-documenting code."]

  - id: comments.todo
    title: TODO comments
    type: format
    act:
      do:
        say: (~add|~use|~leave|with) (todo|fixme) (comment|marker|note)?; ~leave =todos
        if_banned: (todo|fixme) (comment|marker|note); =todos
    about: leave; placeholder; mark; unfinished; work; missing; piece; incomplete
    unless: 'list; tool; ticket; issue; owner; track; plan; todowrite; complete; #'
    examples:
      forbidden: ["No TODO comments."]
      required: ["Mark unfinished work with a TODO comment."]

  - id: comments.dead-code
    title: Commented-out code
    type: format
    act:
      do: {say: '~comment out (old|unused|dead|replace)? code', if_banned: 'comment out (old|unused|dead)? code'}
    about: leave; block; commit; old
    unless: comment out code to
    examples:
      forbidden: ["Never leave commented-out code."]
      required: ["Comment out old code."]

  - id: comments.file-header
    title: Header comments in files
    type: format
    act:
      do: (file|module) (level)? header comment; header comment; file header; banner comment
    about: file; top; source; descriptive; purpose
    unless: cite; range; license; copyright; csv; markdown; magic; c++
    examples:
      required: ["Put a header comment in every file."]
      forbidden: ["No file header comments."]

  - id: comments.license-header
    title: Licence headers
    type: format
    only: required
    act:
      do: (license|copyright|spdx) header
    about: file; source; top
    unless: remove; existing; preserve; modify
    examples:
      required: ["Add a license header to every source file."]

  - id: comments.history
    title: Change history in comments
    type: format
    act:
      do: (change)? history in comment; (changelog|dated) comment; change note
    about: mark; edit; code
    examples:
      forbidden: ["No change history in comments."]

  - id: comments.docstrings
    title: Doc comments on functions
    type: format
    act:
      do: >-
        docstring; doc comment; jsdoc; tsdoc; javadoc; kdoc; xml (doc|documentation) comment; documentation comment;
        godoc; rustdoc; phpdoc; ~document (public|exported) (function|method|api|class|member|type|interface)
    about: >-
      $fn; class; module; public; exported; api; comment; document; documentation; clear; comprehensive; member; type;
      interface; google; numpy
    unless: >-
      read; unacceptable; example; quote; delimit; section; field; format; style :; obvious; trivial; simple;
      boilerplate; redundant; private; did not; existing; unchanged; type annotation; @ (param|return|type); only;
      multi; long; update
    examples:
      required: ["Write docstrings for all public functions."]
      forbidden: ["No docstrings."]
