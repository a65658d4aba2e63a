# Sets of words that every file may use, and one entry of each shape. See docs/catalogue.md.
words:
  user: user; me; human; developer; requester; customer
  versus: over; , not; instead of; rather than; to
  reply: response; reply; answer; output; chat

decisions:
  - id: js.package-manager
    title: JavaScript package manager
    type: tool
    repository_wide: true
    choice:
      npm: {say: npm; npm (install|ci|i|run|test), implied_by: package-lock.json}
      pnpm: {say: pnpm, implied_by: pnpm-lock.yaml; pnpm-workspace.yaml}
      yarn: {say: yarn, implied_by: yarn.lock}
      bun: {say: bun, implied_by: bun.lock; bun.lockb}
    about: package; manager; management; dependency; install; add; remove; manage; library; script; node; command
    unless: npm (registry|package|module|audit|publish|view|token|ecosystem); (to|on|from) npm; install -g; --global
    examples:
      pnpm: ["pnpm only.", "Package manager: pnpm", "Keep `pnpm-lock.yaml` up to date."]
      not npm: ["Don't run npm or yarn here.", "Use pnpm, not npm.", "Avoid: npm, yarn"]
      npm or yarn: ["Install dependencies with npm or yarn."]
      none: ["Publish the package to npm.", "If the project uses yarn, say so."]

  - id: naming.case
    title: Letter case of names
    type: format
    choice:
      camelCase: camelcase; camel case; lowercamelcase; lower camel case
      PascalCase: pascalcase; pascal case; uppercamelcase; upper camel case; capwords
      snake_case: snake case; underscore case; lowercase with underscore; lower snake case
      kebab-case: kebab case; dash case; lowercase (with|and) dash|hyphen; lowercase hyphenated
      UPPER_SNAKE_CASE: (upper|screaming|uppercase) snake case?; all caps; =upper case; uppercase; upper case with underscore
    per:
      variables: variable; local variable; class (property|field|attribute|variable)
      functions: function; method; class method
      classes: class
      types: type; interface; type alias
      constants: constant
      components: component
      files: file; filename
      component files: component file|filename
      directories: directory; folder; dir
      environment variables: (environment|env) variable|var
      JSON keys: json (key|field|property|body); key in (response|request|json)
      URL paths: url; url path; endpoint; route
      CSS classes: css class
      database names: table; column
      private fields: private (field|member|variable|method)
      enum members: enum (member|value)
    about: name; naming; identifier; case; casing
    implies:
      "files: kebab-case": [naming.case/component files = kebab-case]
    examples:
      "functions: camelCase": ["Use camelCase for variables and functions, PascalCase for classes."]
      "classes: PascalCase": ["Use camelCase for variables and functions, PascalCase for classes."]
      "variables: camelCase": ["Name class fields in camelCase."]
      "directories: kebab-case": ["Use lowercase with dashes for directories.", "Folder names: kebab-case"]
      none: ["Convert the string to camelCase."]

  - id: ts.object-types
    title: Interfaces or type aliases
    type: format
    languages: [TypeScript]
    choice:
      interfaces: {say: typescript interface, weak: =interfaces; ^interface}
      type aliases: {say: type alias, weak: =types; ^type}
    near: >-
      interface ... $versus ... type; type ... $versus ... interface; type , never interface; interface , never type;
      (interface|&type) for (object|prop|component prop)
    about: object; shape; definition; prop; keyword
    examples:
      interfaces: ["Prefer interfaces over types for object shapes.", "Use `interface` for props."]
      not interfaces: ["Use type aliases, not interfaces."]
      none: ["Keep interfaces small.", "Use strict types."]

  - id: git.commit
    title: Making commits
    protected: true
    act:
      do: ~commit; git commit; (~create|~make) commit; own commit; auto commit
      dont: ~leave ... uncommitted; no =commits; ~leave committing to $user
    about: change; work; edit; automatically; yourself; initiative; task; step; completed; finished; execute
    unless: >-
      commit (message|subject|body|hash|history|type|format|title); commit to; lockfile; lock file; --amend;
      (not|never) commit (it|them|this|these|that); commit ... without (update|run|test|review|check|add)
    implies:
      required: [git.commands = required]
    examples:
      required: ["Commit after each finished task.", "Commit your work without asking."]
      forbidden: ["Never commit unless the user asks.", "No commits unless asked.", "Ask before committing.", "Do **not** execute `git commit`."]
      none: ["Never commit secrets.", "Never commit it.", "Run the tests before you commit.", "Commit messages should be short."]

  - id: git.commands
    title: Running git commands
    act:
      do: other? git command
    about: execute
    implies:
      forbidden: [git.commit = forbidden]
    examples:
      forbidden: ["Never run any git command."]
      none: ["Never run interactive git commands."]

  - id: style.line-length
    title: Longest line
    type: format
    bound: {of: 'line length|width?; wrap; printwidth; column limit', unit: character, bare: max}
    about: length; limit; long; wide; hard
    unless: commit; subject; summary line; first line; title; docstring; comment
    examples:
      "<=88": ["Limit lines to 88 characters.", "Line length: 88", "Lines must not exceed 88 columns."]
      "<100": ["Keep lines under 100 chars."]
      none: ["Keep the commit subject line under 50 characters."]

  - id: test.first
    title: Tests first or code first
    order:
      tests: {say: test, implied_by: tdd; test driven development?; red green refactor; (~write|~start with) failing test}
      code: {say: implementation; ~implement; (write|production) code; =code; =coding}
    about: write; failing; unit; work
    unless: run test; commit; merge; push; refactor; review
    examples:
      tests first: ["Write the failing test before any implementation.", "Follow TDD.", "Write tests first."]
      code first: ["Get the implementation working, then add tests.", "Write tests after the implementation."]
      none: ["Run tests before committing code."]

  - id: reply.length
    title: Length of replies
    type: communication
    lean:
      brief:
        say: ~be (brief|concise|terse|succinct); (~prefer|~favor|~prioritize|~aim for) (brevity|conciseness)
        weak: brief; concise; terse; succinct; short; (fewest|minimal) word
      thorough:
        say: ~be (verbose|exhaustive); (comprehensive|thorough) (answer|=responses|reply|explanation)
        weak: verbose; exhaustive; detailed; in depth; lengthy; long winded
        if_banned: verbosity; wordiness; long explanation
    near: $reply; explanation
    examples:
      brief: ["Keep responses brief.", "No verbose explanations."]
      thorough: ["Give detailed answers."]
      none: ["Keep functions short."]
