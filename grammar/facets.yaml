# What narrows a rule's scope. Phrases are written as in the catalogue (docs/catalogue.md).
languages:
  Python: {files: py pyi ipynb, say: python; pythonic; pep 8; pep8; .py, hints: django; flask; fastapi; pytest; =pandas; numpy; pydantic; pytorch; scikit; sklearn; matplotlib; pyspark; jupyter; scipy}
  JavaScript: {files: js jsx mjs cjs, say: javascript; ^js; ecmascript; .jsx; .mjs}
  TypeScript: {files: ts tsx mts cts, say: typescript; ^ts; .ts; .tsx; tsx}
  Vue: {files: vue, say: .vue}
  Svelte: {files: svelte, say: .svelte}
  Go: {files: go, say: ^go; golang; .go}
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
  shell: {files: sh bash zsh, say: bash; shell script; zsh; .sh}
  PowerShell: {files: ps1 psm1 psd1, say: powershell; .ps1}
  batch: {files: bat cmd, say: .bat}
  SQL: {files: sql, say: sql; plpgsql}
  HTML: {files: html htm, say: html}
  CSS: {files: css scss sass less, say: css; scss; stylesheet}
  Markdown: {files: md mdx, say: markdown; .md file}
  YAML: {files: yaml yml, say: yaml; yml, hints: ansible}
  JSON: {files: json jsonc, say: json file}
  TOML: {files: toml, say: toml file}
  LaTeX: {files: tex, say: latex}
  Terraform: {files: tf tfvars, say: terraform; hcl}
  Bicep: {files: bicep bicepparam, say: bicep}
  Makefile: {files: mk, names: Makefile, say: makefile}
  Dockerfile: {files: dockerfile, names: Dockerfile, say: dockerfile}
