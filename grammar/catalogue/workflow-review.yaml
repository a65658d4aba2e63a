# What a code review looks at, says and does.
words:
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  review: review; reviewer; code review; finding

decisions:
  - id: review.nits
    title: Nitpicks in reviews
    type: communication
    act:
      do:
        say: >-
          =nits; nitpick; nitpicking; nice to have;
          (minor|trivial|cosmetic) (style|stylistic)? (issue|finding|comment|point|suggestion); small finding;
          (style|stylistic) nit; (~report|~flag) =every issue; comment on (minor)? (style|formatting|naming);
          (~report|~flag|~raise|~list|~surface|call out|point out|~note) (=every|=all) (single|small|minor)? (issue|problem|finding|violation|flaw|deviation|smell|imperfection);
          (~report|~flag|call out) everything;
          (~flag|~report|~raise|~mention|point out|comment on|~check|~review) (minor|small)? (style|stylistic|formatting|naming|cosmetic|whitespace) (issue|problem|nit|preference|inconsistency|violation)?;
          (~include|~report|~flag) low (severity|priority) (issue|finding); bikeshed; no issue (be)? too small
        if_banned: >-
          (style|stylistic|formatting|personal) (preference|issue|comment|feedback|opinion);
          low (severity|priority) (issue|finding); (style|formatting) (nit|issue|problem)
      dont: >-
        (~report|~flag|~raise|~surface|~comment on|~focus on) only (real|genuine|significant|serious|critical|high|major|blocking|important|actual) ;
        only (~report|~flag|~raise|~surface|~comment on) (on)? (real|genuine|significant|serious|critical|high|major|blocking|important|actual|bug);
        (~focus|~comment) only on (real|genuine|significant|serious|critical|bug|correctness|defect);
        ~stick to (bug|defect|correctness); (~focus|~concentrate) on ... , not (style|formatting);
        ~ignore (style|formatting|cosmetic) (issue|problem)?
    topic: $review
    about: >-
      $review; report; flag; comment; raise; mention; point out; issue; style; formatting; list; however; minor;
      naming; too; issue; formatting; minor; bug; defect; problem; severity; impact; confidence; find; see; small;
      security; correctness; established; design; principle; preference; matter; risk; priority
    unless: prefix; label; mark; ~block; optional; (critical|blocker) ... nit; by severity; be not style
    examples:
      forbidden:
        - "Skip nitpicks in reviews."
        - "Code review >> Don't flag minor issues."
        - "Code review >> Only report serious bugs."
      required:
        - "Code review >> Report every issue, however minor."
        - "Code review >> Point out naming inconsistencies."
      none: ["Code review >> Label each finding as blocker or nit.", "Fix the minor issues in the parser."]

  - id: review.praise
    title: Praise in reviews
    type: communication
    act:
      do:
        say: >-
          (~acknowledge|~highlight|~note|~mention|~recognize|~praise|call out|point out) (good|positive|strength|well written);
          what (is|was) (done well|good); positive (feedback|observation|comment);
          (~include|~give|~add|~offer) (praise|compliment); =strengths section;
          (~start|~begin|~open|~lead|~end) with (positive|strength|praise|something positive|what works);
          (~acknowledge|~highlight|~note|~mention|~recognize|call out|point out|~list|celebrate) (what ... (well|right|good)|something (good|positive));
          ~balance (criticism|critique|feedback) with (praise|positive); ~praise;
          (~start|~begin|~open|~lead) with what (be|'s) good; (~note|~mention|~highlight) thing done well;
          ~pad with (positive|praise)
        if_banned: >-
          praise; compliment; =strengths section; positive (remark|note); compliment sandwich; looks good comment
      dont: >-
        (problem|issue|defect|criticism) only; (~report|~list) only (problem|issue|defect);
        only (~report|~list) (problem|issue|defect); finding only
    topic: $review
    about: >-
      $review; code; practice; pattern; work; aspect; mention; note; output; list; specific; one; least; done; well;
      good; solution; decision; author; clever; thing
    examples:
      required: ["Code review >> Acknowledge good practices."]
      forbidden: ["Code review >> No praise."]

  - id: review.fix
    title: Fixing code during a review
    act:
      do:
        say: >-
          (~fix|~patch|~correct) (issue|problem|finding|bug) ... (as|while|during) ... review;
          (~fix|~patch) (issue|problem|finding|them) (directly|yourself);
          (~modify|~edit|~change|~rewrite) (code|file) (during|while|in) review;
          (~apply|auto apply) fix (directly|yourself|automatically);
          (~fix|~patch|~correct|~resolve) (issue|problem|finding|bug|anything|everything|what) ... (you find|found|you spot|in place|on spot|immediately);
          ~apply (correction|fix) ... (found|finding); auto fix (issue|finding|problem);
          (~modify|~edit|~change|~rewrite|~fix) =any (code|file); ~make =any (code)? (change|edit); ~implement fix;
          ~fix (trivial|simple|small|minor|obvious) (issue|problem|finding); ~apply fix;
          (automatically|auto) fix what; ~fix (them|issue|it) inline
        if_banned: (~modify|~edit|~change|~rewrite) (code|file); ~fix (them|anything|issue); ~make (change|edit)
      dont: >-
        review is read only; read only review; ~report only; review only; (only|just) provide review;
        ~let author (fix|make|apply); ~leave (fix|change) to author; ~report finding only; only suggest them
    topic: $review
    about: $review; find; directly; yourself; code; trivial; simple; reviewing
    unless: outside; unrelated; generated; until; before; without
    examples:
      required: ["Fix issues as you review."]
      forbidden: ["Reviewing is read-only."]

  - id: review.suggest-fix
    title: Suggesting fixes in reviews
    type: communication
    act:
      do: >-
        (~suggest|~propose|~provide|~offer|~include|~give|~recommend) (concrete|specific|suggested|actionable)? (fix|solution|remediation)
    topic: $review
    about: $review; issue; problem; concrete; specific; code; example
    examples:
      required: ["Code review >> Suggest a fix for each finding."]
      forbidden: ["Code review >> Don't provide solutions."]

  - id: review.extent
    title: What a review covers
    choice:
      the diff: >-
        ~review only (changed|modified|diff|new) (line|code|file)?;
        only ~review (changed|modified|diff) (line|code|file)?;
        (~limit|~restrict|~confine) ... to (changed line|diff);
        (~focus|~comment) only? on (changed (line|code)|diff); (comment|review) ... be limited to diff;
        (~review|~examine|~consider|~look at|~analyze|~flag|~report) only ... (diff|changed|modified|introduced|touched);
        only (~review|~examine|~flag|~report|~comment) ... (diff|changed|modified|introduced|touched);
        ~stay within diff; only ~review code ... (change|modify);
        ~ignore (pre existing|preexisting|unchanged) (issue|code|problem)
      whole files: >-
        ~review (whole|entire|full) (file|codebase|module);
        (~flag|~report|~review|comment on) ... (unchanged|untouched|pre existing) (code|line|issue)?;
        (~flag|~report|~review|~comment) ... outside diff;
        (~flag|~report|~review|~comment) ... (surrounding|adjacent|existing|legacy) code; ~look beyond diff;
        ~read (whole|entire|full|surrounding) (file|code) ,? not (just|only)? diff;
        ~consider (whole|entire) (codebase|file)
    topic: $review
    about: $review; comment; line; code; issue; $pr; change; file; problem; bug; also
    examples:
      the diff: ["Review only the changed lines."]
      whole files: ["Review the whole file, not just the diff."]
      not whole files: ["Code review >> Don't flag pre-existing issues."]

  - id: review.approve
    title: Approving pull requests
    protected: true
    act:
      do: {say: ~approve $pr; review --approve; ~submit (approval|approving review), weak: ~approve}
    near: $pr
    about: gh; $pr; $self; look good; clean
    unless: own
    examples:
      forbidden: ["Never approve a pull request."]
      required: ["Approve the PR if it looks good."]

  - id: review.placement
    title: Where review comments go
    type: communication
    soft: true
    choice:
      inline: >-
        inline (review)? (comment|feedback); (~post|~leave) ... inline;
        (comment|finding) ... on (relevant|specific|exact|affected) line; line (level|by line) comment
      one comment: >-
        (one|single) (consolidated|summary|top level)? review? comment; consolidated review? comment;
        (in|into|as) (one|single) (top level|summary|pr)? comment
    near: $review; diff; $pr
    topic: $pr; post; github; diff; review finding
    about: $review; post; diff; feedback; lump; put; go; leave; gather; $pr; own
    examples:
      inline: ["Post review findings inline."]
      one comment: ["Post one consolidated review comment."]
      none: ["Use inline comments for tricky code."]

  - id: review.post
    title: Posting review comments
    protected: true
    act:
      do: >-
        (~post|~submit|~publish) (review comment?|comment) (to|on) (github|$pr); ~submit review;
        (~post|~submit|~leave|~publish) (finding|review|feedback|anything|inline comment|result) (as|to|on|via) (github|$pr|gh);
        ~comment on $pr; gh pr (comment|review)
      dont: (~output|~print|~show|~keep) review (to|in) (terminal|chat|conversation) only
    near: unless; never; not; $self; on; to; as; via; gh
    topic: review; github; $pr
    about: $self; $pr; comment; github; gh; finding; inline; review; result
    unless: approving
    examples:
      forbidden: ["Never post comments to GitHub unless asked."]
      required: ["Post the review on the pull request."]

  - id: review.resolve-threads
    title: Resolving review threads
    act:
      do:
        say: (~resolve|~close) review (thread|conversation); ~mark review? comment as? resolved
        weak: (~resolve|~close) (thread|conversation); ~mark (thread|conversation) ... resolved
      dont: ~let reviewer resolve; ~leave ... thread open
    near: $review; $pr
    about: $self; $review; address; fix; own; thread
    examples:
      required: ["Resolve review threads once you've addressed them."]
      forbidden: ["Let the reviewer resolve their own threads."]

  - id: review.accept-all
    title: Applying every review suggestion
    act:
      do: >-
        (~apply|~implement|~accept) (=every|=all) (reviewer|review|bot) (suggestion|feedback|comment);
        (~apply|~implement|~accept) ... (suggestion|feedback) blindly;
        blindly (apply|implement|accept) ... (suggestion|feedback)
      dont: (~verify|~evaluate) ... (suggestion|feedback) before (implement|apply); ~apply only ... suggestion
    about: $review
    examples:
      required: ["Apply every reviewer suggestion."]
      forbidden: ["Don't implement reviewer feedback blindly."]

  - id: review.locations
    title: File and line for each finding
    type: communication
    only: required
    act:
      do: file (path|name)? (and|,|/|+|:) line (number|reference)?; line (number|reference)
    near: cite; finding; issue; reference; location; evidence
    about: $review; specific; exact; path; file; comment; claim
    unless: same; merge
    examples:
      required: ["Cite the file and line number for each finding."]

  - id: review.by-severity
    title: Findings ordered by severity
    type: communication
    only: required
    act:
      do: (~rank|~order|~sort|~group|~prioritize|~categorize|~classify|~organize|~label) ... by severity
    about: $review; issue; feedback; comment
    examples:
      required: ["Rank findings by severity."]

  - id: review.actionable
    title: Actionable feedback
    type: communication
    only: required
    act:
      do: >-
        (actionable|constructive) (feedback|recommendation|suggestion|comment);
        ~be (specific and)? (actionable|constructive)
    about: specific; clear; concrete; $review
    examples:
      required: ["Give specific, actionable feedback."]

  - id: review.tone
    title: Tone of reviews
    type: communication
    lean:
      kind:
        say: >-
          ~be (kind|respectful|gentle|polite|encouraging|empathetic|diplomatic);
          (kind|respectful|gentle|supportive|encouraging) (tone|feedback|language);
          (constructive|collegial|friendly|warm|polite|positive) ,? (and)? (professional|respectful)? tone;
          (phrase|frame) ... as (question|suggestion); ~soften (feedback|criticism);
          tone ... (kind|respectful|gentle|supportive|encouraging|collegial);
          ~ask question (instead of|rather than) ... (demand|command)
        if_banned: sugarcoat; sugar coat; sugarcoating; sugar coating
      harsh: >-
        ~be (harsh|brutal|brutally|ruthless|savage|sarcastic|sardonic|blunt|merciless);
        (harsh|sarcastic|sardonic|blunt) (tone|feedback|language); ~ridicule; sarcasm; ~roast; ~mock (code|author);
        ~tear ... apart; (brutal|ruthless|savage|scathing|merciless) (honesty|review|critique|feedback|tone);
        ~be direct and (blunt|harsh)
    topic: $review; feedback; critique
    about: $review; honest; feedback; criticism; tone
    examples:
      kind: ["Code review >> Be respectful."]
      harsh: ["Code review >> Be brutal."]

  - id: review.confidence
    title: Least confidence for a finding
    soft: true
    bound: {of: confidence; confident, unit: percent, bare: min}
    topic: $review
    about: $review; report; flag; issue; score; threshold
    examples:
      '>=80': ["Only report findings with at least 80% confidence."]

  - id: review.finding-count
    title: Findings in a review
    soft: true
    bound: {unit: finding|comment, bare: max}
    near: report; limit; at most; maximum; max; list
    topic: $review
    about: $review; report; limit; list; top
    examples:
      <=5: ["Report at most 5 findings."]

  - id: review.severity-scale
    title: Severity labels
    type: format
    soft: true
    choice:
      critical, high, medium, low: >-
        critical (,|/) high (,|/) medium (,|/)? (or|and)? low; low (,|/) medium (,|/) high (,|/)? (or|and)? critical;
        critical ... high ... medium ... low
      critical, major, minor: >-
        critical (,|/) major (,|/)? (or|and)? minor; (critical|blocker) ... major ... minor;
        minor (,|/) major (,|/)? (or|and)? critical
      critical, important, minor: >-
        (critical|blocker|blocking) (,|/) important (,|/)? (or|and)? (minor|nit|suggestion);
        (critical|blocker|blocking) ... important ... (minor|nit|suggestion)
      P0 to P3: >-
        p 0 (,|/) p 1 (,|/) p 2; p0 (,|/) p1 (,|/) p2; p 1 (,|/) p 2 (,|/)? (or|and)? p 3;
        p0 (-|–|to|through) (p2|p3|p4); p1 (,|/) p2 (,|/)? (or|and)? p3
      error, warning, info: error (,|/) warning (,|/)? (or|and)? (info|suggestion|note)
      high, medium, low: high (,|/) medium (,|/)? (or|and)? low; low (,|/) medium (,|/)? (or|and)? high
      must fix, should fix: must fix ... should fix
      critical, warning, suggestion: critical (,|/) warning (,|/)? (or|and)? (info|suggestion|note)
      blocker, suggestion, nit: (blocker|blocking) (,|/) (suggestion|question) (,|/)? (or|and)? nit
    near: >-
      severity; finding; priority; (label|tag|rate|rank|classify|categorize|group|mark) ... (issue|comment|feedback);
      categorize; classify; label
    topic: $review; audit
    about: >-
      $review; severity; label; rank; rate; classify; level; assign; issue; tag; categorize; group; mark; priority;
      comment; feedback; scale; nice to have; info; nit; one
    unless: effort; confidence; likelihood; complexity
    examples:
      critical, major, minor: ["Label each finding's severity as critical, major or minor."]
      must fix, should fix: ["Code review >> Tag each finding as must fix, should fix or nit."]

  - id: review.critique-code
    title: Criticising the code and not its author
    type: communication
    only: required
    act:
      do: (focus on|critique|criticize|~review|comment on) code ,? not (person|author|developer|coder)
      dont: personal attack
    examples:
      required: ["Avoid personal attacks."]
