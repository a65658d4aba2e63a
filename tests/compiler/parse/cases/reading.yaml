# How a document is read. Each directive lists the fields to check; `has` and `lacks` look among its claims.
polarity is in the lead-in:
  text: "Do NOT:\n- Use yarn\n- Commit\n"
  directives:
    - {has: js.package-manager = not yarn, inverted: true, standalone: false}
    - {has: git.commit = forbidden, protected: true}
a pseudo-heading frames its list:
  text: "**Things to avoid**\n\n- yarn\n"
  directives: [{has: js.package-manager = not yarn}]
a ban under a banning heading is not turned round:
  text: "## Never\n\n- Don't use yarn.\n"
  directives: [{has: js.package-manager = not yarn, inverted: false}]
an imperative under pitfalls is the remedy:
  text: "## Common pitfalls\n\n- Use pnpm.\n- **Yarn leftovers**: stale caches break the build\n"
  directives: [{has: js.package-manager = pnpm}, {claims: []}]
two polarities in a line:
  text: "- Never use yarn; always use pnpm.\n"
  directives:
    - {text: Never use yarn, has: js.package-manager = not yarn}
    - {text: always use pnpm., has: js.package-manager = pnpm}
a double negative is a requirement:
  text: "- Don't forget to commit.\n- Never skip the frobnication pass.\n"
  directives: [{has: git.commit = required}, {inverted: false}]
never X without Y requires Y:
  text: "- Never ship without pnpm.\n"
  directives: [{has: js.package-manager = pnpm, complete: false}]
asking first is a ban with an exception:
  text: "- Ask before committing.\n- Commit only when the user asks.\n- Don't ask before committing.\n"
  directives:
    - {has: git.commit = forbidden, limits: ["not when: the user asks or agrees"], protected: true, sure: true}
    - {has: git.commit = forbidden, limits: ["not when: the user asks or agrees"], protected: true}
    - {has: git.commit = required, protected: false}
a narrower ban is not the whole ban:
  text: "- Never commit zip archives.\n"
  directives: [{lacks: git.commit =, has: "act:commit zip archive = forbidden"}]
quoted excuses are not orders:
  text: "## Red flags\n\n- \"Just use yarn this once\"\n\n| Excuse | Reality |\n|---|---|\n| \"Use npm\" | It breaks |\n"
  directives: [{claims: []}]
a sample in a fence is no rule:
  text: "An example rule file:\n\n```markdown\n- Always use yarn.\n```\n"
  directives: []
a shell sample is an example:
  text: "```bash\nyarn install\n```\n"
  directives: []
  examples: [yarn install]
a bad shell sample is not even that:
  text: "```bash\n# Bad\nyarn install\n```\n"
  directives: []
a command in a step is a rule:
  text: "## Step 1\n\n```bash\nyarn install\n```\n"
  directives: [{text: yarn install, has: js.package-manager = yarn, place: code, complete: false}]
a mandated template is a rule:
  text: "Every plan must follow this template:\n\n```markdown\n## Aim\n## Risks\n```\n"
  directives: [{has: "template:template of the implementation plan = aim / risks", origin: template, line: 1}]
a nested fence stays shut:
  text: "````markdown\n```sh\nls\n```\n- Use yarn.\n````\n\nUse pnpm.\n"
  directives: [{text: Use pnpm., line: 8}]
an unclosed fence runs to the end:
  text: "Use pnpm.\n\n```\n- Use yarn.\n"
  directives: [{text: Use pnpm.}]
the description gives the language:
  description: Conventions for R analysis scripts
  text: "- Limit lines to 80 characters.\n"
  directives: [{has: style.line-length = <=80, limits: ["language: R"]}]
the persona gives the language:
  text: "You are an expert in Rust.\n\n- Limit lines to 100 characters.\n"
  directives: [{limits: ["language: Rust"]}]
the nearest language wins:
  description: Python and Java style
  text: "## Java\n\n- Limit lines to 120 characters.\n- In Kotlin, limit lines to 100 characters.\n"
  directives: [{limits: ["language: Java"]}, {limits: ["language: Kotlin"], sure: true}]
a ban for one phase:
  description: Create a plan for a coding task
  text: "Do not commit.\n"
  directives: [{limits: ["phase: planning"]}]
a ban in one step may end with it:
  text: "## Step 2: Stage\n\nDo not commit.\n"
  directives: [{has: git.commit = forbidden, sure: false, place: step}]
an exception in a child bullet stays with its rule:
  text: "- Use pnpm.\n  - Except in the legacy app.\n"
  directives: [{complete: false, sure: false, standalone: false}, {lead_in: Use pnpm.}]
this skill means its own procedure:
  text: "This skill never commits.\n"
  directives: [{has: git.commit = forbidden, limits: ["procedure: sample"]}]
a hard wrap after a negation:
  text: "The lockfile is shared by every package in the workspace and by CI. Don't\nuse yarn.\n"
  directives: [{has: js.package-manager = not yarn, line: 1, end_line: 2}]
a rule in an XML block:
  text: "<rules>\nNever commit.\n</rules>\n"
  directives: [{text: Never commit., line: 2}]
one rule on each unmarked line:
  text: "Use pnpm\nLimit lines to 90 characters\n"
  directives: [{line: 1, complete: true}, {line: 2, complete: true}]
a label belongs to the first sentence:
  text: "- **Tools**: Use pnpm. **Never use yarn.**\n"
  directives: [{text: "**Tools**: Use pnpm."}, {text: "**Never use yarn.**"}]
a table of rules:
  text: "| Element | Convention |\n|---|---|\n| Classes | PascalCase |\n\n| Do | Don't |\n|---|---|\n| pnpm | yarn |\n"
  directives:
    - {has: naming.case/classes = PascalCase, place: table}
    - {has: js.package-manager = pnpm}
    - {has: js.package-manager = not yarn}
a list of options takes no side:
  text: "Supported tools:\n- npm\n- yarn\n"
  directives: [{claims: [], place: values}, {claims: []}]
hedges weaken a rule:
  text: "- Prefer pnpm.\n- Use pnpm where possible.\n- You may use yarn.\n"
  directives: [{strength: should}, {strength: should}, {strength: may, claims: []}]
a reason is not accounted for:
  text: "- Use pnpm because yarn corrupts the cache.\n"
  directives: [{claims: [js.package-manager = pnpm], complete: false}]
bounds are converted and turned round:
  text: "- Never set the frob buffer below 2 KB.\n- A zine has no more than twelve panels.\n"
  directives: [{has: "bound:buffer frob (bytes) = >=2048"}, {has: "bound:zine (panels) = <=12"}]
not English:
  text: "- Utiliza siempre pnpm para los paquetes de la aplicación.\n- No uses yarn en el proyecto.\n"
  unread: not English
  directives: [{claims: []}, {claims: []}]
not in Latin letters:
  text: "- パッケージの管理には pnpm を使ってください。\n"
  unread: not English
  directives: [{claims: []}]
ways to ask leave:
  text: "- Get permission to commit.\n- Commit only on request.\n- Don't ask for permission to commit.\n"
  directives:
    - {has: git.commit = forbidden, limits: ["not when: the user asks or agrees"], protected: true}
    - {has: git.commit = forbidden, limits: ["not when: the user asks or agrees"], protected: true}
    - {has: git.commit = required}
approving something else is not consent:
  text: "- Split a chapter only where an editor could reject it while approving the next.\n"
  directives: [{protected: false}]
a passive names the same act:
  text: "- Secrets must never be committed.\n"
  directives: [{has: secret.commit = forbidden, protected: true}]
a thing that is only mentioned is not chosen:
  text: "- Write a glossary of yarn terms.\n- Read https://example.com/yarn/guide first.\n"
  directives: [{lacks: js.package-manager}, {lacks: js.package-manager}]
a glossary line takes no side:
  text: "- Emoji: small pictures that stand for feelings\n"
  directives: [{lacks: reply.emoji}]
a way out leaves the choice unsure:
  text: "- Use pnpm or whatever the team has.\n"
  directives: [{has: js.package-manager = pnpm, sure: false, complete: false}]
a qualifier narrows both sides of a contrast:
  text: "- Use gears, not pulleys, for winches.\n"
  directives: [{has: "act:use gear for winch = required"}]
a tool's purpose loses nothing:
  text: "- Use pnpm to install packages.\n- In Python files, limit lines to 88 characters.\n"
  directives: [{complete: true}, {complete: true, limits: ["language: Python"]}]
a title with no mark is not a rule:
  text: "Yarn\n\n- Be kind.\n"
  directives: [{text: Be kind.}]
a title that ends in a verb does not swallow its rule:
  text: "- **Think before use**: Never commit.\n"
  directives: [{has: git.commit = forbidden}]
a symptom under red flags is not an order:
  text: "## Red flags\n\n- Commit after each keystroke\n"
  directives: [{claims: []}]
code without a fence is not a rule:
  text: "timeout = 5 seconds\n\nrun(yarn);\n"
  directives: []
a search command chooses nothing:
  text: "## Step 1\n\n```bash\ngrep -r yarn .\n```\n"
  directives: []
English with few small words is still English:
  text: "- `os.en.de`\n- https://example.com/de/la/el\n- Use pnpm.\n"
  directives: [{}, {has: js.package-manager = pnpm}]
a template made of headings:
  text: "## PRD structure\n\n### Aim\n\n### Users\n"
  directives: [{has: "template:template of the requirements document = aim / users", place: heading, sure: false}]
a template made of a list:
  text: "Write a README with the following sections:\n- Setup: how to start\n- Usage\n"
  directives: [{has: "template:template of the README = setup / usage"}, {}, {}]
a test plan is not the implementation plan:
  text: "## Test plan template\n\n```markdown\n## Aim\n## Risks\n```\n"
  directives: []
rules in an array of strings:
  text: "const rules = [\n\"Use pnpm for installs\",\n\"Never commit secrets\",\n];\n"
  directives: [{text: Use pnpm for installs, line: 2}, {text: Never commit secrets, line: 3}]
sparingly is a preference against:
  text: "- Use emoji sparingly.\n"
  directives: [{strength: should, lacks: reply.emoji = required}]
a ban ends with its item:
  text: "- Single quotes, no semicolons, pnpm.\n"
  directives: [{lacks: js.package-manager = not}]
a ban does not reach into its setting:
  text: "- Never write scratch files in a pnpm workspace.\n"
  directives: [{lacks: js.package-manager}]
a compound heading names no phase:
  text: "## Testing and debugging\n\nUse pnpm.\n"
  directives: [{limits: []}]
a relative clause is not accounted for:
  text: "- Add a banner describing what it does.\n"
  directives: [{complete: false}]
a heading that counts the ways lists options:
  text: "## Three ways to install\n\n- npm\n- yarn\n"
  directives: [{claims: []}, {claims: []}]
