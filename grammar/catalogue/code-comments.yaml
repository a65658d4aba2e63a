# Comments and documentation in code.
words:
  fn: function; method

decisions:
  - id: comments.inline
    title: Comments in code
    type: format
    act:
      do:
        say: >-
          (code|inline|explanatory) comment;
          (~add|~write|~include) (clear|helpful|detailed|thorough|meaningful|useful|descriptive|concise|brief|appropriate)? (and concise)? =comments;
          ~use =comments to; code ... (be|is) ... =commented; ~comment (code|generously|liberally|line|thoroughly);
          =comments (in|to) code;
          (~add|~write|~include|~provide|~use|~leave) (clear|helpful|meaningful|useful|descriptive|informative|relevant|good|educational|proper) (,|and)? (concise|helpful|clear|descriptive)? (code|inline)? =comments;
          ~document code with =comments
        if_banned: =comments; ~need =comments
      dont: zero =comments; no =comments; uncommented code
    about: >-
      class; method; function; purpose; context; describe; document; logic; write; explain; explanatory; inline; clear;
      helpful; kind; need; most of time; source; generated; understand; help; reader; script
    topic: >-
      code; coding; function; programming; style; =comments (generously|in code); comment generously; developer; script;
      add =comments; engineer; software
    unless: >-
      review; pr; pull request; issue; obvious; redundant; unnecessary; complex; why; restate; existing; excessive;
      only; todo; non; tricky; english; cell; jsdoc; that; json; remove; delete; change; modify; touch; out; sql; html;
      docstring; header; emoji; arrange; what; marker; sparingly; minimum; rarely; document ... in code comment
    implies:
      forbidden: [comments.amount = few]
    examples:
      forbidden:
        - "Do not add comments."
        - "No code comments."
        - "Coding >> Comments are not allowed."
        - "Style >> Never use comments."
      required: ["Comment generously.", "Provide informative comments in the code."]
      none: ["Add comments to the pull request."]

  - id: comments.amount
    title: Few or many comments
    type: quality
    lean:
      few: >-
        (minimal|sparse|few) =comments; comment (sparingly|only); =comments (only|sparingly|minimal);
        only (add|write|use)? comment; =comments ... only (when|where|if|for);
        only (comment|=comments) (when|where|if|on|for); (~keep|~limit) =comments ... (minimal|rare|sparse);
        (~minimize|~limit|~reduce) (use of)? (code|inline)? =comments;
        (name|naming|code|function) $versus (redundant|explanatory)? (code|inline)? =comments;
        code ... (speak for itself|explain itself); =comments ... last resort; comment ... code smell;
        ~reserve =comments
      many:
        say: >-
          ~comment (code)? (generously|liberally|thoroughly|extensively|heavily);
          (detailed|thorough|extensive|comprehensive|generous|verbose|plenty of) (inline|code)? =comments;
          =comments throughout; (well|heavily|thoroughly) =commented; ~comment (line|step|block);
          (~add|~write|~include|~put|~place) (brief|short|descriptive|clear)? comment ... (each|every) (function|method|line|block|step|class|section);
          (each|every) (logical)? (function|method|line|block|step) (must|should) (have|carry|get|be|start with) (explanatory)? comment;
          (educational|teaching|line by line|step by step|rich|copious|abundant|frequent|lots of|ample) (inline|code)? =comments;
          (~document|~annotate) code (thoroughly|extensively|heavily); ~comment (everything|often);
          (~add|~write|~include) ... =comments ... (explain|describe) what
        if_banned: >-
          over comment; excessive comment; over commenting; overcommenting; too many =comments;
          comment ... what code do; ~comment (on)? what; ~comment; (code|inline)? =comments
    topic: code; coding; function; logic; style; comment generously; =comments; comment
    about: >-
      code; inline; complex; logic; necessary; explain; self documenting; non obvious; obvious; self explanatory; start;
      function; describe; clear; file; understand; beginner; add; write; include; should; be; unless; absolutely; need;
      keep; minimum
    unless: >-
      review; pr; pull request; issue; thread; cell; docx; reviewer; remove; delete; approval; comment only where;
      focus on why
    examples:
      few:
        - "Code >> Comment sparingly."
        - "Code >> Never over-comment."
        - "Comment only when necessary."
        - "Prefer good names over comments."
        - "Let the code speak for itself in place of a comment."
        - "Never comment on what the code does."
      many:
        - "Add detailed comments to the code."
        - "Put a short comment above each method."
        - "Every block must have a comment."
        - "Add line-by-line comments."
      none: ["Leave detailed comments on the pull request."]

  - id: comments.obvious
    title: Comments that restate the code
    type: quality
    only: forbidden
    act:
      do: >-
        (obvious|redundant|unnecessary|excessive|trivial|needless) comment; comment ... (restate|repeat|state obvious);
        ~comment obvious code?; (explain|state|restate) obvious
    about: code; inline
    topic: comment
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
        (comment|document) (only|add)? (for|on|to? explain)? (complex|non obvious|tricky|key|complicated) (business)? (logic|code|algorithm|section|part|rule|behavior)
    about: inline; clear; explain; add
    implies:
      required: [comments.inline = required]
    examples:
      required: ["Comment complex logic."]

  - id: comments.self-documenting
    title: Self-documenting code
    type: quality
    only: required
    act:
      do: self (document|explanatory) code; code ... self (document|explanatory); ~make code self (document|explanatory)
    about: clean; readable
    implies:
      required: [comments.amount = few]
    examples:
      required: ["Write self-documenting code."]

  - id: comments.todo
    title: TODO comments
    type: format
    act:
      do:
        say: (~add|~use|~leave|with) (todo|fixme) (comment|marker|note)?; ~leave =todos
        if_banned: (todo|fixme) (comment|marker|note); =todos; todo , placeholder; todo (and|or) placeholder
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
      do: (file|module) (level)? header comment; header comment; (~add|~include|~use) file header; banner comment
    about: file; top; source; descriptive; purpose
    unless: license; copyright; csv; markdown; magic; c++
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
        (function|method|class) (need|require) docstring; docstring; doc comment; jsdoc; tsdoc; javadoc; kdoc;
        xml (doc|documentation) comment; documentation comment; godoc; rustdoc; phpdoc;
        ~document (public|exported) (function|method|api|class|member|type|interface);
        ~document (each|every) (function|method|class);
        (function|method|class) (must|should) (be documented|have (documentation|doc block)); (documentation|doc) block;
        docblock; dartdoc; doxygen; xml documentation
    about: >-
      need; $fn; class; module; public; exported; api; comment; document; documentation; clear; comprehensive; member;
      type; interface; google; numpy; proper; complete; detailed; descriptive; purpose; parameter; return; explain;
      describe; component; code; ide; intellisense; above; header; pep 257; package; struct; write; add
    unless: >-
      read; unacceptable; quote; delimit; section; field; format; style :; obvious; trivial; simple; boilerplate;
      redundant; private; =did not; existing; unchanged; type annotation; @ (param|return|type); long; update;
      example (in|inside|within)
    examples:
      required:
        - "Write docstrings for all public functions."
        - "Every method must be documented."
        - "Put a docblock above each class."
      forbidden: ["No docstrings.", "Do not write docstrings."]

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
      do: >-
        not remove (existing|old)? =comments; never remove (existing|old)? =comments; ~keep =comments that exist;
        (~preserve|~keep|~retain) (existing|original|old) comment;
        (~keep|~leave) (existing|my|original)? =comments (intact|as is|alone|untouched|in place); ~preserve =comments;
        ~keep =comments that exist
      dont: >-
        (~delete|~erase) (existing|old|original)? =comments;
        (~rewrite|~revise|~improve|~change|~changing|~modify|~reword) (existing|current|original) =comments;
        (~strip|~delete) =comments
    about: code
    unless: review; pr; issue; outdated; stale; document; docx; cell; obvious; redundant
    topic: code; coding; existing; function; file; =comments
    examples:
      required:
        - "Preserve existing comments."
        - "Don't delete existing comments."
        - "Leave existing comments untouched."
        - "Do not modify existing comments."
      forbidden: ["Rewrite existing comments."]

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
