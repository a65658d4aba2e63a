# Names, beyond their letter case (core.yaml).
decisions:
  - id: naming.length
    title: Descriptive or short names
    type: quality
    lean:
      descriptive: >-
        (descriptive|meaningful|intention revealing|self explanatory|expressive|verbose) (and|,)? (clear|descriptive|consistent)? (variable|function|method|class|parameter)? ((and|,) (function|method|class|variable))? (name|identifier);
        name (should|must) (be descriptive|be meaningful|reveal); (complete|full|whole) word;
        well named (variable|function); (long|longer|clear) (,|and)? (descriptive)? (variable|function) name
      short:
        say: >-
          (short|terse|brief) (variable|identifier|local) name; (short|terse|concise) (name|identifier) $versus;
          ~keep (identifier|variable name|name) (short|terse)
        if_banned: >-
          (single letter|one letter|single character|cryptic) (variable|identifier|local)? name;
          (single letter|one letter|single character) (variable|identifier); (single letter|one letter) (or|and)
    about: clear; long; variable; function; class; method; intent; purpose; auxiliary verb
    unless: >-
      test; branch; file; commit; receiver; loop; step; job; workflow; resource; column; table; tool; scope; package;
      sheet
    topic: code; coding; naming; variable; identifier; function; style
    examples:
      descriptive: ["Give variables descriptive names.", "Avoid single-letter variables."]
      short: ["Prefer short variable names.", "Keep identifiers terse."]
      none: ["Use descriptive branch names."]

  - id: naming.abbreviations
    title: Abbreviations in names
    type: format
    act:
      do: {weak: ~use abbreviation; ~abbreviate, if_banned: abbreviation; abbreviate}
      dont: {weak: (complete|full|whole) word}
    unless: first mention; define; first use; journal; author; common; standard; well known; capitalize; uppercase; case
    topic: code; coding; naming; variable; identifier
    near: naming; identifier; variable; (function|class|method) name; in name; word; name
    about: cryptic; unclear; obscure; function; spelling; correct
    examples:
      forbidden: ["Avoid abbreviations in variable names."]
      none: ["Define abbreviations on first use."]

  - id: naming.interface-prefix
    title: The I prefix on interfaces
    type: format
    act:
      do: >-
        ^i prefix; prefix ... with ^i; interface ... (start|begin) with capital? ^i; interface ... prefix ^i;
        ^i (prefix|prefixed) interface; ' i ' prefix; " i " prefix; prefix ... with (' i '|" i ")
    near: interface
    about: name; letter; capital
    examples:
      required: ["Prefix interfaces with `I`."]
      forbidden: ["No `I` prefix on interfaces."]

  - id: naming.private-underscore
    title: Underscore before private members
    type: format
    act:
      do: >-
        (start|begin|prefix) with _; _ prefix; underscore (on|for) private; leading underscore; underscore prefix;
        prefix ... with (single|leading)? underscore; (start|begin) with underscore; _ camelcase
    near: private; member; field
    about: property; method; variable; name; attribute; instance; internal; single
    unless: unused; double; partial; file; folder
    examples:
      required: ["Prefix private fields with an underscore.", "Use `_camelCase` for private fields."]
      forbidden: ["Never use a leading underscore on private fields."]

  - id: naming.boolean-prefix
    title: A verb before boolean names
    type: format
    soft: true
    act:
      do: >-
        auxiliary verb; verb for boolean; boolean ... (start|begin|prefix) with; prefix boolean; (&is|&has) ... prefix;
        is / has prefix
    about: descriptive; variable; name; boolean; flag; verb; &is; &has; &can; &should
    near: name; boolean; flag; variable; prefix
    examples:
      required: ["Prefix booleans with `is` or `has`."]

  - id: naming.verb-functions
    title: Function names start with a verb
    type: format
    only: required
    act:
      do: >-
        (start|begin) (function|method) name? with verb; (function|method) name? ... (start|begin) with ... verb;
        verb for (function|method) name?
    examples:
      required: ["Start function names with a verb."]

  - id: naming.handler-prefix
    title: Event handlers start with "handle"
    type: format
    act:
      do: '&handle prefix; prefix ... with &handle'
    near: event; handler
    about: function; name
    examples:
      required: ["Prefix event handlers with `handle`."]

  - id: naming.hungarian
    title: Hungarian notation
    type: format
    act:
      do: hungarian (notation|prefix|style)
    about: name; variable
    examples:
      forbidden: ["No Hungarian notation."]

  - id: naming.async-suffix
    title: The Async suffix
    type: format
    act:
      do: async suffix; (suffix|end) ... with async; ~append async
    about: async; asynchronous; method; name
    examples:
      required: ["Use the `Async` suffix on async methods."]
      forbidden: ["No `Async` suffix."]

  - id: naming.consistent
    title: Consistent names
    type: quality
    only: required
    act:
      do: consistent (naming|name) (convention|pattern|scheme)?
    about: variable; function; class; clear; throughout
    unless: test; branch; resource; file; tool
    examples:
      required: ["Keep to a consistent naming scheme."]

  - id: naming.code-language
    title: Language of code and comments
    type: format
    choice:
      English: {weak: english}
      Chinese: {weak: chinese}
      Japanese: {weak: japanese}
      Korean: {weak: korean}
      Spanish: {weak: spanish}
      Portuguese: {weak: portuguese}
      German: {weak: german}
      French: {weak: french}
      Russian: {weak: russian}
    per:
      comments: comment; docstring
      identifiers: identifier; (variable|function) name; =code
    near: comment; docstring; identifier; variable name; for code; code in
    about: documentation; written; language; simplified; american
    unless: review; pr; issue; plain english
    examples:
      'comments: Japanese': ["Write comments in Japanese."]
