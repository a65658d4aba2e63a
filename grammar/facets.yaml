# What narrows a rule's scope. Phrases are written as in the catalogue (docs/catalogue.md).
# `hints` count in a name, a description or a heading. An incidental language is one that many subjects mention.
languages:
  Python: {files: py pyi ipynb, say: python; pythonic; pep 8; pep8; .py, hints: django; flask; fastapi; pytest; =pandas; numpy; pydantic; pytorch; scikit; sklearn; matplotlib; pyspark; jupyter; scipy}
  JavaScript: {files: js jsx mjs cjs, say: javascript; ecmascript; .jsx; .mjs, with: TypeScript}
  TypeScript: {files: ts tsx mts cts, say: typescript; ^ts; .ts; .tsx; tsx}
  Vue: {files: vue, say: .vue}
  Svelte: {files: svelte, say: .svelte}
  Go: {files: go, say: ^go; go (code|file|test|function|package|module|source); golang; .go}
  Rust: {files: rs, say: rust; .rs}
  Java: {files: java, say: java, hints: spring boot; ^spring; quarkus; junit}
  Kotlin: {files: kt kts, say: kotlin; .kt, hints: jetpack; ktor}
  Swift: {files: swift, say: ^swift; swiftui, hints: uikit}
  C#: {files: cs razor cshtml, say: c#; csharp; .cs, hints: .net; dotnet; blazor; ^unity; winui; maui; wpf}
  C++: {files: cpp cc cxx hpp hh, say: c++; cpp}
  C: {files: c, say: ^c (code|language|program|programming)}
  Ruby: {files: rb, say: ruby; .rb, hints: ^rails; rspec}
  PHP: {files: php, say: php, hints: laravel; symfony; wordpress; drupal}
  R: {files: r R Rmd, say: ^r}
  Dart: {files: dart, say: dart, hints: flutter}
  Elixir: {files: ex exs, say: elixir, hints: ^phoenix}
  Scala: {files: scala, say: scala}
  Clojure: {files: clj cljs cljc, say: clojure}
  Haskell: {files: hs, say: haskell}
  Julia: {files: jl, say: julia}
  Lua: {files: lua, say: lua}
  MATLAB: {files: m, say: matlab}
  Apex: {files: cls trigger, say: ^apex}
  ColdFusion: {files: cfm cfc, say: coldfusion; cfml}
  Solidity: {files: sol, say: solidity}
  shell: {incidental: true, files: sh bash zsh, say: bash; shell script; zsh; .sh}
  PowerShell: {files: ps1 psm1 psd1, say: powershell; .ps1}
  batch: {files: bat cmd, say: .bat}
  SQL: {incidental: true, files: sql, say: sql; plpgsql}
  HTML: {incidental: true, files: html htm, say: html}
  CSS: {incidental: true, files: css scss sass less, say: css; scss; stylesheet}
  Markdown: {incidental: true, files: md mdx, say: markdown; .md file}
  YAML: {incidental: true, files: yaml yml, say: yaml; yml, hints: ansible}
  JSON: {incidental: true, files: json jsonc, say: json file}
  TOML: {incidental: true, files: toml, say: toml file}
  LaTeX: {files: tex, say: latex}
  Terraform: {files: tf tfvars, say: terraform; hcl}
  Bicep: {files: bicep bicepparam, say: bicep}
  Makefile: {files: mk, names: Makefile, say: makefile}
  Dockerfile: {files: dockerfile, names: Dockerfile, say: dockerfile}
stacks:
  - {languages: JavaScript TypeScript, say: node.js; nodejs; ^node; nestjs; ^express; deno; jest; vitest; cypress}
  - {languages: JavaScript TypeScript CSS HTML, say: react; next.js; nextjs; angular; astro; remix; solid.js; solidjs; qwik; tailwind; expo}
  - {languages: JavaScript TypeScript CSS HTML Vue, say: vue; nuxt}
  - {languages: JavaScript TypeScript CSS HTML Svelte, say: svelte; sveltekit}
# Each of these has one value at a time. In a sentence it counts after "in", "for", "while" and the like.
# `named` values also count in a source's name and description, when no other value of the facet is there.
facets:
  phase:
    dimension: phase
    values:
      planning: =planning; plan (mode|phase|stage); ~write|~create implementation? plan
      brainstorming: brainstorm; brainstorming; ideation
      implementing: =implementing; (implementation|execution) (phase|stage); during implementation; ~execute ... plan
      reviewing: =reviewing; code review; (pr|pull request) review; review (phase|stage|pass)
      debugging: =debugging; (hunt|investigate) bug
      editing: =editing; edit (phase|pass|mode)
      auditing: =auditing; audit (pass|phase|stage|mode); structural audit; during audit
      drafting: =drafting; first draft
      proofreading: proofreading; final proof
      prototyping: prototyping; throwaway; proof of concept
    named: [planning, brainstorming, auditing, prototyping]
  environment:
    dimension: condition
    values:
      production: in production; production (environment|deployment|deploy|configuration|config|build); prod
      staging: in staging; staging (environment|deployment|deploy)
      development: (in|during) (development|dev); local development; (development|dev) (environment|mode|build)
  kind:
    dimension: artifact
    values:
      slide decks: powerpoint; pptx; slide deck; =slides; =presentations
      spreadsheets: spreadsheet; workbook; ^excel; xlsx
      Word documents: docx; word document; word file
      PDFs: pdf
      emails: =emails; email (template|draft|reply)
      commit messages: commit (message|subject|body)
      pull request descriptions: (pr|pull request) (description|title|body)
      social posts: social media; tweet; linkedin post
      blog posts: blog post
    named: [slide decks, spreadsheets, Word documents, PDFs, emails, social posts, blog posts]
  test level:
    dimension: artifact
    values:
      unit tests: unit test
      integration tests: integration test
      end-to-end tests: e2e; end to end test
    named: [unit tests, integration tests, end-to-end tests]
  branch:
    dimension: task
    values:
      feature branches: feature branch; feature/
      release branches: release branch; release/
      hotfix branches: hotfix
  side:
    dimension: task
    values:
      the backend: backend; back end
      the frontend: frontend; front end
  system:
    dimension: tool
    values:
      Windows: on =windows
      macOS: macos
      Linux: linux
  role:
    dimension: task
    values:
      the reviewer: as reviewer; for reviewer; reviewer (role|responsibility)
      the author: as author; for author; author (role|responsibility)
      a subagent: as subagent; for subagent
      the orchestrator: as orchestrator|coordinator; orchestrator (role|responsibility)
