# Layout of source text, and bounds on its size.
words:
  branch: if; conditional; statement; block; loop; body; control (flow|structure); else; branch

decisions:
  - id: style.indentation
    title: Indentation
    type: format
    choice:
      tabs: {say: 'usetabs : true; indent style = tab; tab (indent|indentation); hard tab', weak: tab}
      2 spaces:
        say: (indent|indentation) \( (2|two) space
        weak: (2|two) space; (indent|indentation|tabwidth|size) (of|is|to|=)? (2|two); use (2|two); 2 space indent
      4 spaces:
        say: (indent|indentation) \( (4|four) space
        weak: (4|four) space; (indent|indentation|tabwidth|size) (of|is|to|=)? (4|four); use (4|four)
      8 spaces: {weak: (8|eight) space}
    about: level; file; per; consistent; space; width; size; character; source; exactly
    unless: >-
      mix; nested (list|bullet|item); continuation; list item; sub bullet; code block; json.dumps; paragraph;
      tab (width|size|stop)
    near: >-
      indent; indentation; =tabs $versus ... =spaces; =spaces $versus =tabs; tabwidth; indent size; space , no =tabs;
      =tabs , no =spaces
    implies:
      tabs: [style.indent-with-spaces = forbidden]
      2 spaces: [style.indent-with-spaces = required]
      4 spaces: [style.indent-with-spaces = required]
    examples:
      tabs: ["Indent with tabs.", "Tabs, not spaces."]
      4 spaces: ["Indent with 4 spaces."]
      2 spaces: ["Use 2-space indentation.", "Use 2 spaces, no tabs."]
      none: ["Open links in a new tab.", "Never mix tabs and spaces."]

  - id: style.indent-with-spaces
    title: Indenting with spaces
    type: format
    act:
      do: =spaces for (indent|indentation); ~indent (with|using) =spaces; =spaces $versus =tabs; ~use =spaces
    unless: >-
      indent style; mix; (2|4|two|four) space; =tabs ... =spaces; name; filename; path; around; between; after; before;
      operator; word; separate
    about: indentation
    examples:
      forbidden: ["Do not use spaces for indentation."]
      required: ["Indent with spaces.", "Use spaces."]
      none: ["Never use spaces in file names."]

  - id: style.quotes
    title: Quotes around strings
    type: format
    choice:
      single: >-
        singlequote : true; be single quote; single (=quotes|=quote|quote string literal); single quote =strings;
        (quote|quotes style) : single
      double: >-
        singlequote : false; be double quote; double (=quotes|=quote|quote string literal); double quote =strings;
        (quote|quotes style) : double
    about: string; literal; wrap; mark; character
    unless: >-
      jsx; attribute; docstring; triple; escape; variable expansion; json; heredoc; prose; dialogue; quotation;
      identifier; argument; path; value; description; field; search; phrase
    examples:
      double: ["Use double quotes for strings."]
      single: ["Quotes: single"]
      none: ["Use double quotes for JSX attributes."]

  - id: style.semicolons
    title: Semicolons after statements
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: 'semi : true; semicolon; semi colon'
      dont: 'semi : false; automatic semicolon insertion; ^asi'
    about: end; statement; trailing; terminate; line; rely; javascript; typescript; unnecessary
    unless: >-
      missing; format , ; whitespace; prose; sentence; dash; clause; separate; separator; comma; delimit; delimiter;
      command; writing; colon ,
    examples:
      required: ["End statements with semicolons."]
      forbidden: ["No semicolons."]
      none: ["Split the sentence at a semicolon."]

  - id: style.trailing-commas
    title: Trailing commas
    type: format
    act:
      do: 'trailingcomma : " (all|es5); comma after last (item|element); (trailing|dangling|final) comma'
      dont: 'trailingcomma : " none'
    about: multiline; multi line; literal; array; object; list; parameter; argument; diff
    unless: json
    examples:
      forbidden: ["No trailing commas."]
      required: ["Use trailing commas in multiline literals."]

  - id: style.braces
    title: Braces around a single statement
    type: format
    act:
      do: {say: '~wrap ... (body|block|branch) in (curly)? brace', weak: 'curly? (brace|bracket)'}
      dont: braceless; brace less; (one|single) line syntax for ... (conditional|if)
    about: $branch; single; lone; line; one; simple; unnecessary; concise; curly; wrap; even
    unless: >-
      using statement; same line; new line; own line; next line; opening; closing; square; space; jsx; variable; double;
      allman; placeholder
    topic: code; coding; style; syntax; format; conditional; if; statement; control (structure|flow)
    near: $branch; single line; control structure
    examples:
      required: ["Always use braces for if statements."]
      forbidden: ["Omit braces around single statements."]
      none: ["Put the opening brace of a block on the same line."]

  - id: style.brace-position
    title: Place of the opening brace
    type: format
    choice:
      same line: k&r; 1tbs; otbs; one true brace; egyptian (brace|bracket); brace ... same line
      own line: allman; brace ... (new|next|own|separate) line; (newline|new line) before opening ... brace
    about: opening; curly; brace; place; placement; statement; declaration; block
    unless: closing; else
    examples:
      same line: ["Put the opening brace on the same line."]
      own line: ["Use Allman braces."]

  - id: style.line-endings
    title: Line endings
    type: format
    choice:
      LF: {weak: lf; unix}
      CRLF: {weak: crlf}
    near: line (ending|=endings); eol; newline; lf ... crlf
    about: file
    examples:
      LF: ["Use LF line endings."]

  - id: style.final-newline
    title: Newline at the end of a file
    type: format
    act:
      do: (final|trailing) newline; ~end ... with single? newline; newline at end of file
    about: file; single; character; insert
    unless: output; string; strip
    examples:
      required: ["End every file with a newline."]

  - id: style.trailing-whitespace
    title: Trailing whitespace
    type: format
    only: forbidden
    act:
      do: trailing (whitespace|space|white space)
    about: line; end; file
    examples:
      forbidden: ["No trailing whitespace."]

  - id: style.blank-lines-in-functions
    title: Blank lines inside functions
    type: format
    act:
      do: >-
        (blank|empty) line (within|inside|in) (function|method);
        (blank|empty) line (to separate|between) (logical|related)? (block|section|step|group|chunk);
        ~separate logical (block|section|step) ... (blank|empty) line
    about: body; code; logical; separate; readability; visual; organization
    topic: code; function; method; coding
    examples:
      forbidden: ["Never put blank lines inside functions."]
      required: ["Separate logical blocks of code with a blank line."]

  - id: style.ternary
    title: The ternary operator
    type: format
    soft: true
    act:
      do: conditional operator; ternary operator|expression?; conditional expression
    about: simple; conditional; condition; assignment
    unless: nest; chain; jsx; render; &&; complex; plot
    examples:
      forbidden: ["Avoid the ternary operator."]
      none: ["Avoid nested ternaries."]

  - id: style.nested-ternary
    title: Nested ternaries
    type: format
    only: forbidden
    act:
      do: (nest|chain) ternary operator|expression?
    examples:
      forbidden: ["Never nest ternaries."]

  - id: style.early-return
    title: Early returns
    type: format
    act:
      do: >-
        ~bail out early; early (return|exit); guard clause; ~return early; if return pattern;
        multiple return (statement|point)
      dont: single (exit|return) (point|statement)?; (one|single) (return|exit) (statement|point)? per (function|method)
    about: >-
      error; condition; handle; precondition; invalid; state; edge case; nest; deep; reduce; function; flow; check;
      validation
    unless: hook; useeffect
    examples:
      required: ["Use guard clauses."]
      forbidden: ["One return per function.", "Avoid early returns.", "Avoid multiple return statements."]

  - id: style.deep-nesting
    title: Deeply nested code
    type: quality
    only: forbidden
    act:
      do: (deep|deeply|excessive) nest; nest (conditional|if|block)
    about: conditional; if; statement; block; logic; loop; structure; control flow; level
    unless: >-
      selector; css; folder; directory; json; object; list; heading; route; component; layout; resource; data; widget;
      menu
    examples:
      forbidden: ["Avoid deeply nested conditionals."]
      none: ["Avoid deeply nested selectors."]

  - id: style.else-after-return
    title: An else that is not needed
    type: format
    only: forbidden
    act:
      do: (unnecessary|redundant|needless) else; else after return
    about: statement; block; branch; clause
    examples:
      forbidden: ["Avoid needless else branches."]

  - id: style.magic-numbers
    title: Magic numbers
    type: quality
    only: forbidden
    act:
      do: (hardcode|hard coded) (number|numeric value|literal); magic (number|value|string|constant|literal)
      dont: name constant
    about: hardcode; hard coded; inline; logic; extract; number; string; value
    examples:
      forbidden: ["No magic numbers.", "Use named constants."]

  - id: style.global-state
    title: Global variables
    type: quality
    only: forbidden
    act:
      do: global variable; global mutable state; mutable global state?
    examples:
      forbidden: ["Avoid global variables."]

  - id: style.unused-code
    title: Unused code
    type: quality
    only: forbidden
    act:
      do: (dead|unreachable) code; unused (code|import|variable|function|parameter)
      dont: (~delete|~clean up) (dead code|unused (code|import|variable))
    about: import; variable; function
    examples:
      forbidden: ["Remove unused imports.", "Delete dead code."]

  - id: style.explicitness
    title: Explicit or terse code
    type: quality
    lean:
      explicit: >-
        (clarity|readability|explicit) over (clever|terse|concise); explicit (code|over|is better);
        (readable|clear|obvious|boring) code $versus; (clarity|readability) $versus (brevity|cleverness|conciseness);
        (verbose|longer|explicit) (code|form)? $versus (terse|compact|clever|concise|dense);
        ~break (up)? (dense|complex) expression into
      terse:
        say: >-
          code golf; fewest line; (terse|compact) (code|syntax); (one|single) line syntax;
          (~prefer|~use|~favor|~write) one liner; (fewer|less) line of code ... better;
          ~minimize (line count|line of code); code ... as (compact|short|terse) as
        if_banned: clever (code|trick|one liner); one liner; cleverness; dense (code|expression)
    about: implicit; clever; concise; terse; simple; possible; conditional; statement; intent
    unless: summary; description; comment; docstring; command; shell; message
    examples:
      explicit: ["Explicit over implicit.", "Avoid clever one-liners."]
      terse: ["Write the fewest lines possible.", "Favor one-liners."]

  - id: style.declaration-order
    title: Order of functions in a file
    type: format
    choice:
      public first: >-
        (public|exported|main) (function|method|member|api) (first|at top); helper (function)? (below|last|at bottom);
        stepdown rule; step down rule
      helpers first: helper (function)? (first|at top); (main|public|exported) (function|method) (last|at bottom)
    about: file; module; place; order
    examples:
      public first: ["Put public functions first."]
      helpers first: ["Put helpers first."]

  - id: style.js-guide
    title: JavaScript style guide
    type: format
    repository_wide: true
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      Airbnb: airbnb
      Standard: standard.js; standardjs; javascript standard style
      Google: google (javascript|typescript|js|ts) style
    about: guide; rule; javascript; config; eslint
    topic: style; lint; eslint; code; javascript
    examples:
      Airbnb: ["Follow the Airbnb style guide."]

  - id: style.pep8
    title: PEP 8
    type: format
    only: required
    act:
      do: pep 8; pep8
    about: guide; guideline; python; format; compliance; compliant; name
    examples:
      required: ["Follow PEP 8."]

  - id: style.psr12
    title: PSR-12
    type: format
    only: required
    act:
      do: psr 12; psr12
    about: guide; guideline; php; format
    examples:
      required: ["Follow PSR-12."]

  - id: style.existing-conventions
    title: Following the codebase's conventions
    type: quality
    only: required
    act:
      do: >-
        (~follow|~match|~respect|~mirror|~adhere to|~stick to|consistent with) (existing|established|surrounding|project|codebase|repository|repo) (code|project|codebase|architectural)? (style|convention|pattern)
    about: name; file; structure; format
    examples:
      required: ["Match the existing code style."]

  - id: size.function
    title: Longest function
    type: quality
    bound:
      of: function; method
      unit: line
      bare: max
    about: length; long; short; small; body; size; split; break; focus; limit; individual; per; refactor; extract
    unless: rewrite; reject; file; class; component; docstring; comment; diff; pr
    examples:
      "<=30": ["Limit functions to 30 lines."]
      "<50": ["Keep functions under 50 lines."]

  - id: size.file
    title: Longest source file
    type: quality
    bound:
      of: file; module
      unit: line
      bare: max
    about: length; long; short; small; size; source; split; break; focus; limit; individual; per; refactor
    unless: >-
      this file; one line; summary; exactly; declaration; function; method; skill; md; readme; reference; read; diff;
      pr; change; instruction; rule; memory; output; log; first; last; table of contents; prompt; agent
    examples:
      "<300": ["Keep files under 300 lines."]
      none: ["Keep SKILL.md files under 500 lines."]

  - id: size.class
    title: Longest class
    type: quality
    bound:
      of: class
      unit: line
      bare: max
    about: length; long; small; size; split; limit; per
    unless: function; method
    examples:
      "<=200": ["Classes must not exceed 200 lines."]

  - id: size.component
    title: Longest component
    type: quality
    bound:
      of: component
      unit: line
      bare: max
    about: length; long; small; size; split; limit; per; file; react; focus
    unless: ratio; n component; pca; function; method
    examples:
      "<150": ["Keep components under 150 lines."]

  - id: size.parameters
    title: Most parameters of a function
    type: quality
    bound:
      of: function; method; constructor; signature
      unit: parameter
      bare: max
    about: limit; take; accept; per; positional; count; number
    unless: object; struct; named; keyword; dataclass
    examples:
      "<=3": ["Functions must take at most 3 parameters."]

  - id: size.nesting
    title: Deepest nesting
    type: quality
    bound:
      of: nest; indentation
      unit: level
      bare: max
    about: depth; deep; limit; conditional; block; logic; function
    unless: >-
      selector; css; scss; sass; folder; directory; list; bullet; heading; reference; json; route; resource; url; menu;
      navigation
    examples:
      "<=3": ["Limit nesting to 3 levels."]

  - id: size.functions
    title: Short or long functions
    type: quality
    lean:
      short:
        say: >-
          ~break ... into (small|smaller) ... function;
          (small|short|tiny) ,? (and)? (focus|single purpose|pure)? (function|method);
          (function|method) (should be|must be)? (small|short|tiny);
          (~extract|~split|~decompose) ... into (small|smaller|helper) (function|method);
          ~keep (function|method) (small|short|tiny|concise)
        if_banned: (tiny|single use|one off|trivial) (helper|function)
      long:
        say: >-
          (long|longer) ,? linear (function|method); ~prefer (long|longer) (function|method);
          ~inline (single use|one off|one time) (function|helper|step); ~keep (logic|thing|code) ... in one function
        if_banned: (long|large|huge) (function|method)
    about: focus; single; purpose; concise; simple
    unless: serverless; lambda; name; long run
    examples:
      short: ["Keep functions small.", "Avoid long functions."]
      long: ["Inline single-use helpers."]

  - id: size.files
    title: Small or large source files
    type: quality
    lean:
      small: >-
        (small|short) ,? focus? (file|module); (file|module) (small|short);
        (small|smaller) (,|and)? (focused)? file $versus; ~split (large|big|long) (file|module)
      large:
        say: fewer ,? larger (file|module); ~keep (everything|code|related code) in (one|single) file
        if_banned: (monolithic|god) (file|module); (large|huge) module
    about: many; focus; source; cohesive
    unless: read; upload; memory; image; data; size; skill
    examples:
      small: ["Prefer many small files."]
      large: ["Prefer fewer, larger files."]

  - id: size.small-components
    title: Small components
    type: quality
    only: required
    act:
      do: (small|smaller) ,? (and)? (focus|reusable)? component; component (should be|must be)? small
    about: focus; reusable; single; purpose; composable
    examples:
      required: ["Keep components small."]

  - id: style.else
    title: else branches
    type: format
    soft: true
    only: forbidden
    act:
      do: else (statement|branch|block|clause|keyword)
    unless: unnecessary; redundant; needless; after
    examples:
      forbidden: ["Avoid `else` statements."]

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
