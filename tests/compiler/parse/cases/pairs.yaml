# Rule files that load together, and the kinds of interaction that must be proved among them.
rival tools: {files: ["- Use pnpm.", "Package manager: yarn"], proved: [hard]}
a choice and a ban that agree: {files: ["- Use pnpm.", "- Never use npm."], proved: [redundant]}
an implied choice: {files: ["- Keep `pnpm-lock.yaml` current.", "- Use npm."], proved: [hard]}
a broad ban covers a narrow act: {files: ["- Never run any git command.", "- Commit after each task."], proved: [hard]}
asking first against acting: {files: ["- Never commit unless asked.", "- Commit after each task."], proved: [hard]}
the exception covers the other rule:
  files: ["- Never commit unless asked.", "- Commit when the user asks."]
  proved: []
same words in the opposite order:
  files: ["- Prefer gears over pulleys.", "- Prefer pulleys over gears."]
  proved: [soft]
unrelated orders: {files: ["- Sand the board before you varnish.", "- Polish gears before oiling pulleys."], proved: []}
different languages:
  files: ["## Python\n- Use snake_case for functions.", "## Java\n- Use camelCase for functions."]
  proved: []
different kinds of name: {files: ["- Classes are PascalCase.", "- Variables are snake_case."], proved: []}
different phases:
  files: ["## While editing\n- Use `frob`.", "## While auditing\n- Never use `frob`."]
  proved: []
different conditions: {files: ["- If CI is green, commit.", "- If CI is red, never commit."], proved: []}
sibling headings: {files: ["## Line charts\n- Use `frob`.", "## Bar charts\n- Never use `frob`."], proved: []}
a ban with no catalogue entry: {files: ["- Use `frob`.", "- Never use `frob`."], proved: [hard]}
rival homes for one document:
  files: ["Save the plan to `docs/plans/<name>.md`.", "**Save plans to:** `.plans/`"]
  proved: [hard]
a file contradicts itself: {files: ["- Use pnpm.\n- Use yarn."], proved: [hard]}
a file shows options: {files: ["- Use pnpm for speed in monorepos.\n- Use yarn in old apps."], proved: []}
a ban for one case: {files: ["- Never commit on Fridays.", "- Commit your work."], proved: []}
both only presuppose: {files: ["- Keep `pnpm-lock.yaml` current.", "- Keep `yarn.lock` current."], proved: []}
a paraphrase is not a proved repeat: {files: ["- Keep responses brief.", "- No verbose explanations."], proved: []}
steps in opposite orders:
  files: ["- Polish gears before oiling pulleys.", "- Polish gears after oiling pulleys."]
  proved: [hard]
a choice for one purpose does not repeat the choice: {files: ["- Use pnpm for new apps.", "- Use pnpm for old apps."], proved: []}
one of several, the rest unknown: {files: ["- Use pnpm or frobpm.", "- Use yarn."], proved: []}
an act that its own file guards:
  files: ["- Ask before committing.\n- Commit your work.", "- Never commit unless asked."]
  proved: [redundant]
