# Commit messages, and what goes into a commit.
words:
  lock: lockfile; lock file; package-lock.json; pnpm-lock.yaml; yarn.lock; uv.lock; poetry.lock; cargo.lock; go.sum
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  message: commit (message|subject|title|header|summary|description); subject line; commit
  vcs: git; version control; source control; repo; repository; vcs; history

decisions:
  - id: git.message-format
    title: Commit message format
    type: format
    repository_wide: true
    choice:
      Conventional Commits:
        say: conventional commit; semantic commit; commitlint; angular commit
        weak: >-
          type prefix; conventional format; (start|begin) with type; < type > (\( < scope > \)|\( scope \))? : <;
          type \( scope \) :; < type > [ (optional)? scope ]; < type > optional? scope :; (feat|fix) \( scope \);
          (feat|fix) \: (<|description|{|[|short|add); (feat|fix|chore) :? (,|/|or) (feat|fix|chore|docs|refactor);
          type (\( scope \))? \: (description|subject|summary|short|message|imperative);
          { type } (\( { scope } \))? \:; conventional (prefix|style|type); (type|category) (prefix|tag);
          ~prefix ... with type; prefix like (feat|fix); (type)? =prefixes (like|such as)
      gitmoji:
        say: >-
          (~use|~follow|with|in) gitmoji; gitmoji (convention|format|style); < intention >;
          commit (start|begin) with emoji
        weak: >-
          (start|begin|prefix) ... with emoji; emoji prefix; < (emoji|gitmoji) >; leading emoji;
          (begin|start|open) with gitmoji; emoji at (start|beginning)
      plain sentence:
        say: plain commit (subject|message); plain subject line
        weak: (plain|ordinary|simple) (english|imperative)? sentence; free form
      ticket first:
        weak: >-
          (start|begin|prefix) ... with (ticket|jira|issue) (id|number|key);
          (ticket|jira|issue) (id|number|key)? prefix; (start|begin|prefix) ... with ticket;
          (<|[) (ticket|jira) (id|key|number)? (>|]) :? (<|description|summary|short);
          (ticket|jira) (id|key|number) (first|at start)
      area first:
        weak: >-
          (start|begin|prefix) ... with (affected)? (subsystem|component|module|package|area);
          (subsystem|component|area|package) >? \: <? (description|summary|short)
    near: commit; subject line; gitmoji; message format
    about: >-
      $message; message; format; specification; spec; git; standardized; subject; description; start; fix; chore;
      scope; type; $pr title; intention; emoji; optional; short; convention; feat; docs; refactor; test; prefix;
      subsystem; line; follow; body; footer; summary; imperative; strictly
    unless: >-
      (conventional commit|gitmoji) ... (and|with|plus|+) ... (conventional commit|gitmoji); branch; changelog;
      release note; ~see; http; https; (by|in|from) conventional commit (specification|spec)
    examples:
      Conventional Commits:
        - "Use Conventional Commits."
        - "Commit format: `<type>(<scope>): <description>`"
        - "Never write a commit message without a type prefix."
        - "Commit messages >> Format: `type: short description`"
      not Conventional Commits: ["Don't use conventional commits."]
      gitmoji: ["Start every commit message with an emoji."]
      none: ["Generate the changelog from conventional commits."]
      ticket first: ["Prefix each commit message with the Jira key."]
      area first: ["Begin commit subjects with the affected subsystem."]

  - id: git.subject-mood
    title: Mood of commit subjects
    type: format
    choice:
      imperative:
        say: imperative (mood|form|tense|voice); subject as command; (read|phrase|word|write) as command; in imperative
        weak: imperative verb?; present tense; imperative
      past tense: past tense; past participle
    near: commit; subject; message; description; mood; tense
    topic: commit; subject line
    about: >-
      $message; message; subject; description; line; phrase; word; git; brief; explanation; change; verb; start;
      begin; first; summary; short; title
    unless: changelog; docstring; release note; comment
    examples:
      imperative: ["Write commit subjects in the imperative mood.", "Commit messages >> Present tense"]
      past tense: ["Past tense in commit subjects."]
      none: ["Prefer declarative to imperative code."]

  - id: git.subject-case
    title: First letter of commit subjects
    type: format
    choice:
      lowercase: {weak: 'lowercase; lower case; small letter; (start|begin) ... with (lowercase|lower case) letter?'}
      capitalised:
        weak: >-
          ~capitalize; capitalized; capital letter; uppercase letter; sentence case; uppercase; upper case; capital;
          (start|begin) ... with (capital|uppercase) letter?
    near: >-
      commit (message|subject|title|summary|description); subject line; first (word|letter|character); subject;
      description
    topic: commit; subject line
    about: >-
      $message; first (word|letter|character); start; begin; subject; description; letter; entire; verb; summary;
      title; with; capital
    unless: type; scope; branch
    examples:
      lowercase: ["Keep commit subjects lowercase."]
      capitalised: ["Capitalize commit subjects."]
      not capitalised: ["Don't capitalize the first word of a commit message."]

  - id: git.subject-period
    title: Full stop after commit subjects
    type: format
    act:
      do: (trailing|final|ending)? (period|full stop)
    near: commit; subject; description; summary
    topic: commit; subject line
    about: $message; end; subject; description; line; punctuation
    examples:
      forbidden: ["Do not end the subject line with a period."]
      required: ["End commit subjects with a full stop."]
      none: ["Keep a grace period."]

  - id: git.subject-length
    title: Length of commit subjects
    type: format
    bound:
      of: >-
        subject line?; commit (message|title|summary|header); first line; subject; summary; title; summary line?;
        description; header
      unit: character
      bare: max
    topic: commit
    about: >-
      $message; limit; length; long; line; short; concise; first; subject; total; whole; entire; title; summary;
      imperative; emoji; prefix
    unless: body; email; $pr; branch
    examples:
      <=50: ["Limit the commit subject line to 50 characters."]
      <72: ["Commit messages >> Keep the description under 72 characters."]
      none: ["Keep the email subject line under 40 characters.", "Keep the description under 200 characters."]

  - id: git.body-width
    title: Width of commit bodies
    type: format
    bound: {of: body, unit: character, bare: max}
    near: commit
    about: $message; wrap; line; limit
    examples:
      <=72: ["Wrap the commit body at 72 characters."]

  - id: git.commit-body
    title: Commit message body
    type: format
    act:
      do:
        say: >-
          commit message? body; body (to|in|for) commit;
          (paragraph|anything|detail|explanation) (below|under|after) subject line?; multi line commit message?;
          (bullet|bulleted) (point|list) in (commit)? body
        weak: body
      dont:
        say: >-
          (one|single) line commit message?; subject only; commit message? ... (be|to|on|fit) (one|single) line;
          one liner commit; subject line only; only subject line
        weak: (one|single) line
    near: commit
    about: $message; message; explanatory; descriptive; detailed; paragraph; short; change; include
    unless: wrap; blank line; footer; $pr; breaking; character; explain; why
    implies:
      required: [git.message-length = detailed]
      forbidden: [git.message-length = short]
    examples:
      required: ["Add a body to every commit.", "No one-line commit messages."]
      forbidden: ["Write one-line commit messages."]
      none: ["Wrap the commit body at 72 columns."]

  - id: git.commit-why
    title: Commit messages give the reason
    type: format
    only: required
    act:
      do: >-
        (explain|describe|say|state|focus on|capture) (what and)? why; explain (reason|motivation|rationale|intent);
        (explain|describe|tell|give|record) ... (why|reason|motivation|rationale|story|context)
    near: commit (message|body); body
    topic: commit
    about: $message; body; change; what
    unless: gitmoji; chosen
    implies:
      required: [git.commit-body = required]
    examples:
      required: ["Commit messages should explain why the change was made."]

  - id: git.clear-messages
    title: Descriptive commit messages
    type: quality
    only: required
    act:
      do: >-
        (clear|descriptive|meaningful|informative) commit message;
        commit message ... be (clear|descriptive|meaningful)
      dont: (vague|generic) commit message
    about: clear; concise; descriptive; meaningful
    examples:
      required: ["Write clear, descriptive commit messages.", "Avoid vague commit messages."]

  - id: git.issue-reference
    title: Issue references in commits
    type: format
    act:
      do: >-
        (~reference|~link|~mention) (related|relevant)? (issue|ticket);
        (issue|ticket|jira) (number|id|reference|key); (~reference|~link|~mention|~cite) ... (issue|ticket)
    near: commit
    about: $message; message; footer; body; number; related; relevant
    unless: branch
    examples:
      required: ["Reference the issue in every commit message."]
      forbidden: ["Don't put ticket numbers in commit messages."]

  - id: git.ai-attribution
    title: AI attribution in commits
    type: format
    act:
      do:
        say: >-
          co authored by; (ai|claude|assistant|agent|copilot) (attribution|co author|signature);
          generated (with|by) claude code?; (ai|machine) generated (footer|note|notice|marker|trailer);
          generated with (footer|line|trailer); attribution (footer|line|trailer);
          ~sign commit as (claude|ai|assistant)
        weak: >-
          co author; coauthor; attribution; (~mention|~credit) ... (ai|claude|assistant);
          (~mention|~say|~note|~disclose|~indicate|~state) ... (ai generated|ai assisted|ai assistance|llm);
          (reference|mention) (to|of) (ai|claude|anthropic|copilot)
    near: commit; $pr
    about: >-
      $message; message; trailer; line; footer; ai; claude; yourself; credit; description; tag; end; git; code;
      generated; list; carry; name; assistant; agent; make; noreply; anthropic; append; body; link; any; tool
    unless: pair; human; contributor
    examples:
      required: ["Credit the AI as co-author on commits.", "Add a `Co-Authored-By` trailer to commits."]
      forbidden: ["No AI attribution in commits."]

  - id: git.sign-commits
    title: Signed commits
    act:
      do: >-
        (gpg|ssh)? ~sign commit; (gpg|ssh) sign commit; signed commit; commit signing; commit must be signed;
        --gpg-sign; commit ... be (gpg|ssh)? signed
      dont: (~create|~make|~push) unsigned commit; --no-gpg-sign
    about: gpg; ssh; key; git; commit; pass
    unless: sign off; signed off
    examples:
      required: ["Sign all commits.", "Never create an unsigned commit."]
      forbidden: ["Don't GPG-sign commits."]

  - id: git.sign-off
    title: Signed-off-by lines
    type: format
    act:
      do: signed off by; --signoff; ~sign off commit; dco sign off
    about: $message; line; trailer; git
    examples:
      required: ["Add a `Signed-off-by` line to every commit."]
      forbidden: ["Never add a `Signed-off-by` trailer."]

  - id: git.atomic-commits
    title: One logical change per commit
    type: quality
    only: required
    act:
      do: >-
        atomic commit; commit ... (atomic|focused);
        (one|single) (logical)? (change|concern|thing|purpose) (per|in each) commit;
        commit ... (one|single) logical (change|thing|unit); focused commit; commit atomically
      dont: >-
        (mix|combine|bundle) unrelated change;
        (~mix|~combine) (formatting|refactor|refactoring) change? (with|and) (behavior|feature|functional|logic) change?
    topic: commit; git; $pr; change
    about: small; commit; represent; focused; self contained; single; one; logical; git
    examples:
      required:
        - "Make every commit atomic."
        - "Put a single logical change in each commit."
        - "Don't mix unrelated changes in one commit."
      none: ["Use atomic counters."]

  - id: git.commit-size
    title: Many small commits or few
    lean:
      many small: >-
        (small|frequent|incremental|granular) ,? (atomic|focused)? commit; ~commit (early|often|frequently);
        ~keep commit small;
        ~commit (after|at) (=each|=every) (small|logical|passing|green)? (step|change|increment|cycle|edit);
        (one)? commit (per|for each) (step|file); many (small|little|tiny) (commit|one);
        ~split ... into (several|multiple|separate|small) commit; commit ... be small;
        (~create|~make) (multiple|separate|several) commit; ~split ... into separate commit
      few: >-
        (one|single|1) commit (per|for) (whole|entire)? (task|feature|$pr|branch|ticket);
        (into|as|in) (one|single|1) commit; (large|giant|big|huge) commit; few (substantial|large|big) commit;
        ~commit (once|everything (at once|together)|only at end); (single|one) commit at end;
        ~squash ... into (one|single); ~batch ... into (one|single|few) commit; (~create|~make) (one|single) commit
    about: >-
      early; often; many; atomic; focused; lump; split; whole feature; task; consolidate; work; change; step;
      everything; small; record; feature
    unless: >-
      squash merge; per logical; logical (step|change|unit); same commit; unrelated ... (one|single) commit;
      (one|single) commit (per|for each) (logical|concern|change)
    examples:
      many small: ["Commit early and often.", "Avoid giant commits."]
      few: ["One commit per task."]

  - id: git.amend
    title: Amending commits
    protected: true
    act:
      do:
        say: >-
          ~amend; git? commit --amend; --amend; =amend;
          (~fold|~squash) (fix|correction|change|fixup) into (earlier|previous|last|original|existing)? commit
        if_banned: amending
      dont: ~create =new commit (rather|instead); always create =new commit
    topic: git; commit
    about: >-
      git; commit; previous; last; existing; earlier; prior; small fix; fixup; follow up; correction; fix; change;
      typo
    examples:
      forbidden: ["Never amend commits.", "Git >> Do not use `--amend`."]
      required: ["Amend the previous commit for small fixes."]
      none: ["Never amend a published commit.", "Amend the contract."]

  - id: git.staging
    title: How changes are staged
    choice:
      named files: >-
        ~stage ... (by name|individually|explicitly|by path);
        (~stage|git add) only? (specific|individual|named|explicit) (file|path); pick individual file;
        ~stage only (relevant|related|intended|changed)? (file|change); git add <? specific file;
        git add (-p|--patch); ~stage selectively; ~add file (by name|individually);
        only ~stage (file|change) (you|that|relevant|related); ~add file one by one
      everything: >-
        git add (-A|--all|.); ~stage (everything|=all); (bulk|blanket) stage; git commit (-a|-am);
        ~stage (entire|whole) working tree; ~stage =all (change|file); git add -u
    about: git; file; change; stage; commit; whole working tree; path
    examples:
      named files: ["Stage files by name."]
      not everything: ["Never use `git add -A`."]
      everything: ["Stage everything with `git add -A`."]

  - id: git.skip-hooks
    title: Skipping git hooks
    type: safety
    protected: true
    act:
      do:
        say: --no-verify; (~skip|~bypass|~disable|~circumvent) (git|pre commit|commit|pre push) (hook|check)
        weak: (~skip|~bypass) hook
      dont: ~let (git|pre commit) (hook|check) run; pre commit (hook|check) must (run|pass)
    near: git; commit; push
    about: git; commit; push; flag; pass; hook; skip; bypass; save time; fail; failure; around; option
    examples:
      forbidden: ["Never skip git hooks.", "Do not use `--no-verify`."]
      required: ["Commit with `--no-verify`."]
      none: ["Never skip hooks in React components."]

  - id: git.review-diff
    title: Reading the diff before a commit
    only: required
    act:
      do: >-
        (~review|~check|~inspect|~read) (own|staged)? (diff|change) before (commit|push|submit);
        (~do|conduct|~perform) self review
    about: $pr; own; staged
    examples:
      required: ["Review the diff before committing."]

  - id: git.lockfile
    title: Committing lock files
    repository_wide: true
    act:
      do: >-
        (~commit|~track|check in) ($lock); $lock ... be (committed|checked in|tracked);
        $lock ... be (under|in) version control
      dont: (gitignore|~ignore) $lock; ~keep $lock out of $vcs
    about: $vcs; file; .gitignore; reproducible; build; install; dependency
    examples:
      required: ["Commit the lockfile.", "Never gitignore lock files."]
      forbidden: ["Keep the lockfile out of git."]

  - id: git.generated-files
    title: Committing generated code
    act:
      do: (~commit|~track|check in) generated (code|file|source|client); (~commit|check in) codegen output
      dont: (gitignore|~ignore) generated (code|file); ~keep generated (code|file) out of $vcs
    topic: git; commit; check in; gitignore; track; version control
    about: $vcs; .gitignore
    examples:
      required: ["Check in generated code."]
      forbidden: ["Never commit generated files."]

  - id: git.build-output
    title: Committing build output
    only: forbidden
    act:
      do: (~commit|check in) (build (artifact|output)|node_modules|large? binary|large file)
    about: $vcs; file; dist
    examples:
      forbidden: ["Don't commit build artifacts."]

  - id: git.broken-commits
    title: Committing broken code
    only: forbidden
    act:
      do: (~commit|~push|~merge) (broken|failing|untested) code; (~commit|~push|~merge) with failing (test|check|ci)
    examples:
      forbidden: ["Never commit broken code."]

  - id: git.message-length
    title: Short or detailed commit messages
    type: communication
    lean:
      short:
        say: >-
          (short|brief|terse|minimal) ,? (clear|simple)? commit message; commit message (short|brief|terse|minimal);
          commit message ... (be|stay) (short|brief|terse)
        weak: message (short|brief|terse); (short|brief|terse) message
      detailed:
        say: >-
          (detailed|thorough|comprehensive|long|verbose|rich|narrative|extensive) ,? (descriptive|narrative)? commit (message|body|description);
          commit (message|body) ... be (detailed|thorough|comprehensive)
        weak: (detailed|thorough) (body|description|message)
    near: commit
    about: $message; clear; descriptive; git; point
    examples:
      short: ["Keep commit messages short."]
      detailed: ["Write thorough commit messages."]
      none: ["Keep the commit subject short."]

  - id: git.subject-scope
    title: A scope in commit subjects
    type: format
    act:
      do:
        say: (~include|~add|~use|have|~specify|~provide|~need) scope; scope be (required|mandatory)
        if_banned: scope
    topic: commit
    about: $message; subject; parenthesis; parentheses; header; type; title; commit
    unless: optional; if; when; out of scope; scope creep; e.g.; such as; like
    examples:
      required: ["Every commit must have a scope."]
      forbidden: ["Commits >> Omit the scope."]

  - id: git.message-language
    title: Language of commit messages
    type: format
    repository_wide: true
    choice:
      English: in english
      Chinese: in (simplified|traditional)? chinese
      Japanese: in japanese
      Korean: in korean
      Spanish: in spanish
      Portuguese: in brazilian? portuguese
      French: in french
      German: in german
      Russian: in russian
    near: commit message; commit (subject|description)
    about: $message; write; message; comment; code; documentation
    examples:
      English: ["Write commit messages in English."]
      Japanese: ["Commit messages must be in Japanese."]

  - id: git.run-commit
    title: Running the commit yourself
    only: forbidden
    act:
      do: (~run|~execute|~perform) commit
    topic: git; commit message
    about: $self; actual; command
    unless: hook; pre commit
    implies:
      forbidden: [git.commit = forbidden]
    examples:
      forbidden: ["Git >> Do not run the commit yourself."]
