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
        declarative programming; ~write ... functional (style|code|way);
        functional (approach|core|first|technique|principle);
        (pure|plain|standalone|free) function $versus (class|object|method);
        logic ... in (pure|plain|standalone) function
      object-oriented:
        say: >-
          object oriented; oop; class $versus function; class based (design|approach|architecture); ~use =classes for;
          (~organize|~structure|~encapsulate|~bundle|~group|~wrap|~model) ... (in|into|as|with) =classes;
          (logic|behavior|behaviour) ... (in|into|on) (stateful|entity|domain|service)? (entity)? =classes;
          ~prefer =classes
        if_banned: =classes
    topic: >-
      code; coding; programming; function; functional; oop; object oriented; typescript; javascript; python; style;
      =classes
    about: >-
      solid; focus; unnecessary; design; programming; principle; declarative; plain; pure; state; behavior; behaviour;
      logic; business; together; code; possible; service; encapsulate; live
    unless: >-
      and functional; functional and object; vs; css; tailwind; utility; component; view; name; case; pascalcase;
      camelcase; docstring; document; type; test; small; large; (function|method) (and|or|,) class;
      class (and|or|,) (function|method); module; data class; object oriented (and|or) functional; =classes for complex
    examples:
      functional: ["Prefer functions over classes.", "Avoid classes.", "All logic lives in plain functions."]
      object-oriented: ["Use object-oriented design.", "Design >> Encapsulate business logic in classes."]
      none: ["Document functions and classes."]

  - id: design.duplication
    title: Sharing code or repeating it
    type: quality
    lean:
      share: >-
        ~reuse (existing)? code; (~extract|~pull|~factor out) (repeat|duplicate|share|common) (logic|code); ^dry;
        dry principle; do not repeat yourself; modularization; code reuse;
        (~extract|~move|~pull|~factor|~refactor) (out)? (repeat|duplicate|share|common|reusable) (logic|code|functionality|pattern|helper|block);
        ~keep code dry; ~eliminate (code)? (duplication|redundancy);
        (abstract|extract) ... (appear|repeat|use) (twice|more than once)
      repeat:
        say: >-
          duplication (over|is better|is cheaper|is often better);
          (wait|until) ... (third (occurrence|time|use)|three (instance|occurrence|use));
          copy paste ... (beat|cheaper|better);
          (some|little|bit of) (code)? (duplication|repetition|copy paste|copying) is (better|cheaper);
          (tolerate|~accept|~prefer) (some)? (code)? (duplication|repetition); (three|few) similar line ... better;
          ^wet; aha (programming|principle); duplicate $versus abstract
        weak: rule of three
        if_banned: >-
          same code (twice|more than once); (code|logic)? duplication; (duplicate|repeat|copy paste) (code|logic);
          code repetition; repetitive code; ~repeat yourself
    near: abstraction; abstract; code; modularization
    unless: dry run; test; data; content; doc; documentation; flag; identify; detect; look; check; find
    about: >-
      principle; iteration; premature; abstraction; wrong; above; function; helper; utility; reusable; module; share
    topic: >-
      code; coding; programming; software; dry; abstraction; function; logic; refactor; developer; modularization;
      duplication
    examples:
      share: ["Follow the DRY principle.", "Avoid duplicated code.", "Move common logic into a helper function."]
      repeat: ["Prefer duplication over premature abstraction.", "Code >> Accept some repetition."]

  - id: design.simplicity
    title: Simple or general solutions
    type: quality
    lean:
      simple: >-
        (boring|obvious|straightforward) solution; (~strive for|~favor|~prefer|~prioritize) simplicity;
        ~build only what; yagni; ^kiss; ~keep (it|thing|code|solution|design|implementation) simple;
        simplest (possible|working)? (solution|approach|implementation|design|thing|code); simple solution;
        simplicity (over|first); (minimum|minimal|least) (amount of)? code;
        simple (,|and) (direct|straightforward|clear|readable) (solution|code|implementation);
        ~solve (only)? (current|immediate|actual) problem;
        (simple|concrete|direct) (code|implementation)? $versus (abstract|abstraction|generic|flexible|clever|complex)
      general:
        say: >-
          future proof; (design|build|plan) for (future)? (extension|extensibility);
          (~build|~add|~provide) (in)? extension point;
          (~design|~build|~plan|~architect|~write) (code|system|component)? for (future|extensibility|flexibility|reuse|reusability);
          (~make|~keep) (code|component|design|system|module) ... (pluggable|extensible);
          ~anticipate future (need|requirement|change|use); (extensible|pluggable) (architecture|design|code)
        if_banned: >-
          over (engineer|engineering); overengineer; overengineering;
          (premature|unnecessary|speculative) (abstraction|generality|complexity|feature); hypothetical future;
          (elaborate|complex) solution; extension point;
          (extra|needless|unneeded|early|single use) (abstraction|layer|indirection); abstraction for single use;
          over abstract; over abstraction; (future|hypothetical) (requirement|need|use case)
    unless: flag; identify; detect; slide; chart; diagram; message; language; visual
    about: >-
      principle; solution; design; work; requirement; use; need; extension point; apply; maintainability; code; problem;
      start
    examples:
      simple:
        - "Choose the simplest solution."
        - "Don't over-engineer."
        - "Write the minimum code that solves the problem."
        - "Avoid needless indirection."
      general: ["Design for future extension.", "Design for extensibility.", "Make modules pluggable."]

  - id: design.inheritance
    title: Composition or inheritance
    type: quality
    lean:
      composition: composition $versus; ~compose $versus; object composition; ~use composition
      inheritance:
        say: >-
          base class for; (through|via) base class; inheritance $versus composition;
          (~use|~create|~define) (abstract|common|shared) base class; ~use inheritance
        if_banned: (class|deep|implementation)? inheritance; subclassing; class hierarchy
    unless: composition api; css; template; prop; mixin; configuration
    about: reuse; share; behavior; hierarchy; class; object; tree; common; functionality; logic; chain
    examples:
      composition: ["Choose composition rather than inheritance."]
      inheritance: ["Share behavior through base classes.", "Create a common base class to share behavior."]

  - id: design.speed
    title: Readability or speed
    type: quality
    lean:
      readability: >-
        (~optimize for|~prioritize) readability; optimize only after (profile|measure);
        (readability|clarity|maintainability|simplicity|correctness) (over|before) ... (performance|performant|speed|optimization|efficiency);
        (profile|measure) before optimize; (readable|clear|clean|simple) code $versus (fast|performant|clever|optimize);
        (clarity|readability) even ... (speed|performance); (readability|clarity) (first|come first|is paramount)
      speed:
        say: >-
          (performance|speed|efficiency) (over|before) (readability|clarity|maintainability|elegance);
          ~put performance first; (performance|speed) (come first|is paramount|above all|is top priority);
          (~optimize|~optimise) (aggressively|everything); (~squeeze|~maximize) ... (speed|performance|cycle)
        if_banned: premature (optimization|optimize); over optimize; optimize until; optimize prematurely
    unless: visual; novelty; typography; font; page; web vitals
    examples:
      readability: ["Avoid premature optimization.", "Put readability over performance.", "Readability comes first."]
      speed: ["Prioritize performance over readability.", "Performance comes first."]

  - id: design.immutability
    title: Immutable data
    type: quality
    soft: true
    act:
      do: >-
        (data|collection|object|state) (should|must) be immutable; immutability;
        immutable (data|object|collection|value|state|structure|update);
        (~return|~create|~produce) new (object|array|copy|instance) $versus (mutate|modify|change);
        ~treat (data|state|object|prop) as immutable; (~make|~keep) (class|object|field|data|model|entity|dto) immutable
      dont:
        say: >-
          ~mutate (data|collection|object|array|state)? in place; in place mutation;
          ~mutate (state|argument|input|parameter|prop);
          (~modify|~update|~change) (existing)? (object|array|list|data|collection) (in place|directly);
          ~prefer mutation
        if_banned: mutation of (state|object|argument); mutable (object|data)
    about: data; structure; pure; function
    unless: test; infrastructure; tag; log; ledger; audit
    examples:
      required: ["Prefer immutable data.", "Never mutate arguments.", "Make objects immutable."]
      forbidden: ["Mutate in place.", "Update arrays in place."]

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

  - id: design.di-container
    title: Dependency injection frameworks
    type: tool
    soft: true
    act:
      do: (dependency injection|di|ioc) (framework|container|library)
      dont: (manual|hand wired) (dependency injection|di)
    about: dependency; manage; service; wire; built in
    examples:
      forbidden: ["Avoid dependency injection frameworks."]
      required: ["Use an IoC container."]
      none: ["Run it in a container."]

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
        (backward|backwards|back) (compatibility|compatible|compat);
        (~keep|~leave|~add|~provide) (deprecated|old|legacy) (alias|api|signature|endpoint|code path); ~keep shim;
        existing (api|interface|caller|client) ... (keep|continue) (to)? work
      dont: >-
        ~break (backward|backwards)? (compatibility|public api); (~make|~introduce) break change;
        ~break old (signature|api|interface)
    about: >-
      maintain; preserve; shim; layer; wrapper; api; public; change; existing; hack; worry; keep; ensure; care; need;
      code; legacy; version; client; interface; support; fallback
    unless: minor; patch; major; test; check; document; note; without
    examples:
      required:
        - "Preserve backward compatibility."
        - "Never break backward compatibility."
        - "Existing callers must keep working."
      forbidden: ["No backward-compatibility shims.", "Break old signatures."]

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
      libraries:
        say: >-
          (existing|established|well known|well maintain|proven|battle test|mature|popular) (library|=packages);
          library $versus (hand|custom|write|own|roll);
          (existing|established|well known|well maintain|well test|proven|battle test|mature|popular|trusted|published) (,|and)? (open source|third party|npm)? (library|package|crate|gem);
          (package|library) $versus (write|build|implement|reinvent);
          (~use|~prefer|~leverage) third party (library|package)
        if_banned: >-
          (external|third party|unnecessary|extra) (dependency|library|package);
          ~add (package|library|dependency) (if|for|when)
      own code:
        say: >-
          (minimal|few|fewer|zero) (external|third party)? dependency; dependency (minimal|to minimum);
          standard library $versus; stdlib (only|first|over);
          (~minimize|~limit|~reduce) (use of|number of)? (external|third party) (dependency|library|package);
          (~prefer|~favor|~stick to) (go|python)? (standard library|stdlib); (standard library|stdlib) (alone|only);
          (built in|native) (api|module|function|solution|feature) $versus ... (library|dependency|package);
          (~write|writing|~implement) ... yourself $versus ... (package|library|dependency)
        if_banned: reinvent wheel?; hand rolled; roll own
    topic: wheel; library; dependency; package; code; stdlib
    about: >-
      solution; implementation; external; third party; custom; possible; add; introduce; install; write; yourself;
      functionality; trivial; small; simple
    unless: >-
      (few|fewer) ,? (established|well maintain|proven|mature|popular|trusted);
      mode; content; identify; crypto; cryptography; auth; encryption; image; docker; mock; test; ask; approval;
      permission; package (manager|reference|name|json|structure); package.json
    examples:
      libraries: ["Prefer established libraries.", "Don't reinvent the wheel."]
      none: ["Pick a few trusted libraries."]
      own code:
        - "Keep dependencies minimal."
        - "Limit external dependencies."
        - "Favor the standard library."
        - "Avoid third-party packages."

  - id: deps.pinning
    title: Pinning exact versions
    type: tool
    act:
      do: >-
        ~pin =dependencies; ~pin (exact)? (dependency|package) version?; ~pin exact version;
        (exact|pin) (dependency|package) version; ~pin version; (~lock|~fix|~freeze) (dependency|package) version;
        ~use exact version; (dependency|package) ... (pinned|at one exact version); save exact
      dont: >-
        version range; (caret|tilde|semver) range; compatible (version)? range;
        (~use|~allow) (caret|tilde|floating) version?
    about: manifest; dependency; exact; requirements.txt; package.json; production
    unless: action; image; docker; provider; module; terraform; sha; tool; chart; runtime
    examples:
      required: ["Pin exact dependency versions.", "Lock dependency versions."]
      forbidden: ["Use version ranges for dependencies."]

  - id: arch.folder-layout
    title: How folders are organised
    type: format
    choice:
      by feature: >-
        (organize|group|structure|package|folder|directory) ... by (business)? (feature|domain);
        (organize|group|structure) ... into feature (module|folder);
        feature (based|first|sliced|driven) (folder|directory|structure|organization|architecture|layout|module);
        vertical slice architecture; (per feature|feature) (folder|directory);
        (organize|structure|group|package) ... (around|per) (feature|domain|business capability);
        (feature|domain) (based|driven|oriented|first) (project|code|package|module)? (structure|organization|layout);
        one (module|folder|package) per (feature|domain|main domain); package by feature
      by layer: >-
        (organize|group|structure|package|folder|directory) ... by (technical|architectural|file)? (layer|type);
        layer (based|first) (folder|directory|structure|organization);
        (organize|group|structure|separate|split) ... (by|into) (role|kind|technical concern|=layers);
        (organize|group|structure|separate|split) ... into (controller|model|handler) (,|/) (service|view|model|repository);
        layered (folder|package|project) structure; package by layer
    unless: >-
      table; section; diagram; resource; purpose; or; test; =findings; issues; change; commit; issue; result; import;
      task; story; requirement; comment; error; changelog; endpoint; question; note; item
    topic: feature; folder; directory; structure; architecture; code; package; organization; layout
    about: >-
      file; code; folder; directory; structure; related; component; package; project; module; source; clear;
      separation of concern
    examples:
      by feature: ["Organize code by feature.", "Structure the code around features."]
      by layer: ["Organize folders by technical layer.", "Split the code into controllers, services and repositories."]
      none: ["Group findings by type."]

  - id: arch.repository
    title: The repository pattern
    type: quality
    act:
      do: >-
        repository class; repository (pattern|layer);
        (~use|~implement|~create|through|via) =repositories for (data|database|persistence);
        (data|database) access ... (through|via|behind) repository
      dont: (~use|~call|~inject|~query) (dbcontext|orm|eloquent|prisma) directly
    unless: generic
    about: data; access; database; abstract; persistence; logic; operation; separation; implement; layer
    examples:
      required: ["Use the repository pattern for data access."]
      forbidden: ["No repository layer.", "Use DbContext directly."]

  - id: arch.business-logic
    title: Where business logic lives
    type: quality
    choice:
      services: >-
        domain (rule|logic) ... in service layer?;
        business logic ... (in|to|into|within) @? (application|domain)? service layer?;
        service (layer|class|object) for ... business logic; anemic (domain)? (model|entity);
        business (logic|rule) ... (in|to|into|within|inside) (dedicated|separate)? (service|use case|action) (class|object|module)?;
        service (contain|hold|handle|own|encapsulate) business logic
      models: >-
        fat model; rich domain (model|entity); business logic ... (in|into) (domain)? (model|entity);
        business (logic|rule) ... (in|into|on|inside) (domain|rich)? (model|entity|aggregate);
        (model|entity|aggregate) (contain|hold|own|encapsulate) business (logic|rule)
      controllers: business logic (in|inside) (controller|route|handler|view); fat controller
    about: place; layer; class; handler; encapsulate; move; belong; keep; form; light; view; complex
    examples:
      services: ["Keep business logic in services.", "Services hold all business logic."]
      not controllers: ["No business logic in controllers."]
      models: ["Entities own the business rules."]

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

  - id: arch.presentation
    title: Presentation architecture
    type: format
    soft: true
    choice:
      MVVM: {say: model view viewmodel; mvvm (architecture|pattern), weak: mvvm}
      MVC: {weak: mvc; model view controller}
      MVI: mvi; model view intent
      MVP: model view presenter; mvp (architecture|pattern)
      VIPER: {weak: ^viper}
      Composable Architecture: {say: composable architecture, weak: ^tca}
      BLoC: bloc (pattern|architecture)
    about: architecture; pattern; clean; app; ui; presentation; layer; swiftui; screen; structure
    unless: spring; asp.net; etc
    near: architecture; pattern; ~use mvvm; ~follow mvvm
    examples:
      MVVM: ["Follow the MVVM architecture."]
      MVI: ["Architecture: MVI"]
      none: ["Ship an MVP this week."]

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
