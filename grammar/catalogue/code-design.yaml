# Design and architecture.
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
    about: solid; focus; unnecessary; design; programming; principle; declarative; plain; pure
    unless: >-
      and functional; functional and object; vs; css; tailwind; utility; component; view; name; case; pascalcase;
      camelcase; docstring; document; type; test; data; small; large; (function|method) (and|or|,) class;
      class (and|or|,) (function|method); module
    examples:
      functional: ["Prefer functions over classes.", "Avoid classes."]
      object-oriented: ["Use object-oriented design."]
      none: ["Document functions and classes."]

  - id: design.duplication
    title: Sharing code or repeating it
    type: quality
    lean:
      share: >-
        ~reuse (existing)? code; (~extract|~pull|~factor out) (repeat|duplicate|share|common) (logic|code); ^dry;
        dry principle; do not repeat yourself; modularization; code reuse
      repeat:
        say: >-
          duplication (over|is better|is cheaper|is often better);
          (wait|until) ... (third (occurrence|time|use)|three (instance|occurrence|use));
          copy paste ... (beat|cheaper|better)
        weak: rule of three
        if_banned: >-
          same code (twice|more than once); (code|logic)? duplication; (duplicate|repeat|copy paste) (code|logic)
    near: abstraction; abstract; code; modularization
    about: principle; iteration; premature; abstraction; wrong; above
    unless: dry run; test; data; content; doc; documentation; flag; identify; detect; look; check; find
    topic: code; coding; programming; software; dry; abstraction; function; logic; refactor; developer
    examples:
      share: ["Follow the DRY principle.", "Avoid duplicated code."]
      repeat: ["Prefer duplication over premature abstraction."]

  - id: design.simplicity
    title: Simple or general solutions
    type: quality
    lean:
      simple: >-
        (boring|obvious|straightforward) solution; (~strive for|~favor|~prefer|~prioritize) simplicity;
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
          (elaborate|complex) solution; extension point
    about: principle; solution; design; work; requirement; use; need; extension point; apply
    unless: flag; identify; detect; slide; chart; diagram; message; language; visual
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
      composition: ["Choose composition rather than inheritance."]
      inheritance: ["Share behavior through base classes."]

  - id: design.speed
    title: Readability or speed
    type: quality
    lean:
      readability: >-
        (~optimize for|~prioritize) readability; optimize only after (profile|measure);
        (readability|clarity|maintainability|simplicity|correctness) (over|before) ... (performance|performant|speed|optimization|efficiency);
        (profile|measure) before optimize
      speed:
        say: >-
          (performance|speed|efficiency) (over|before) (readability|clarity|maintainability|elegance);
          ~put performance first
        if_banned: premature (optimization|optimize); over optimize; optimize until; optimize prematurely
    examples:
      readability: ["Avoid premature optimization.", "Put readability over performance."]
      speed: ["Prioritize performance over readability."]

  - id: design.immutability
    title: Immutable data
    type: quality
    soft: true
    act:
      do: >-
        (data|collection|object|state) (should|must) be immutable; immutability;
        immutable (data|object|collection|value|state|structure|update)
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
      do: >-
        no break change; compatibility (shim|layer); legacy (wrapper|shim);
        (backward|backwards|back) (compatibility|compatible|compat)
      dont: ~break (backward|backwards)? (compatibility|public api); (~make|~introduce) break change
    about: maintain; preserve; shim; layer; wrapper; api; public; change; existing; hack; worry
    unless: minor; patch; major; test; check; document; note
    examples:
      required: ["Preserve backward compatibility.", "Never break backward compatibility."]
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
    unless: mode; content; identify; crypto; cryptography; auth; encryption; image; docker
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
        (organize|group|structure|package|folder|directory) ... by (business)? (feature|domain);
        (organize|group|structure) ... into feature (module|folder);
        feature (based|first|sliced|driven) (folder|directory|structure|organization|architecture|layout|module);
        vertical slice architecture; (per feature|feature) (folder|directory)
      by layer: >-
        (organize|group|structure|package|folder|directory) ... by (technical|architectural|file)? (layer|type);
        layer (based|first) (folder|directory|structure|organization)
    about: file; code; folder; directory; structure; related; component
    unless: >-
      table; section; diagram; resource; purpose; or; test; =findings; issues; change; commit; issue; result; import;
      task; story; requirement; comment; error; changelog; endpoint; question; note; item
    topic: feature; folder; directory; structure; architecture; code; package; organization; layout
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
        domain (rule|logic) ... in service layer?;
        business logic ... (in|to|into|within) @? (application|domain)? service layer?;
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
      environment variables: ["Read settings from env vars."]
