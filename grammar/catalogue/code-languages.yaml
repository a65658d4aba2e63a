# Features of Go, Rust, C#, the JVM, C++, PHP, Ruby, R, Swift and the shell.
decisions:
  - id: go.error-wrap
    title: Wrapping errors with context
    type: quality
    act:
      do: error must be wrap; ~wrap (go|returned)? error; error wrap; fmt.errorf
      dont: bare return err; ~return (go)? error (unchanged|unwrapped|as is)
    about: context; w; layer; additional; add; go
    unless: boundary
    examples:
      required: ["Wrap errors with context."]
      forbidden: ["Return errors unchanged."]

  - id: go.interface-location
    title: Where Go interfaces are declared
    type: format
    languages: [Go]
    choice:
      with the consumer: >-
        interface ... where ... (use|consume); interface ... (consumer|consuming|call site|point of use);
        consumer side interface
      with the implementation: interface (beside|next to|alongside) implementation
    about: go; declare; package; side; close
    examples:
      with the consumer: ["Define interfaces in the consumer package."]

  - id: go.named-returns
    title: Named return values
    type: format
    languages: [Go]
    act:
      do: name (return|result) (value|parameter)?
    unless: naked
    examples:
      forbidden: ["Avoid named return values."]

  - id: go.sync
    title: Channels or mutexes
    type: quality
    languages: [Go]
    lean:
      channels: {weak: channel}
      mutexes: {weak: mutex}
    near: channel $versus (mutex|lock|share); mutex $versus channel
    examples:
      channels: ["Prefer channels over mutexes."]
      none: ["Close channels from the sender."]

  - id: go.test-package
    title: Package of Go tests
    type: format
    languages: [Go]
    choice:
      external: '&test package; external test package; black box test package'
      same package: test ... same package; white box test
    about: go; test; place; suffix
    examples:
      same package: ["Keep tests in the same package."]

  - id: go.context-first
    title: Context as the first parameter
    type: format
    only: required
    languages: [Go]
    act:
      do: (context|ctx) ... first (parameter|argument)
    about: pass; accept; function; context
    examples:
      required: ["Pass the context as the first parameter."]

  - id: go.init
    title: init functions
    type: format
    languages: [Go]
    act:
      do: '&init (\( \))? function; init \( \)'
    topic: go; golang
    examples:
      forbidden: ["Go >> Avoid `init()` functions."]

  - id: code.panic
    title: Panicking
    type: quality
    only: forbidden
    languages: [Go, Rust]
    act:
      do: panic
    about: error; handle; library; production; normal; macro
    examples:
      forbidden: ["Never panic in library code."]

  - id: rust.unwrap
    title: unwrap in Rust
    type: quality
    only: forbidden
    languages: [Rust]
    act:
      do: '&unwrap (\( \))?; unwrap \( \)'
    about: production; library; expect; call; non test; outside test
    examples:
      forbidden: ["Never use `unwrap()`."]

  - id: rust.unsafe
    title: unsafe in Rust
    type: safety
    only: forbidden
    languages: [Rust]
    act:
      do: '&unsafe; unsafe (block|rust|code)'
    about: block
    examples:
      forbidden: ["Never write `unsafe` blocks."]

  - id: rust.clone
    title: Borrowing or cloning
    type: quality
    languages: [Rust]
    lean:
      borrow: borrow $versus; =borrowing; reference $versus clone
      clone: {say: ~clone freely, if_banned: '. clone (\( \))?; (unnecessary|needless|excessive) clone'}
    about: checker; data; value; ownership
    unless: git; repository
    examples:
      borrow: ["Borrow rather than clone."]
      clone: ["Clone freely."]

  - id: rust.mod-files
    title: mod.rs files
    type: format
    act:
      do: mod.rs
    about: file; directory; module; layout
    unless: or
    examples:
      forbidden: ["No `mod.rs` files."]

  - id: code.local-inference
    title: var for local variables
    type: format
    languages: [C#, Java]
    act:
      do: '&var; var keyword; implicit (type|typed) (local|variable); (local|variable) ... implicitly typed; ~use var'
      dont: >-
        explicit type (for local|$versus var); (~use|~prefer|~declare|with) explicit type (name|declaration)?;
        (local|variable) ... (full|explicit) type
    about: local; variable; declaration; type; c#
    topic: c#; csharp; .net; dotnet; java; local
    examples:
      required: ["Use `var` for locals."]
      forbidden: ["Never use `var` for locals."]

  - id: csharp.namespace
    title: C# namespace declarations
    type: format
    choice:
      file-scoped: file scope namespace
      block-scoped: block scope namespace; namespace block
    about: declaration; throughout; c#
    examples:
      file-scoped: ["Use file-scoped namespaces."]

  - id: csharp.regions
    title: C# regions
    type: format
    languages: [C#]
    act:
      do: '# region; region (directive|block)'
    examples:
      forbidden: ["Never use region directives."]

  - id: csharp.primary-constructors
    title: Primary constructors
    type: format
    languages: [C#]
    act:
      do: primary constructor
    about: dependency; injection; class
    examples:
      required: ["Use primary constructors."]

  - id: csharp.nullable
    title: Nullable reference types
    type: format
    act:
      do: nullable reference type
    examples:
      required: ["Always use nullable reference types."]

  - id: csharp.configure-await
    title: ConfigureAwait(false)
    type: format
    act:
      do: configureawait (\( false \))?
    about: await; call
    examples:
      required: ["Always use `ConfigureAwait(false)`."]

  - id: csharp.async-void
    title: async void
    type: quality
    only: forbidden
    act:
      do: async void
    about: method
    examples:
      forbidden: ["Never write `async void` methods."]

  - id: dotnet.endpoints
    title: ASP.NET endpoints
    type: tool
    languages: [C#]
    choice:
      minimal APIs: {say: minimal =apis; ^minimal ^api, implied_by: mapget; mappost; mapgroup}
      controllers:
        say: (mvc|api) controller; controller based; controller for endpoint
        implied_by: controllerbase; \[ apicontroller \]
    about: endpoint; asp.net; core; api
    unless: in minimal api; surface; explain; both
    examples:
      minimal APIs: ["Use minimal APIs, not MVC controllers."]

  - id: java.injection-style
    title: How dependencies are injected
    type: format
    choice:
      constructor:
        say: >-
          constructor for ... dependency injection; constructor (based)? (dependency)? injection;
          ~inject ... (via|through) constructor; (receive|take|get|pass) dependency (through|via|in) constructor;
          ~inject dependency ... constructor
        implied_by: '@ requiredargsconstructor'
      field:
        say: >-
          field injection; @ (autowired|inject) (on|for) field;
          (dependency|field|bean|collaborator) ... (be|with|through|via) @ autowired; (~use|with) @ autowired;
          @ autowired field; =using @ autowired
        if_banned: '@? autowired (on)? field'
      setter: setter injection
    about: >-
      dependency; bean; spring; autowired; mandatory; class; service; required; field; final; private; injection;
      inject; annotation
    unless: optional; autowired ... on constructor; test
    implies:
      constructor: [design.dependency-injection = required]
    examples:
      constructor: ["Use constructor injection."]
      not field: ["Avoid field injection."]
      field: ["Wire collaborators with `@Autowired`."]

  - id: java.exceptions
    title: Checked or unchecked exceptions
    type: format
    languages: [Java, Kotlin, Scala]
    choice:
      checked: =checked exception
      unchecked: (unchecked|runtime) exception; runtimeexception
    about: throw; error
    unless: catch
    examples:
      not checked: ["Avoid checked exceptions."]

  - id: java.optional
    title: Optional for absent values
    type: format
    only: required
    languages: [Java]
    act:
      do: '&optional; optional <'
    about: return; value; absent; null; type
    topic: java; spring
    unless: parameter; field
    examples:
      required: ["Java >> Return `Optional` for absent values."]

  - id: code.records
    title: Records for plain data
    type: format
    only: required
    languages: [Java, C#, Kotlin]
    act:
      do: java record; record (type|class); =records for (dto|data|immutable); data class for
    about: dto; data; immutable; carrier; value; object; structure; model
    examples:
      required: ["Use records for DTOs."]

  - id: kotlin.prefer-val
    title: val over var
    type: format
    only: required
    languages: [Kotlin, Scala]
    act:
      do: val $versus var
    examples:
      required: ["Prefer `val` over `var`."]

  - id: code.force-unwrap
    title: Force unwrapping
    type: quality
    only: forbidden
    languages: [Swift, Kotlin, Dart]
    act:
      do: force unwrap; ! !; bang operator; not null assertion
    about: optional; operator
    examples:
      forbidden: ["Never force unwrap optionals."]

  - id: swift.value-types
    title: Structs or classes
    type: quality
    languages: [Swift]
    lean:
      structs: struct $versus class; value type
      classes: class $versus struct
    examples:
      structs: ["Prefer structs over classes."]

  - id: cpp.header-guards
    title: Header guards
    type: format
    languages: [C, C++]
    choice:
      pragma once: pragma once
      include guards: {say: (include|header|ifndef) guard, implied_by: '# ifndef'}
    about: header; file
    examples:
      pragma once: ["Use `#pragma once` in headers."]

  - id: cpp.smart-pointers
    title: Smart pointers
    type: quality
    only: required
    languages: [C++]
    act:
      do: smart pointer; unique ptr; raii
      dont: raw (owning)? pointer; manual memory management
    about: std; memory; resource; management; ownership; shared ptr
    examples:
      required: ["Use smart pointers."]

  - id: cpp.exceptions
    title: Exceptions in C++
    type: format
    languages: [C++]
    act:
      do: {say: '(~use|~throw|~prefer) (c++)? =exceptions', if_banned: =exceptions}
      dont: fno exception
    about: error; handle; report; failure; rtti; c++; expect
    topic: c++; cpp; firmware; embedded
    unless: destructor; control flow; swallow; ignore; catch; across; boundary
    examples:
      forbidden: ["C++ >> Do not use exceptions."]
      required: ["C++ >> Use exceptions for errors."]
      none: ["C++ >> Never throw exceptions from a destructor."]

  - id: cpp.using-namespace
    title: using namespace
    type: format
    only: forbidden
    languages: [C++]
    act:
      do: =using namespace std?
    examples:
      forbidden: ["Never write `using namespace std`."]

  - id: code.dynamic-allocation
    title: Dynamic allocation
    type: quality
    soft: true
    languages: [C, C++, Rust]
    act:
      do:
        say: (dynamic|heap) memory? allocation; malloc
        implied_by: 'std :: (vector|string|map|unique ptr|shared ptr|make unique|make shared); smart pointer'
    about: firmware; runtime; memory; embedded
    examples:
      forbidden: ["No dynamic allocation."]
      required: ["Use smart pointers."]

  - id: php.strict-types
    title: Strict types in PHP
    type: format
    languages: [PHP]
    act:
      do: strict =types; declare \( strict type
    about: declare; file; php; 1
    topic: php; laravel; symfony; declare; wordpress; drupal
    examples:
      required: ["PHP >> Use strict types in every file."]

  - id: shell.dialect
    title: Shell dialect
    type: tool
    languages: [shell]
    choice:
      POSIX sh: posix (sh|shell|compliant|compatible); / bin / sh
      Bash: bashism; bash $versus (sh|posix); script ... target bash; / bin / bash; / usr / bin / env bash
    about: script; shell; shebang; usr; portable
    unless: run; tool; sandbox
    examples:
      POSIX sh: ["Write scripts in POSIX sh."]
      not Bash: ["Avoid bashisms."]

  - id: shell.errexit
    title: Exit on error in shell scripts
    type: quality
    act:
      do: set - (e|eu|euo|eeuo|eux|euxo) pipefail?; errexit; bash strict mode
    about: script; shell; bash; start; top; begin; error; fail; fast
    examples:
      required: ["Start every script with `set -euo pipefail`."]
      forbidden: ["Never use `set -e`."]

  - id: shell.quote-variables
    title: Quoting shell variables
    type: quality
    only: required
    act:
      do: (~quote|double quote) (shell)? variable (expansion|reference)?
      dont: unquoted variable
    examples:
      required: ["Always quote variables."]

  - id: shell.script-language
    title: Language of helper scripts
    type: tool
    soft: true
    choice:
      shell: (shell|bash) (script)? (for|over) (automation|python|tooling|glue); bash $versus python
      Python: python for (automation|tooling|glue|script); python $versus (shell|bash)
    about: script; task; automation
    examples:
      Python: ["Prefer Python over shell for scripts."]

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
