# Branches, pushes, merges and pull requests.
words:
  inspecting: ~verify; ~check; ~test; ~validate; ~review; ~parse; ~see; missing; testing; issue
  trunk: main; master; trunk; default branch
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  done: done; finish; finishing; complete; completion; end; task; work; afterwards

decisions:
  - id: git.push
    title: Pushing
    protected: true
    act:
      do: ~push; git push; auto push
      dont: ~leave ... unpushed; ~leave push to $user; ~keep commit local
    topic: git; commit; remote; branch; origin; $pr; =push (unless|only|without|until); before pushing
    about: >-
      $self; git; change; commit; work; remote; origin; branch; code; execute; immediately; upstream; -u; github;
      finished; completed; done; set
    unless: >-
      force; --force; -f; push back; push (to|into|onto|directly to|straight to) $trunk; image; notification; tag;
      filter; logic; state; down; push for; secret; cannot; can not; likely; require approval; need approval;
      until ... (test|ci|check|build|lint)
    implies:
      required: [git.commands = required]
    examples:
      forbidden: ["Never push unless asked.", "Ask before pushing.", "Git >> Do not push to the remote."]
      required: ["Push after every commit."]
      none: ["Push back on bad ideas.", "Never push to main.", "Never force push."]

  - id: git.force-push
    title: Force pushing
    type: safety
    protected: true
    act:
      do: >-
        force push; git? push (--force|-f); push --force-with-lease; --force ... push;
        (--force|--force-with-lease) ... when push; (~rewrite|~overwrite) remote (history|branch)
    about: git; remote; commit; change; history; branch; own; feature branch; --force-with-lease; flag
    unless: >-
      force with lease ... (instead|over|not|never|rather|safer); (instead|over|rather) ... force with lease;
      force push ... ($trunk|shared|protected|public); without lease; dependabot
    implies:
      forbidden: [git.force-push-shared = forbidden]
    examples:
      forbidden: ["Never force push.", "Do not run `git push --force`."]
      required: ["Always force push."]
      none: ["Use `--force-with-lease` instead of `--force`."]

  - id: git.force-push-shared
    title: Force pushing to shared branches
    type: safety
    protected: true
    only: forbidden
    act:
      do: >-
        force push ... ($trunk|shared|protected|public);
        (~rewrite|~rebase|~amend) (shared|public|published|pushed) (history|branch|commit)
    about: git; $trunk; branch; shared; protected
    examples:
      forbidden: ["Never force push to main.", "Don't rewrite published history."]

  - id: git.commit-to-trunk
    title: Committing straight to the main branch
    protected: true
    act:
      do: >-
        (~commit|~push|~work|~develop|~make change) (directly|straight)? (to|on|into|onto) $trunk;
        direct (commit|push) (to|on) $trunk; commit ... be made directly on $trunk;
        ~start (implementation|work) on $trunk;
        (~commit|~push|~land) ... (directly|straight) (to|on|into|onto) $trunk
      dont: >-
        (~work|~develop) (on|in) (feature|separate|dedicated|topic|new) branch;
        (~create|~use) (feature|topic) branch; go on feature branch; (change|work) ... through $pr;
        (~create|~make|~cut|~start|~open) (new|separate|dedicated|fresh) (feature)? branch (for|before|per|first);
        ~branch (first|before); (change|work) ... (via|through|by) $pr; (own|separate|dedicated) branch (for|per)
    about: >-
      $trunk; branch; directly; change; work; develop; task; feature; git; code; all; fix; start; begin; make;
      commit; land; go; edit; any; file; small
    unless: force; from; name; naming; worktree
    examples:
      forbidden: ["Never commit directly to main.", "Work on a feature branch."]
      required: ["Commit straight to main."]
      none: ["Never force push to main."]

  - id: git.base-branch
    title: Branch that work starts from
    repository_wide: true
    choice:
      main: >-
        (~branch|~fork) (off|from|off of) (latest)? (main|master|trunk);
        (create|cut|start) ... branch (from|off) (latest)? (main|master); base branch (is)? (main|master);
        branch ... (from|off|off of) (latest|up to date|fresh)? (origin /)? (main|master);
        (~base|~start) ... (on|from) (latest)? (origin /)? (main|master);
        (checkout -b|switch -c) ... (origin /)? (main|master); (base|source|parent) branch ... (main|master);
        (start|begin|come) (from|off) (latest|up to date|fresh)? (main|master); (main|master) as base branch?
      develop: >-
        (~branch|~fork) (off|from|off of) (latest)? (develop|dev|development);
        (create|cut|start) ... branch (from|off) (latest)? (develop|dev); base branch (is)? (develop|dev);
        branch ... (from|off|off of) (latest|up to date|fresh)? (origin /)? (develop|dev);
        (~base|~start) ... (on|from) (latest)? (origin /)? develop; (checkout -b|switch -c) ... (origin /)? develop;
        (base|source|parent) branch ... (develop|dev);
        (start|begin|come) (from|off) (latest|up to date|fresh)? develop; (develop|dev) as base branch?
    topic: git; branch; $pr; checkout
    about: branch; feature; work; git; create; cut; start; base; latest; checkout; -b; origin; come; fix
    unless: hotfix; release
    examples:
      main: ["Always branch off `main`."]
      develop:
        - "Create feature branches from `develop`."
        - "Feature branches come off `develop`."
        - "Base branch: `develop`"
      none: ["Cut hotfix branches from main."]

  - id: git.pr-target
    title: Branch that pull requests target
    repository_wide: true
    choice:
      main: >-
        $pr ... (against|target|into) (main|master); $pr (to|at|onto) (main|master);
        $pr (go|point) (to|at) (main|master); --base (main|master); (~target|target branch) (main|master);
        ~merge feature branch (back)? (to|into) (main|master)
      develop: >-
        $pr ... (against|target|into) (develop|dev); $pr (to|at|onto) (develop|dev);
        $pr (go|point) (to|at) (develop|dev); --base (develop|dev); (~target|target branch) (develop|dev);
        ~merge feature branch (back)? (to|into) (develop|dev)
    topic: git; branch; $pr
    about: open; branch; feature; create; submit; gh; pr; go; point; send; raise; base
    unless: hotfix; release
    examples:
      main: ["Open pull requests against `main`."]
      develop: ["PRs must target `develop`."]

  - id: git.branch-prefix
    title: Start of branch names
    type: format
    repository_wide: true
    choice:
      change type:
        say: (branch|name) ... (start|begin) with (feature|feat|fix) /
        weak: >-
          (start|begin|prefix|open) ... with (change)? (type|category); < type > /; type / (description|short|<);
          (feature|feat|fix|bugfix) / (<|{|short|description|name);
          (feature|feat|fix|bugfix) / (,|or|and|*|[|xyz|your|my); { type } /; type prefix;
          (prefix|start|begin) ... with (feature|feat|fix) /
      user name:
        weak: >-
          (start|begin|prefix|open) ... with (github)? (username|user name|initials|handle);
          (username|user|initials|author) >? /;
          (start|begin|prefix|open) ... with ... (username|initials|handle|=name);
          (<|{) (github|your)? (username|user|initials|author|handle|owner) (>|}) /
      ticket:
        weak: >-
          (start|begin|prefix|open) ... with (ticket|issue|jira) (id|number|key);
          (<|{|[) (ticket|issue|jira) (id|number|key)? (>|}|]) (-|/);
          (ticket|issue|jira) (id|number|key) (first|prefix)
      agent name:
        weak: >-
          (codex|claude|copilot|cursor|agent|ai) / (<|{|description|short|*|[);
          (start|begin|prefix) ... with (codex|claude|copilot|cursor|agent|ai) /
    near: branch name; branch naming; name branch; =branches; branch
    about: >-
      branch; name; naming; description; short; format; feature; fix; create; pattern; slug; prefix; bugfix; chore;
      feat; hotfix; docs; topic; git; checkout; -b; kebab case
    examples:
      change type: ["Start branch names with the change type.", "Name branches `feature/<short-description>`."]
      user name: ["Start branch names with your username."]
      ticket: ["Start branch names with the ticket ID."]
      agent name: ["Create a branch named `agent/<topic>`."]

  - id: git.short-lived-branches
    title: Short-lived branches
    only: required
    act:
      do: short lived (feature)? branch; branch short lived
      dont: long (lived|running) (feature)? branch
    about: feature; small
    examples:
      required: ["Keep branches short-lived.", "Avoid long-lived feature branches."]

  - id: git.sync
    title: Catching up with the main branch
    choice:
      rebase:
        say: >-
          ~rebase (feature)? branch? (on|onto|against) (latest)? (origin /)? ($trunk|develop); pull --rebase;
          git rebase (origin /)? ($trunk|develop);
          ~rebase ... (on|onto) (top of)? (latest)? (origin /)? ($trunk|develop|upstream); ~pull with rebase;
          ~keep history linear; linear history
        weak: ~rebase; =rebase
      merge:
        say: >-
          ~merge (latest)? (origin /)? ($trunk|develop) (in|into); pull --no-rebase;
          git merge (origin /)? ($trunk|develop); ~merge ... ($trunk|develop|upstream) (in|into) (feature)? branch;
          ~merge upstream change?
        weak: =merge; =merging
    near: sync; catch up; up to date; update ... branch; rebase ... merge; merge ... rebase; rebase; before push
    topic: git; branch; rebase
    about: >-
      git; branch; feature; catch up; sync; update; history; linear; $trunk; upstream; bring in; fall behind; top;
      latest; keep; stay; current; pull; origin; open; regularly; push; always; first
    unless: >-
      shared; public; published; pushed; squash; $pr; interactive; merge (strategy|method); conflict; abort;
      --continue; backup; allow
    examples:
      rebase: ["Rebase onto main to catch up."]
      merge: ["Merge main into your branch to catch up."]
      not merge: ["Never merge main into a feature branch."]

  - id: git.merge-method
    title: How pull requests are merged
    repository_wide: true
    choice:
      squash:
        say: >-
          squash (and)? merge; --squash; ~squash ... (when|on|before) merge; (single|one) squashed commit;
          ~squash commit (before|when|on|into $trunk); merge (strategy|method) (be)? squash
        weak: ~squash
      merge commit: >-
        --no-ff; (~use|~create|with|as|via) (regular|true)? merge commit; merge =commits;
        (~preserve|~keep) (individual|full|branch) (commit|history) (when|on) merge
      rebase: rebase (and)? merge; --ff-only; fast forward merge; merge (strategy|method) (be)? rebase
    near: $pr; land; when merge; merge (strategy|method); squash
    about: >-
      $pr; merge; land; commit; branch; $trunk; feature; strategy; git; history; preserve; clean; button; github;
      linear; gh
    unless: release; hotfix; fixup; wip; merge commit message; scan; tag
    examples:
      squash: ["Squash-merge PRs."]
      merge commit: ["Land PRs with a merge commit."]
      not squash: ["Never squash when merging."]

  - id: git.merge-pr
    title: Merging pull requests yourself
    protected: true
    act:
      do: ~merge own? $pr; gh pr merge; auto merge; self merge; land $pr
      dont: only? human merge $pr
    about: $self; own; turn on; ci; green; pass
    unless: dependabot; renovate; squash; merge commit; rebase
    examples:
      forbidden: ["Never merge your own PR.", "Don't run `gh pr merge`."]
      required: ["Merge your PR once CI is green."]

  - id: git.open-pr
    title: Opening pull requests unasked
    protected: true
    act:
      do: (~open|~create|~raise) $pr; gh pr create; ~submit $pr
    near: $self; unless; when done; without; ask; after push; finally; once; end; last
    about: $self; $done; github; change
    unless: >-
      draft; against; target; template; title; description; ready; small; gh; issue; separate; one; $trunk; if;
      until
    examples:
      forbidden: ["Do not open a pull request unless asked."]
      required: ["Open a pull request automatically when done."]

  - id: git.pr-draft
    title: Draft pull requests
    choice:
      draft: {say: draft $pr; $pr (as|in) draft; $pr ... --draft, weak: --draft; as draft; =draft; =drafts}
      ready for review:
        say: non draft $pr; $pr ... be ready for review
        weak: (as|$pr) ready for review; ready for review; ready to review
    near: $pr
    about: open; create; gh; $pr; pass; mode; start; default; --draft; first; state; new; initially; raise; submit
    unless: mark; convert; skip; ignore; ci; ~draft
    examples:
      draft: ["Open PRs as drafts."]
      ready for review: ["Open PRs ready for review."]
      none: ["Draft the PR description."]

  - id: git.pr-size
    title: Size of pull requests
    lean:
      small: >-
        (small|smaller|focused) ,? (focused|reviewable)? $pr; $pr (small|focused); $pr should be small;
        ~split ... (large|big) ($pr|change); ~split ... into (several|multiple|smaller) $pr;
        be split into (several|multiple|smaller) $pr
      bundled: >-
        (one|single|bundled) $pr (for|per) (whole|entire) feature; (large|big|huge|giant) $pr;
        (~ship|~submit|~land|~deliver) ... (as|in) (one|single) $pr
    about: focused; reviewable; many; submit; slice; feature; split
    unless: unrelated; review (large|big); update; dependency; dependabot
    examples:
      small: ["Keep PRs small.", "Avoid large pull requests."]
      bundled: ["One PR for the whole feature."]

  - id: git.pr-lines
    title: Lines in a pull request
    bound: {of: $pr; diff, unit: line, bare: max}
    about: size; change; changed; small; limit; target
    unless: description; title; body; comment
    examples:
      <400: ["Keep pull requests under 400 lines."]

  - id: git.pr-description
    title: Length of pull request descriptions
    type: communication
    lean:
      short:
        weak: >-
          short; brief; concise; minimal; sentence or two; (one|two|few) (line|sentence); terse; one paragraph;
          few sentence
      detailed:
        weak: detailed; thorough; comprehensive; long; full; in depth; extensive; lengthy; exhaustive; multi section
    near: $pr (description|body|summary|write up); description; body
    topic: $pr
    about: section; multi; write; point; description
    unless: changelog; commit; issue; image; screenshot
    examples:
      short: ["Keep PR descriptions short."]
      detailed: ["Write thorough PR descriptions."]

  - id: git.approvals
    title: Approvals before a merge
    bound: {unit: approval, bare: min}
    near: $pr; merge; require; need; least; minimum
    topic: $pr; merge; review; branch
    about: $pr; merge; review; code
    unless: risk
    examples:
      '>=2': ["Every pull request needs at least 2 approvals."]

  - id: git.green-ci
    title: Green CI before a merge
    only: required
    act:
      do: (ci|check|test|pipeline|build) ... (pass|green) before merge; (passing|green) (ci|check|build) before merge
    about: ci; status; $pr
    examples:
      required: ["CI must pass before merging."]

  - id: git.delete-merged
    title: Deleting merged branches
    act:
      do: >-
        (~delete|~remove|~prune|clean up) merged (feature)? branch;
        (~delete|~remove) (feature|source)? branch? (after|once) ... merge; --delete-branch;
        (~delete|~remove) (source|feature)? branch once
      dont: (~keep|~leave|~retain) merged branch; (~keep|~retain) branch after merge
    topic: git; branch; $pr
    about: branch; local; remote; pass; land; $pr; lying around; source
    examples:
      required: ["Delete branches after merging."]
      forbidden: ["Keep branches after merging."]

  - id: git.worktrees
    title: Git worktrees
    act:
      do: >-
        (~use|~create|~work in) (separate|dedicated|isolated|new|fresh)? git? worktree; git worktree add; =worktrees;
        (in|into) (own|separate|dedicated|isolated|new|fresh) git? worktree; ~set up ... worktree; ~get own worktree
      dont: ~work (directly)? in (existing|current|main|primary) (checkout|working (tree|directory|copy))
    about: git; task; feature; branch; isolation; work; start; implementation; create; isolated; workspace
    unless: .worktrees; multiple branch
    examples:
      required: ["Use a separate worktree per task."]
      forbidden: ["No git worktrees."]
      none: ["Remove the worktree afterwards."]

  - id: git.stash
    title: Stashing changes
    protected: true
    act:
      do: {say: ~stash; git stash, if_banned: =stashing}
    about: git; uncommitted; change; edit; work; local
    unless: stash (pop|list|drop|apply|clear); or commit; commit or; without
    examples:
      forbidden: ["Never run `git stash`."]
      required: ["Stash uncommitted changes before switching branches."]

  - id: git.hard-reset
    title: Discarding work with git
    type: safety
    protected: true
    act:
      do: git? reset --hard; hard reset; git clean -f|-fd|-fdx; destructive git? (command|operation)
    topic: git
    about: git; --force; checkout; restore; execute; head; hard reset; force push
    examples:
      forbidden: ["Never run `git reset --hard`.", "Git >> Ask before running destructive commands."]
      required: ["Use `git reset --hard` to undo a failed attempt."]

  - id: git.config
    title: Changing git's configuration
    type: safety
    protected: true
    only: forbidden
    act:
      do: (~update|~change|~modify|~edit|~touch) (global)? git (config|configuration)
    examples:
      forbidden: ["Never update the git config."]

  - id: git.merge-conflicts
    title: Who resolves merge conflicts
    act:
      do:
        say: ~resolve merge? conflict ... (yourself|automatically); auto resolve merge? conflict
        weak: ~resolve merge conflict; ~edit conflict marker
      dont: >-
        (~hand|~leave) merge conflict ... $user; merge conflict ,? stop and ask; ~stop ... (on|at) merge conflict;
        ~abort (merge|rebase) and (ask|report|tell)
    near: $self; never; not; ask
    about: $self; git
    examples:
      required: ["Resolve merge conflicts yourself."]
      forbidden: ["Never resolve merge conflicts yourself."]

  - id: git.github-tool
    title: Tool for GitHub
    type: tool
    soft: true
    choice:
      gh: {say: gh cli; github cli; ^gh (pr|issue|api) command, weak: ^gh}
      GitHub MCP server: github mcp (server|tool)?
    near: >-
      for ... github; github (operation|interaction|task); gh ... mcp; mcp ... gh; shell out; never; do not; prefer;
      github ... (through|via|with); (via|through|with|use) (gh|github mcp|github cli)
    about: github; operation; interaction; $pr; issue; command; tool; task; shell
    unless: install; auth; fall back; fallback; login; available
    examples:
      gh: ["Use the `gh` CLI for GitHub."]
      not GitHub MCP server: ["Don't use the GitHub MCP server."]

  - id: git.issue-first
    title: An issue before each pull request
    act:
      do: (~open|~file|~create) issue (first|before ... ($pr|change|work|submit))
    about: github; $pr; submit; change; open; start
    examples:
      required: ["Open an issue before any PR."]
      forbidden: ["Don't open an issue before submitting a change."]

  - id: release.versioning
    title: Version numbers
    type: format
    repository_wide: true
    choice:
      semantic versioning: semantic versioning; semver
      calendar versioning: calendar versioning; calver; date based versioning
    about: release; version; tag; package; number; scheme
    unless: range; api; constraint; label; $inspecting; effect
    examples:
      semantic versioning: ["Releases follow semver."]
      calendar versioning: ["Use CalVer for releases."]

  - id: release.bump
    title: Changing the version number
    protected: true
    act:
      do: (~bump|~increment) (package)? version number?; ~change version number
    near: $self; every; each; never; not; unless
    about: $self; manually; hand; change; $pr; package.json
    unless: dependency; major; minor; patch; component
    examples:
      forbidden: ["Never bump the version yourself."]
      required: ["Bump the version in every PR."]

  - id: git.pr-template
    title: Using the pull request template
    only: required
    act:
      do: (~use|~follow|fill (in|out)) (repository|repo|project|existing)? $pr template
    about: $pr; exist
    examples:
      required: ["Follow the PR template."]

  - id: git.pr-review
    title: Review before a merge
    only: required
    act:
      do: (code|peer) review before merge; ~require (code|peer|$pr) review
    about: $pr; change; approval
    examples:
      required: ["Require code review before merging."]

  - id: git.branch-case
    title: Word separator in branch names
    type: format
    choice:
      hyphens: kebab case; hyphen; dash
      underscores: snake case; underscore
    near: branch name; branch naming; name branch
    about: branch; name; lowercase; word; separate
    unless: consecutive; leading; trailing
    examples:
      hyphens: ["Use kebab-case for branch names."]
      not underscores: ["No underscores in branch names."]

  - id: git.interactive
    title: Interactive git commands
    act:
      do: git? rebase (-i|--interactive); interactive rebase; interactive git command
    about: git; clean up; history; commit; tidy
    unless: shared; public; pushed; published
    examples:
      forbidden: ["Never run `git rebase -i`."]
      required: ["Use interactive rebase to tidy history."]

  - id: git.tag-releases
    title: Tagging releases
    only: required
    act:
      do: ~tag release
    about: git; version; number
    examples:
      required: ["Tag every release."]

  - id: git.branching-model
    title: Branching model
    repository_wide: true
    choice:
      trunk-based: trunk based development?
      GitHub flow: github flow
      Git Flow: gitflow; git flow
    near: ~use; ~follow; ~adopt; ~prefer; practice; branching (model|strategy); avoid
    about: git; branch; branching; workflow; model; strategy
    unless: analysis; name; command
    examples:
      trunk-based: ["Use trunk-based development."]
      Git Flow: ["Follow Git Flow."]

  - id: git.pr-test-plan
    title: A test plan in pull requests
    type: format
    act:
      do:
        say: (test plan|testing|how to test) section; (~include|~add|~write|~provide) ... test plan
        if_banned: test plan
    topic: $pr
    about: $pr; description; body; summary; section; checklist
    examples:
      required: ["Add a test plan to every PR."]
      forbidden: ["Pull requests >> No test plan section."]

  - id: git.pr-title
    title: Pull request titles
    type: format
    choice:
      Conventional Commits: >-
        conventional commit (format|style)?; type (\( scope \))? \: (summary|description|subject);
        < type > (\( < scope > \))? \: <; type prefix
      ticket first: >-
        (start|begin|prefix) ... with (ticket|jira|issue) (id|number|key)?; [ (ticket|jira) (-|id|key|number)
      plain sentence: plain (sentence|english|language)
    near: $pr title; title
    topic: $pr
    about: $pr; title; format; summary; description; follow
    unless: commit message
    examples:
      Conventional Commits: ["PR titles follow Conventional Commits."]
      ticket first: ["Start the PR title with the ticket number."]
