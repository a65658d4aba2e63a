# Markdown and project documentation.
words:
  inspecting: ~verify; ~check; ~test; ~validate; ~review; ~parse; ~see; missing; testing; issue
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  docs: doc; documentation; document; readme; markdown; guide; prose; page; article
  writing: prose; writing; text; copy; content; sentence; $docs; $reply

decisions:
  - id: docs.new-files
    title: Creating documentation files
    protected: true
    act:
      do: >-
        (~create|~generate|~write|~add|~produce) (extra|additional|separate|unsolicited|new)? (markdown|documentation|doc|readme|summary|.md) (file|doc|document|page);
        (~create|~generate) (readme|documentation); new (markdown|documentation) (doc|file);
        (~create|~add|~write) (markdown)? write up; (~create|~generate|~write) (summary|report) (markdown|.md) file;
        (~create|~write|~generate|~add) readme (.md)?
    near: $self; unless; never; not; no; every; always; =new; each
    about: $self; md; readme; feature; module; write up; markdown
    unless: like
    examples:
      forbidden: ["Never create documentation files unless asked.", "No new markdown docs unless requested."]
      required: ["Create a doc page for every new feature."]

  - id: docs.keep-current
    title: Keeping documentation up to date
    only: required
    act:
      do: >-
        ~update (relevant|related)? (documentation|doc|readme);
        ~keep (documentation|doc|readme|readme.md) (up to date|current|updated|in sync)
    about: change; code; behavior; feature; api; make; add
    examples:
      required: ["Update the documentation when behavior changes.", "Keep the README up to date."]

  - id: docs.examples
    title: Examples in documentation
    only: required
    act:
      do: (~include|~provide|~add|~show|~give) (usage|code|working|practical|concrete|runnable) example
    topic: $docs
    about: $docs; api
    examples:
      required: ["Include usage examples in the docs."]

  - id: docs.changelog
    title: Editing the changelog
    act:
      do: >-
        (~update|~edit|~maintain|~modify|~touch|~keep) changelog (.md)?;
        (~add|~write|~include) changelog (.md)? (entry|line); (~add|~record|~document) ... (to|in) changelog;
        (~add|~write) entry (to|in) changelog (.md)?
      dont: ~leave changelog alone; changelog ... be (auto)? generated; changelog be generated automatically
    about: change; $pr; manually; hand; entry; user facing; notable; .md; release
    unless: format
    examples:
      required: ["Update the changelog with every change."]
      forbidden: ["Don't edit the changelog by hand."]

  - id: docs.hard-wrap
    title: Hard-wrapping prose
    type: format
    act:
      do: >-
        hard wrap; manual line break; ~wrap (prose|markdown|paragraph|text) at; reflow (prose|paragraph);
        ~wrap line (at|to)?; hard line break
      dont: one line per paragraph; soft wrap; one sentence per line
    topic: $docs; paragraph; markdown
    about: $writing; column; character; line; paragraph; insert; inside; 80; 100; 120
    unless: commit; code block
    examples:
      required: ["Hard-wrap markdown at 80 columns."]
      forbidden: ["One line per paragraph in markdown."]

  - id: docs.diagrams
    title: Diagram notation
    type: tool
    soft: true
    choice:
      Mermaid: mermaid
      ASCII: ascii (art|diagram)?; box and arrow
      PlantUML: plantuml
      draw.io: draw.io
      Graphviz: graphviz
      Excalidraw: excalidraw
    near: >-
      (for|all|every) diagram; diagram (in|with|using|as); diagram ... be; (mermaid|ascii|plantuml) diagram;
      (use|prefer|no|never|avoid) (mermaid|plantuml|ascii art)
    about: diagram; draw; $docs; architecture; flowchart; syntax
    unless: node; label; render; validate; open; export; install; http; https; file; ascii ... plantuml; consider
    examples:
      Mermaid: ["Draw diagrams in Mermaid."]
      ASCII: ["Draw diagrams in ASCII."]

  - id: docs.toc
    title: Table of contents
    type: format
    act:
      do: table of content; toc; (linked)? list of section
    about: $docs; top; publish; link; long; longer; include; start; beginning; file; section; navigation
    unless: update; field; heading; refresh; no-toc
    examples:
      required: ["Add a table of contents to each doc."]
      forbidden: ["No table of contents in docs."]

  - id: docs.links
    title: Relative or absolute links
    type: format
    choice:
      relative: {say: relative (link|url); link ... be relative, weak: relative path}
      absolute: {say: absolute (link|url), weak: (full|fully qualified) url; absolute path}
    near: link
    topic: $docs; link
    about: $docs; link; internal; between; file
    unless: external; canonical; og; sitemap; image; email
    examples:
      relative: ["Use relative links between docs."]
      absolute: ["Use absolute URLs between docs."]

  - id: docs.link-notation
    title: Inline or reference links
    type: format
    choice:
      inline: inline (style)? link
      reference: reference style link
      wiki: wikilink; wiki (style)? link
    about: $docs; link; note; internal
    examples:
      inline: ["Use inline links."]
      reference: ["Use reference-style links."]

  - id: docs.link-text
    title: Descriptive link text
    type: quality
    only: required
    act:
      do: (descriptive|meaningful) (link|anchor) text?; link text ... (descriptive|meaningful)
      dont: click here; generic link text; bare url
    about: $docs; link; text; here; read more
    unless: img; embed
    examples:
      required: ["Use descriptive link text.", "Avoid \"click here\"."]

  - id: docs.tables
    title: Tables
    type: format
    lean:
      tables:
        say: >-
          markdown table; ~use =tables (for|to) (comparison|compare|structured|tabular|reference|data);
          ~format ... as table; (~present|~show|~put|~summarize|~display|~organize) ... (in|as) (markdown)? table;
          ~prefer =tables
        if_banned: ~use =tables
      no tables: ~bury ... in (list|paragraph); (list|prose|sentence|chart) (rather than|instead of|over) table
    topic: $docs; $reply; comparison; format
    about: $writing; comparison; data; information; structured; tabular
    unless: html; layout; database; sql; align; only
    examples:
      tables: ["Use tables for comparisons."]
      no tables: ["Avoid markdown tables."]

  - id: docs.repetition
    title: Linking or repeating
    lean:
      link: cross reference
      repeat: (~repeat|~duplicate) (same)? (content|instruction|documentation); (page|doc|document) self contained
    topic: $docs; link
    about: $docs; content; across; several
    unless: unless
    examples:
      link: ["Cross-reference other documents.", "Do not duplicate content across docs."]
      repeat: ["Make each page self-contained."]

  - id: docs.shell-prompt
    title: Prompt signs in shell examples
    type: format
    act:
      do: \$ (prompt|prefix|sign); (leading)? dollar sign; ~prefix ... with \$; shell prompt
    near: (shell|terminal|command|console) (example|command|block|snippet); command
    about: shell; terminal; command; example; prefix; block; show
    unless: variable; escape
    examples:
      forbidden: ["No `$` prompt in shell examples."]
      required: ["Prefix shell examples with `$`."]

  - id: docs.fence-language
    title: A language on code fences
    type: format
    only: required
    act:
      do: >-
        (~specify|~include|~add|~use|~tag|~label|~set) language (identifier|tag|annotation|hint|name)?;
        language (identifier|tag|annotation|specifier); syntax highlighting
    near: code (block|fence); fenced
    about: code; block; fence; fenced; syntax highlighting
    examples:
      required: ["Specify the language of every fenced code block."]

  - id: docs.fenced-code
    title: Fenced code blocks
    type: format
    only: required
    act:
      do: fenced code block; triple backtick; ~use code block
    about: code; snippet; example; command; language; markdown
    unless: specify; language identifier
    examples:
      required: ["Use fenced code blocks for code."]

  - id: docs.h1
    title: A top-level heading
    type: format
    act:
      do: h1 (heading|title|header)?; (top|first) level heading; level (1|one) heading
    topic: $docs
    about: $docs; title; start; begin; single; one; exactly; heading; file
    unless: only one; one h1; multiple; more than; second; h2; skip; keyword; < h1 >
    examples:
      required: ["Start each document with an H1 heading."]
      forbidden: ["Markdown >> Do not use an H1 heading."]
      none: ["Markdown >> Never use more than one H1."]

  - id: docs.one-h1
    title: Only one top-level heading
    type: format
    only: required
    act:
      do: (one|single|1) (< )? h1
      dont: (multiple|more than one) h1
    about: $docs; heading; title; exactly; tag
    examples:
      required: ["Use only one H1 per page."]

  - id: docs.heading-order
    title: Heading levels in order
    type: format
    only: required
    act:
      do: >-
        heading (hierarchy|order); (hierarchical|logical) heading (structure|hierarchy|order)?;
        heading ... (hierarchical|hierarchically|logical (hierarchy|order)|sequential)
      dont: ~skip (heading|header) level
    about: $docs; logical; clear; manner; structure; level; h1; h2; h3
    unless: $inspecting
    examples:
      required: ["Never skip heading levels.", "Maintain a logical heading hierarchy."]

  - id: docs.heading-notation
    title: Heading notation
    type: format
    choice:
      ATX: atx style?
      setext: setext
    near: use; prefer; only; never; avoid
    about: heading; header; $docs
    examples:
      ATX: ["Use ATX-style headings."]
      setext: ["Use setext headings."]

  - id: docs.bold-headings
    title: Bold text as a heading
    type: format
    only: forbidden
    act:
      do: bold text? ... (as|for|instead of) heading
    examples:
      forbidden: ["Don't use bold text as a heading."]

  - id: docs.bullet-marker
    title: Bullet marker
    type: format
    choice:
      hyphen: hyphen; dash; &-
      asterisk: asterisk; &*
    near: for (bullet|unordered); bullet (marker|character); list marker; as bullet
    about: bullet; point; unordered; list; item; marker; $docs
    unless: em dash
    examples:
      hyphen: ["Use hyphens for bullet points."]
      asterisk: ["Use asterisks for unordered lists."]

  - id: docs.nested-lists
    title: Nested lists
    type: format
    act:
      do: nested (bullet|list) point?; sub bullet; ~nest (bullet|list)
    topic: $docs; $reply; bullet
    about: $writing
    unless: indent; space; deeply; level; comprehension
    examples:
      forbidden: ["Don't use nested bullets."]
      required: ["Use nested bullets."]

  - id: docs.front-matter
    title: Front matter
    type: format
    act:
      do: (~include|~add|~start|~begin|~have|~use|~need|~require) with? yaml? (front matter|frontmatter)
    about: $docs; file; top; beginning; metadata; block; yaml
    unless: field; key
    examples:
      required: ["Include YAML front matter in every document."]
      forbidden: ["Do not add front matter."]

  - id: docs.raw-html
    title: HTML in Markdown
    type: format
    act:
      do: (raw|inline) html; html tag
    near: markdown
    about: $docs; file
    examples:
      forbidden: ["Avoid raw HTML in Markdown."]

  - id: docs.horizontal-rules
    title: Horizontal rules
    type: format
    act:
      do: horizontal (rule|divider)
    about: $docs; section; separate; between
    examples:
      forbidden: ["Don't use horizontal rules."]
      required: ["Use horizontal rules between sections."]

  - id: docs.decision-records
    title: Recording architecture decisions
    only: required
    act:
      do: >-
        (~write|~create|~record|~use|~add|~keep|~maintain) (adr|architecture decision record|architectural decision record);
        (~document|~record) (significant|major|key|important)? (architectural|architecture|design) decision
    about: adr; decision; significant; architectural; rationale
    examples:
      required: ["Record architectural decisions in ADRs."]

  - id: docs.numbered-steps
    title: Numbered lists for steps
    type: format
    only: required
    act:
      do: numbered (list|step); ~number step
    near: step; procedure; sequential; instruction
    about: step; procedure; sequential; instruction; ordered
    examples:
      required: ["Use numbered lists for sequential steps."]

  - id: docs.inline-code
    title: Backticks around code
    type: format
    only: required
    act:
      do: (~use|~wrap ... in|~put ... in|~format ... with) (backtick|inline code)
    topic: $docs; $reply; inline code; file name; command
    about: file; name; path; command; function; variable; identifier; class; directory; format
    unless: template; string; triple; escape
    examples:
      required: ["Use backticks for file names and commands."]

  - id: docs.blank-lines
    title: Blank lines around blocks
    type: format
    only: required
    act:
      do: blank line (before and after|around) (heading|list|code block)
    about: heading; list; code block; table
    examples:
      required: ["Put a blank line around headings."]

  - id: docs.badges
    title: Badges
    type: format
    act:
      do: (~add|~include|~use) (status|ci|build)? badge
    topic: readme
    about: readme; top
    examples:
      required: ["Add badges to the README."]
      forbidden: ["Don't add badges to the README."]

  - id: docs.skill-lines
    title: Lines in a skill file
    type: format
    soft: true
    bound: {of: 'skill.md body?', unit: line, bare: max}
    about: body; file; limit; length
    examples:
      <300: ["SKILL.md must stay under 300 lines."]

  - id: docs.readme-length
    title: Short or complete READMEs
    type: format
    lean:
      short: >-
        (short|concise|brief|minimal|lean) readme; readme (.md)? (short|concise|brief|minimal|lean);
        readme ... (be|stay) (short|concise|brief|minimal)
      complete: >-
        (comprehensive|detailed|thorough|exhaustive|extensive) ,? (and)? (well structured)? readme;
        readme ... be (comprehensive|detailed|thorough)
    about: .md; file; point; project; repository; generate; create
    examples:
      short: ["Keep the README short."]
      complete: ["Write a thorough README."]

  - id: docs.timing
    title: Documentation before or after the code
    soft: true
    order:
      docs: docs; documentation; readme; usage guide
      code: implementation; ~implement; =code; =coding
    about: write; draft; feature; finish
    unless: read; update; check; consult; review; fetch; look; search; generate; comment; refer; verify; example; see
    examples:
      docs first: ["Write the docs before the code."]
      code first: ["Write the documentation after the implementation."]

  - id: docs.callouts
    title: Callouts
    type: format
    soft: true
    act:
      do: admonition; callout (box|block)?
    topic: $docs
    about: $docs; note; warning; tip; important; github; syntax; highlight; information
    unless: sparingly; overuse; excessive; too many; apex; http; image; screenshot
    examples:
      required: ["Use admonitions for warnings in docs."]
      forbidden: ["Docs >> Avoid callouts."]

  - id: docs.license-section
    title: A licence section in the README
    type: format
    act:
      do: (license|contributing) section; section (like|such as|for|on) (license|contributing)
    topic: readme
    about: readme; license; contributing; changelog; include
    examples:
      required: ["Add a license section to the README."]
      forbidden: ["README >> No license section."]
