# JavaScript and TypeScript: language features and modules.
decisions:
  - id: js.exports
    title: Named or default exports
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      named: name export; ~export ... by name
      default: default export; export default; ~export ... as default
    unless: page; layout; lazy; config; story
    about: >-
      route; hook; react; module; file; component; function; one; single; per; main; primary; utility; always; prefer;
      class; type; import
    examples:
      named: ["Named exports only."]
      not default: ["Avoid default exports."]
      default: ["Export components as default."]
      none: ["Pages need a default export."]

  - id: js.function-syntax
    title: Arrow functions or the function keyword
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      arrow functions: >-
        const arrow; arrow (function|syntax); const $versus function; consts $versus function; const ... = \( \) = >;
        component ... as (const|arrow function); (~define|~declare) (component|function) (with|using|as) &const
      function keyword: >-
        ~use =named function; function (keyword|declaration); &function (for|,); function $versus (const|arrow);
        (regular|traditional|classic|standard) function (syntax)?; " function " keyword; ' function ' keyword;
        (~define|~declare|~write) (component|function) (with|using) &function
    about: >-
      define; declare; top level; pure; component; function; lexical; scoping; scope; concise; regular; traditional;
      named; global; export; react; definition; syntax
    unless: >-
      non simple; inline; parenthesis; parentheses; parameter; render; jsx; implicit return; simple; short; space;
      callback ... only; only ... callback; for callback
    examples:
      arrow functions: ["Always use arrow functions."]
      function keyword: ["Use the `function` keyword for top-level functions."]
      none: ["Use arrow functions for callbacks."]

  - id: js.module-system
    title: JavaScript module system
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      ES modules: (es|es6|ecmascript|es2015) module; esm; import (/|and) export (syntax|statement)
      CommonJS:
        say: commonjs; cjs; (with|~use|through|via) &require (\( \))?; (with|~use|through|via) module.exports
        if_banned: module.exports; &require (\( \))?
    unless: in (esm|es module|commonjs); vs; dual; both; interop; solidity; revert; testify; assert
    about: module; format; system; import; export; file; native; syntax; statement; load; node; node.js
    examples:
      ES modules: ["ES modules only."]
      not CommonJS: ["Never use CommonJS."]
      CommonJS: ["Load modules with `require()`."]

  - id: js.async-syntax
    title: async/await or promise chains
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      async/await: async (/|and|or)? await
      promise chains:
        say: promise chain; (~use|with|~prefer) . then (\( \))?
        if_banned: .then (\( \))?; then chain; raw promise
    about: asynchronous; async; operation; promise; chain; callback; call; keyword; handle
    unless: test
    examples:
      async/await: ["Use async/await."]
      not promise chains: ["Avoid `.then()` chains."]

  - id: js.absent-value
    title: null or undefined
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      undefined: {weak: undefined}
      'null': {weak: 'null'}
    near: >-
      ~return (null|undefined) $versus; ~avoid null; (missing|absent|empty|optional|no) value; absence;
      (null|undefined) $versus (null|undefined)
    about: return; represent; mean
    unless: check; handle; coalescing; null (and|or|/) undefined; undefined (and|or|/) null; test; sql; column
    examples:
      undefined: ["Use `undefined` for missing values."]
      none: ["Check for null and undefined."]

  - id: js.var
    title: The var keyword in JavaScript
    type: format
    only: forbidden
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: '&var; var (keyword|declaration)'
    about: variable; declare
    topic: javascript; typescript; js; ts; const; node; react
    examples:
      forbidden: ["JavaScript >> Never use `var`."]

  - id: js.prefer-const
    title: const over let
    type: format
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: const $versus (let|var); &const by default; ~prefer &const
    about: variable; declaration; let; var
    examples:
      required: ["Prefer `const` over `let`."]

  - id: js.strict-equality
    title: Strict equality
    type: format
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: strict equality; ===
      dont: loose equality
    about: comparison; operator; check
    examples:
      required: ["Use strict equality."]

  - id: js.optional-chaining
    title: Optional chaining
    type: format
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: optional =chaining; nullish coalescing
    about: operator; access; safe; property
    examples:
      required: ["Use nullish coalescing."]

  - id: js.template-literals
    title: Template literals
    type: format
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: template (literal|string)
    about: string; interpolation; concatenation
    unless: template literal type; sql; query
    examples:
      required: ["Use template literals for interpolation."]

  - id: js.loops
    title: Array methods or loops
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    lean:
      array methods: (array|higher order) (method|function); map (/|,) filter
      loops: (imperative|plain|traditional|manual) &for? loop; &for loop; for \... of
    about: reduce; iteration; iterate; chain; functional; transformation
    examples:
      array methods: ["Prefer array methods over imperative loops."]
      loops: ["Prefer plain loops over array methods."]

  - id: js.foreach
    title: forEach
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: foreach
    about: array; method; loop; iteration
    unless: async; await; swiftui; parallel; powershell; apply to each
    topic: javascript; typescript; js; ts; array
    examples:
      forbidden: ["TypeScript >> Never use `forEach`."]

  - id: js.barrel-files
    title: Barrel files
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: >-
        index.ts barrel; re export ... index (file|.ts); barrel (file|export|import|module)?;
        index (.ts|.js)? re export; index file ... (import|export);
        index (.ts|.js|file) (to|that|for) (re export|export|expose);
        (~export|~re export|~gather|~expose) ... (from|through|via|in) index (.ts|.js|file);
        index (.ts|.js|file) in (each|every)? (folder|directory)
      dont: ~import directly from (source|defining|module) (file|module)?
    about: index.ts; index.js; folder; directory; organize; export; import; re export; module; simplify; public; api
    examples:
      forbidden: ["No barrel files."]
      required: ["Add a barrel file to every folder.", "Expose each feature through `index.ts`."]

  - id: js.import-extensions
    title: File extensions in imports
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: {weak: (file|.js|.ts) (extension|suffix)}
      dont: extensionless
    near: import
    about: path; specifier; relative; explicit; statement
    examples:
      required: ["Include file extensions in imports."]
      forbidden: ["Use extensionless imports."]

  - id: js.node-protocol
    title: 'The node: prefix on imports'
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: 'node : (prefix|protocol)'
    about: import; built in; builtin; module
    examples:
      required: ["Use the `node:` prefix for built-in modules."]

  - id: js.dynamic-code
    title: eval
    type: safety
    only: forbidden
    act:
      do: '&eval; eval \('
    about: function; exec; call
    unless: run; skill; set
    examples:
      forbidden: ["Never use `eval`."]

  - id: ts.any
    title: The any type
    type: format
    languages: [TypeScript, Vue, Svelte]
    act:
      do:
        say: ~use &any; (with|to|~use) &as &any; ~fall back to &any; ~cast ... with &as &any
        if_banned: >-
          &any; as &any; =using =any =type; ~use =any =type; ' any ' type?; " any " type?; ~use =any; =using =any;
          =any =type
      dont: ~avoid =any =type; no explicit any; ~avoid =any
    about: >-
      even; anywhere; test; no explicit; prop; parameter; return; variable; type; annotate; cast; value; explicit;
      implicit; typescript; usage; keyword
    unless: instead of any; over any; replace; flag; check; find; detect; sparingly
    examples:
      forbidden: ["Never use `any`."]
      none: ["Fix any failing test."]

  - id: ts.enums
    title: TypeScript enums
    type: format
    languages: [TypeScript, Vue, Svelte]
    act:
      do:
        say: (~use|~prefer|~declare|~define) (typescript|ts)? enum; =enums for; (be|as) typescript &enum
        if_banned: =enums; (typescript|ts) enum; &enum
      dont: (union type|literal union|literal type|const object|as const|map) $versus enum
    unless: >-
      enum value; const enum; case; pascalcase; uppercase; caps; name; member; string enum; numeric; database; sql;
      postgres; schema; zod; prisma; graphql
    topic: =enums; &enum; typescript; ts; react; javascript; next.js; angular; vue; map; union; const; fix; node
    about: >-
      typescript; fix; set; value; constant; declare; related; keyword; status; literal; finite; option; closed; state;
      named
    examples:
      forbidden: ["No TypeScript enums."]
      required: ["Use enums for fixed sets of values."]
      none: ["Use PascalCase for enums."]

  - id: ts.return-types
    title: Explicit return types
    type: format
    languages: [TypeScript, Vue, Svelte]
    act:
      do: >-
        (~declare|~type|~annotate) ... parameter ,? (and)? return (value|type);
        function ... declare (what it return|return type); explicit (function)? return type; return type annotation;
        (~declare|~specify|~annotate|~define|~add) return type;
        (function|method) (must|should) (have|declare|specify) (explicit)? return type; ~declare type of ... function;
        (~include|~provide|~write|~use|~require) (clear)? return type
      dont: >-
        return type (be|to)? (infer|inference); ~infer return type; inference for return type;
        (~let|~allow) (typescript|compiler|ts) (to)? infer return type?
    about: function; method; annotation; explicit; let; typescript; compiler; public; export; value; variable; parameter
    examples:
      required: ["Declare explicit return types."]
      forbidden: ["Avoid explicit return type annotations."]

  - id: ts.strict-mode
    title: TypeScript strict mode
    type: tool
    languages: [TypeScript, Vue, Svelte]
    act:
      do:
        say: 'strict " : true; strict typescript; typescript strict mode?; &strict : true'
        weak: '&strict; strict (mode|type check|compiler|null check)'
      dont: 'strict "? : false'
    near: typescript; tsconfig; compiler; ts
    about: config; configuration; tsconfig.json; enable; type; check; option; setting; flag; mode; turn
    unless: disabled; react; off
    examples:
      required: ["Enable TypeScript strict mode."]
      forbidden: ["Don't enable TypeScript's strict mode."]

  - id: ts.assertions
    title: Type assertions
    type: format
    soft: true
    languages: [TypeScript, Vue, Svelte]
    act:
      do: {say: ~cast with &as; ~use type assertion, if_banned: type (assertion|cast); &as (cast|assertion)}
    about: typescript; unsafe; unnecessary
    unless: as const; sparingly
    examples:
      forbidden: ["No type assertions."]

  - id: ts.non-null
    title: Non-null assertions
    type: format
    languages: [TypeScript, Vue, Svelte]
    act:
      do: {say: ~use non null assertion, if_banned: non null assertion; postfix !; ! operator}
    about: operator
    topic: typescript; ts; null; postfix
    examples:
      forbidden: ["No non-null assertions."]

  - id: ts.ignore-comments
    title: ts-ignore comments
    type: format
    only: forbidden
    languages: [TypeScript, Vue, Svelte]
    act:
      do: '@? ts (ignore|nocheck)'
    about: comment; directive
    examples:
      forbidden: ["Never use `@ts-ignore`."]

  - id: ts.import-type
    title: import type
    type: format
    languages: [TypeScript, Vue, Svelte]
    act:
      do: '&import type; type only import'
    about: type; import; separate; statement
    examples:
      required: ["Use `import type` for types."]

  - id: ts.array-syntax
    title: Array type syntax
    type: format
    languages: [TypeScript, Vue, Svelte]
    choice:
      T[]: (t|string|type) \[ \]
      Array<T>: array < (t|string|type) >
    about: array; type; shorthand; generic
    topic: typescript; ts; array type; t
    examples:
      T[]: ["Use `T[]` for arrays."]

  - id: ts.types-location
    title: Where types live
    type: format
    soft: true
    languages: [TypeScript, Vue, Svelte]
    choice:
      central folder: >-
        =types ... in (central|dedicated|separate|shared)? (src /)? =types (/|folder|directory);
        central =types (/)? (folder|directory|file)
      beside their code: (colocate|co locate) (type|interface); =types (next to|close to|alongside|near)
    about: place; live; definition; usage; file
    unless: share; global
    examples:
      beside their code: ["Colocate types with their code."]

  - id: ts.type-guards
    title: Type guards
    type: quality
    only: required
    languages: [TypeScript, Vue, Svelte]
    act:
      do: type guard
    about: runtime; check; narrow; type; safe
    examples:
      required: ["Use type guards to narrow types."]

  - id: ts.discriminated-unions
    title: Discriminated unions
    type: quality
    only: required
    act:
      do: (discriminated|tagged) union
    about: state; type; model; variant
    examples:
      required: ["Model state with discriminated unions."]

  - id: ts.namespaces
    title: TypeScript namespaces
    type: format
    languages: [TypeScript, Vue, Svelte]
    act:
      do: typescript namespace; &namespace keyword
    examples:
      forbidden: ["Never use TypeScript namespaces."]

  - id: imports.paths
    title: Absolute or relative imports
    type: format
    choice:
      absolute:
        say: >-
          absolute import; (path|import) alias; @ / (alias|import|prefix);
          ~import ... (by|with|using|from) (full|absolute|root) path; (@|~) / (path)? (alias|prefix)
        weak: absolute path
      relative: {say: relative import, weak: relative path, if_banned: '&. . /'}
    near: import
    about: path; module; internal; local; statement; package
    unless: >-
      config; support; finally; then; order; group; third party; deep; long; parent;
      same (directory|folder|module|package|feature); sibling; . . /; css
    examples:
      absolute: ["Absolute imports only."]
      not relative: ["Avoid relative imports."]
      none: ["Use absolute paths for files."]

  - id: imports.at-top
    title: Imports at the top of the file
    type: format
    act:
      do: import ... at module level; import ... at top; top level import
      dont: (inline|local|function level) import; import (inside|within|in) (function|method)
    about: file; module; place; statement; body; go
    examples:
      required: ["Put imports at the top of the file.", "Never import inside a function."]

  - id: imports.wildcard
    title: Wildcard imports
    type: format
    only: forbidden
    act:
      do: (wildcard|star|glob) import; import \*
    examples:
      forbidden: ["No wildcard imports."]

  - id: imports.circular
    title: Circular dependencies
    type: quality
    only: forbidden
    act:
      do: (circular|cyclic) (dependency|import); (import|dependency) cycle
    about: module; package
    examples:
      forbidden: ["Avoid circular imports."]

  - id: imports.sorted
    title: Sorted and grouped imports
    type: format
    only: required
    act:
      do: (~sort|~group|~organize|~order) import; import (should|must) be (sort|group|order)
    about: alphabetically; statement
    examples:
      required: ["Sort imports alphabetically."]

  - id: lint.suppressions
    title: Suppressing lint rules
    type: quality
    act:
      do:
        say: (~suppress|~disable|~silence) ... (lint|linter|eslint) (rule|warning|error)
        if_banned: disable comment; eslint disable; noqa; &biome ignore; nolint; lint suppression; pylint disable
    about: comment; inline; directive; line; next
    unless: reason; justification; explain; explanation; blanket; bare
    examples:
      forbidden: ["No lint suppressions.", "Never add `eslint-disable` comments."]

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
      required: ["Prefer `readonly` fields."]

  - id: ts.inference
    title: Explicit types or inference
    type: quality
    languages: [TypeScript, Vue, Svelte]
    lean:
      explicit:
        say: >-
          explicitly type (variable|everything); explicit (type|type annotation|typing);
          ~declare type of (variable|function); ~annotate (variable|everything); ~declare type of (variable|function)
        if_banned: (redundant|unnecessary|obvious) type annotation
      inference: >-
        type inference; ~let (typescript|compiler) infer; ~rely on inference; (~prefer|~favor) (inference|inferred type)
    about: variable; typescript; leverage; rely; annotation; function
    unless: >-
      public; export; zod; schema; generic; guard; check; import; better; explicit return; infer return; return type;
      type binding; handle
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
