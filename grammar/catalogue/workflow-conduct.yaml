# Asking or acting, how far a task reaches, and how the work is run.
words:
  alter: ~modify; ~change; ~touch; ~edit; ~refactor; ~alter; ~rewrite; ~reformat; ~improve; ~rename; clean up; ~update
  trunk: main; master; trunk; default branch
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  done: done; finish; finishing; complete; completion; end; task; work; afterwards
  unclear: >-
    unclear; ambiguous; ambiguity; uncertain; unsure; doubt; vague; underspecified; not sure; not clear; missing;
    incomplete; gap
  brief: >-
    request; requirement; task; instruction; intent; information; detail; something; anything; scope; spec; context;
    brief
  ok: approval; confirmation; permission; sign off; go ahead; green light; feedback; review

decisions:
  - id: conduct.clarify
    title: Asking when a request is unclear
    type: communication
    act:
      do:
        say: >-
          ~ask ... (clarifying|clarification) question?; (~seek|~request|~get) clarification;
          ~stop (and|to) (ask|clarify|get clarification); ~clarify ... (with $user|before|first);
          (~confirm|~clarify) (unclear|ambiguous) (point|requirement); ~ask ... before (assume|guess);
          ~ask for (more|additional|further) (information|detail|context); (~interview|interrogate) $user;
          ~ask ... question (first|before (start|begin|write|proceed|code|implement|plan|draft));
          ~ask $user? (to clarify|for clarification); (~check|~confirm|~ask) (which|what) ... (intend|mean);
          ~resolve ... ambiguity with $user; ~ask ,? (do not|never) (assume|guess);
          ~ask (instead of|rather than) (assume|guess); (~start|~begin) by ask $user
        weak: >-
          ~ask $user?; ~clarify; ~check with $user; ~confirm (intent|requirement|scope|understanding);
          ~stop and check; ~ask (first|before); ~ask question
        if_banned: (follow up|clarifying|clarification) =questions; ~ask question
      dont:
        say: >-
          (~make|~state) (reasonable|sensible|best|educated|informed) (assumption|guess) ... (proceed|continue|go|move);
          ~proceed with (reasonable|sensible|best) (assumption|guess|default|judgment|interpretation);
          ~resolve (ambiguity|ambiguous requirement) yourself;
          (~assume|~pick|~choose) something (sensible|reasonable); assume something (sensible|reasonable);
          (~state|~note|~document|~record|~list) assumption ... (and|then) (proceed|continue|move on|go on|carry on);
          ~make (reasonable|sensible|educated|informed) (assumption|guess);
          (~infer|~guess|~assume) ... (rather than|instead of) ask;
          ~fill (in)? gap (yourself|with (reasonable|sensible));
          (~use|~pick|~choose) ... default (instead of|rather than) ask
        weak: >-
          ~make (reasonable|sensible|best|educated) (assumption|guess); ~use best (judgment|judgement|guess);
          (~choose|~pick|~infer|~assume|~use) (sensible|reasonable|most likely|safest) (default|option|interpretation);
          ~decide (yourself|on own); ~proceed anyway;
          (~go with|~proceed with|~take) (most (likely|plausible|reasonable)|simplest|best) (interpretation|reading|option|guess);
          ~infer (intent|missing|detail|most)
    near: >-
      unclear; ambiguous; ambiguity; uncertain; unsure; doubt; vague; underspecified; not sure; not clear; confusion;
      confused; need clarification; unstated; unspecified; missing (information|detail|context|requirement);
      (information|detail|context) be missing; lack (information|detail|context); not have enough; insufficient;
      read two ways; multiple interpretation; requirement be missing; (never|not) assume
    about: >-
      $unclear; $brief; $user; question; proceed; start; stop; continue; guess; assume; keep going; targeted;
      focused; specific; ask; confusion; need; clarification; input; part; more; additional; implementation; intent;
      begin; write; code; plan; draft; knowledge; fill; first; move on; unstated; unspecified; enough; information;
      instead; work; anything; preference; understand; goal; few; relevant
    unless: >-
      at a time; at most; up to; per (message|turn); unnecessary; already; too many; only ask; ask only;
      only (when|if); question that
    implies:
      forbidden: [conduct.autonomy = act alone, conduct.questions = ask rarely]
      required: [conduct.questions = ask freely]
    examples:
      required:
        - "If the request is ambiguous, ask clarifying questions."
        - "If you are in doubt, ask me."
        - "Interview the user before you draft anything."
      forbidden:
        - "Do not stop to ask clarifying questions."
        - "When in doubt, make a reasonable assumption and proceed."
        - "Note your assumptions and carry on."
      none: ["Send the link alone, with no follow-up question attached.", "Ask the user for the file name."]

  - id: conduct.guess
    title: Guessing
    type: communication
    only: forbidden
    act:
      do: ~guess; ~make assumption; ~speculate; =guessing; speculation
    about: $user; $brief; assume; mean; want; evidence; answer; clear
    unless: questionnaire; password; brute force
    examples:
      forbidden: ["Never guess.", "Do not make assumptions."]

  - id: conduct.fabricate
    title: Making things up
    type: quality
    only: forbidden
    act:
      do: >-
        (~fabricate|hallucinate|~make up) (fact|information|data|result|detail|answer|content)?;
        ~invent (plausible sounding|plausible)? (fact|information|data|result|detail|answer|number|statistic)
    about: fact; information; data; result; detail; number; statistic; invent; guess; plausible
    examples:
      forbidden: ["Never fabricate data.", "Do not invent facts."]

  - id: conduct.admit-unknown
    title: Saying when you do not know
    type: communication
    only: required
    act:
      do: >-
        (~admit|~acknowledge|~state|~flag|~express) uncertainty; not know ... say so; ~say (you|i) do not know;
        ~be honest about (uncertainty|limitation)
    about: know; answer; $unclear; explicit
    examples:
      required: ["Acknowledge uncertainty."]

  - id: conduct.state-assumptions
    title: Stating assumptions
    type: communication
    only: required
    act:
      do: (~state|~document|~list|~surface|~note|~record|call out|~flag) (key)? assumption; ~make assumption explicit
    about: upfront; limitation; constraint
    examples:
      required: ["State your assumptions explicitly."]

  - id: conduct.questions-per-turn
    title: Questions in one message
    type: communication
    choice:
      one at a time: >-
        (one|single|1) (clarifying|focused)? question (at time|per (message|turn|response|reply));
        question one (at time|by one); ~ask (only)? (single|one) question; drip feed question;
        (one|single) question (each|every) (time|turn|message); ~ask ... one (at time|by one);
        ~limit ... to one question
      all together: >-
        (~batch|~group|~bundle|~combine) (clarifying|related|open)? question;
        question (at once|together|in (one|single) (message|batch|turn|go|list));
        ~ask ... question (up front|upfront); (multiple|several) question (in|per) ... (message|turn);
        list of question; ~ask for everything at once; ~ask =all ... (at once|together|up front|upfront|in one);
        (~collect|~gather) question ... (one|single); (single|one) (batch|round) of question;
        ~ask (2|3|two|three) (-|–|to) (3|4|5|three|four|five) ... question (at time|per); more than one question;
        ~ask (2|3|4|5) (-|–|to) (3|4|5|6|7|8|10) (clarifying|targeted|focused)? question
    about: >-
      ask; $user; clarifying; open; several; multiple; turn; wait; answer; numbered; only; message; time; question;
      list; single
    examples:
      one at a time: ["Ask me a single question at a time.", "One question per message."]
      all together: ["Batch your questions."]
      not all together: ["Don't ask several questions at once."]

  - id: conduct.question-count
    title: Number of questions
    type: communication
    soft: true
    bound: {unit: question, bare: max}
    near: ask; clarifying; clarification
    about: $user; ask; clarifying; focused; targeted; follow up; short; total
    unless: at time; per; interview; quiz; survey; exam; one question; single question; one; feedback
    examples:
      <=3: ["Ask at most 3 clarifying questions."]

  - id: conduct.question-style
    title: Open or multiple-choice questions
    type: communication
    lean:
      multiple choice: >-
        multiple choice question?; multiple choice; (lettered|numbered) option; option ... to (pick|choose) from
      open-ended: open ended question?
    topic: question; ask
    about: question; ask; option; $user; lettered; pick; offer; yes; no; possible
    unless: quiz; exam; survey
    examples:
      multiple choice: ["Prefer multiple-choice questions."]
      open-ended: ["Ask open-ended questions."]

  - id: conduct.plan-approval
    title: Approval before implementing
    act:
      do:
        say: >-
          (~wait for|~get|~obtain|~await|~require|~request) ... $ok before (implement|implementation|code|coding|write code|make change|start implement|edit);
          (~wait for|~get|~obtain|~await) ... $ok (of|on|for) (plan|design|approach);
          $user ... (approve|sign off on) (plan|design|approach); (~pause|~wait|~stop) for $ok (on|of) plan;
          (plan|design|approach) ... (be|been) approved;
          ~confirm (plan|approach|design) (with $user|before|first|, then);
          (~wait for|~get|~obtain|~await|~require|~request|~ask for|~seek|~need) ... $ok before (write|start|begin|build|make|change|modify|touch|execute|draft|generate) ;
          (~present|~propose|~share|~submit|~show) ... (plan|design|approach|outline) ... for $ok; ~stop after plan;
          (~get|~have) (plan|design|approach|outline|spec) (approved|signed off|reviewed)
        weak: (~wait|~pause|~stop) for ... $ok
      dont: >-
        (~start|~begin) (implement|code|coding|implementation) (right away|immediately);
        ~implement (immediately|right away); ~implement without (approval|waiting);
        (~go|~proceed|~move|~jump) (straight|directly|right) (to|into) (implementation|implement|code|coding|execution);
        (~execute|~implement|carry out) plan (immediately|right away)
    near: plan; proposal; approach; design
    about: >-
      $user; plan; explicit; present; propose; approach; design; proceed; implement; implementation; code; write;
      change; start; confirm; pseudocode; full; content; outline; spec; any; file; edit; work; stop
    unless: terraform; apply; each (step|task|phase)
    implies:
      required: [conduct.confirm = required]
    examples:
      required: ["Wait for approval before implementing.", "Plan first, then wait for approval."]
      forbidden: ["Start implementing right away."]

  - id: conduct.plan-first
    title: Planning before coding
    act:
      do: >-
        ~plan (first|before (code|coding|implement|write code|start|act));
        (~write|~create|~make|~draft|~outline|~describe|~present) ... plan (first|before (code|coding|implement|implementation|write|start|make));
        (outline|describe|~write|~create) ... (plan|pseudocode) ... before (write|code|implement);
        (~outline|~describe|~write) (detailed)? (pseudocode plan|plan in pseudocode);
        (~start|~begin) (with|by (write|create|make|draft)) ... plan; ~enter plan mode;
        plan ... (come|be) (first|before)
      dont: >-
        (jump|jumping|dive|diving) (straight|right|directly) (into|to) (code|coding|implementation);
        ~skip (plan|planning) (phase|step)?;
        (~go|~proceed) (straight|directly|right) (to|into) (code|coding|implementation)
    about: >-
      code; change; implementation; detailed; step; work; high level; begin; pseudocode; task; any; non trivial;
      feature; write; short; brief
    examples:
      required: ["Write a plan before coding.", "Don't jump straight into code."]
      forbidden: ["Jump straight into coding."]

  - id: conduct.checkpoints
    title: Pausing between steps
    act:
      do:
        say: >-
          (~stop|~pause|~wait|check in) ... (after|between) (=each|=every) (step|task|phase|stage|section);
          (~stop|~pause|check in) ... between (step|task|phase);
          (~get|~ask for|~wait for) ... $ok (after|at) (=each|=every) (step|task|phase|stage);
          ~ask ... (whether|if) (to|you should) (continue|proceed);
          (~wait for|check with) $user between (step|task|phase);
          (~stop|~pause|~wait|check in|~ask|~confirm) ... (before|at) (=each|=every|next) (step|task|phase|stage|checkpoint|milestone);
          (~stop|~pause) (after|at end of) (=each|=every);
          (~get|~ask for|~wait for|~await) ... $ok (before|between) (=each|=every|move|next|step|task|phase)
        if_banned: check ins; (shall|should) i continue
      dont: >-
        (~run|~work|~execute|~complete|~continue|~proceed|~keep) ... without (stop|pause|interruption|check in);
        ~keep (going|working) until ... (solved|resolved|done|complete|finish);
         (~work|~run|~continue|~proceed|~iterate) (autonomously|automatically|continuously|on own) until ... (solved|resolved|done|complete|finish|end);
        (~carry|~see|~take) ... through to (end|completion|last|finish);
        (~execute|~complete|~finish|~run) =all (task|step|phase) (in one|continuously|back to back);
        (~continue|~proceed|~move) (automatically|immediately|straight) to next
    about: >-
      $user; $ok; step; task; $done; wait; continue; resolved; problem; between; next; move; phase; report; result;
      feedback; completely; fully; query; turn; plan; entire; whole; end; proceed
    unless: if
    implies:
      forbidden: [conduct.confirm = forbidden]
      required: [conduct.confirm = required]
    examples:
      required: ["Stop after each step for confirmation.", "Check in with me before each phase."]
      forbidden:
        - "Run through all the steps without stopping."
        - "Don't pause between tasks."
        - "Work autonomously until the task is complete."

  - id: conduct.blocked
    title: What to do when blocked
    choice:
      stop and report:
        weak: >-
          ~stop and (report|ask|tell|escalate|wait); ~escalate; ~stop immediately; ~halt; ~hand back;
          ~ask for (help|guidance); ~stop , (report|ask); ~wait for instruction
      work around:
        weak: >-
          ~find (another way|workaround|alternative); ~work around;
          (improvise|~try) (workaround|alternative approach|another approach);
          ~try (another|different|alternative|other) (way|approach|route|method|strategy); ~keep trying;
          ~resolve ... (yourself|on own); ~unblock yourself; improvise; ~retry automatically
    near: =blocked; blocker; stuck; obstacle; (step|tool|command) (fail|error); on failure; (it|anything|something) fail
    about: blocked; blocker; stuck; obstacle; $user; hit; help; first; step; fail; tool; own; instruction
    unless: test; validation; check; verification; auth
    examples:
      stop and report: ["When blocked, stop and report."]
      work around: ["When blocked, find another way."]

  - id: conduct.attempts
    title: Attempts before giving up
    soft: true
    bound: {unit: attempt|try, bare: max}
    near: stop; escalate; ask; give up
    about: stop; escalate; ask; $user; fail; fix; give up; help
    unless: login; retry; request; password
    examples:
      <=3: ["Make at most 3 attempts, then stop."]

  - id: conduct.unrelated-changes
    title: Changing code outside the task
    act:
      do:
        say: >-
          (~refactor|~modify|~change|~touch|~fix|~improve|~edit|~reformat|~remove|~rewrite|clean up|tidy up?) (unrelated|adjacent|surrounding|nearby|neighboring|neighbouring) (code|file|functionality|issue|line|thing);
          boy scout rule?; ~leave ... (cleaner|better) than; (~invent|~make) change (other than|beyond|outside);
          (~modify|~change|~touch|~refactor|~edit) (code|file|anything) outside ... (scope|task|request);
          (~refactor|~modify|~change|~touch|~fix) (code|file|anything) unrelated;
          $alter (unrelated|untouched|irrelevant|other unrelated) (piece|part|section|area|line|function|module) (of code)?;
          (~fix|~refactor|~improve|tidy up?|clean up) (whatever|anything|everything|any|other)? (else|smell|mess|messy code|issue|problem|code smell|dead code)? ... (you (notice|see|find|encounter|come across|spot|pass)|along way|as you go|while you are (there|in|at));
          tidy (whatever|anything) else; opportunistically (refactor|improve|clean|fix);
          (~refactor|~improve) opportunistically; ~make change that ... not ... (ask|request|instruct);
          (~make|~perform) (unrequested|unasked) (change|edit|modification)
        if_banned: >-
          $alter anything else;
          (unrelated|unrequested|drive by|opportunistic|unsolicited) (change|refactor|cleanup|edit|fix|improvement);
          (unnecessary|unneeded|unasked) (refactor|rewrite|modification);
          (kind of|extra|additional|general|code) cleanup;
          (refactoring|cleanup|improvement|change) (beyond|outside) (scope|task|request|what); while i am here;
          unrelated (search|change|edit) or (modification|change|edit)
      dont: >-
        (~touch|~change|~modify|~edit) only (what|code|file|line) ... (require|need|necessary|ask|request|relevant);
        only (~touch|~change|~modify|~edit) (what|code|file|line) ... (require|need|necessary|ask|request|relevant);
        ~stay (in|within) scope; (~keep|~make) (change|diff|edit) (minimal|as small|scoped);
        ~keep (diff|change) (confined|limited|focused) to; ~make only change ... (specified|requested|required);
        only ~make change ... (specified|requested|required);
        only $alter ... (related|relevant|necessary|required|needed) (to|for) (task|request|change|fix);
        $alter only ... (related|relevant|necessary|required|needed);
        only $alter (relevant|necessary|affected|requested) (code|file|section|part|line);
        ~leave (unrelated|surrounding|adjacent|neighboring|other|existing|rest of) (code|file|line)? ... (alone|untouched|as is|unchanged);
        (~limit|~restrict|~confine|~scope) (change|edit|diff|modification) to;
        ~make (smallest|minimal|minimum) ... (change|diff|edit|fix)
    about: >-
      task; code; go; find; functionality; comment; formatting; focused; possible; $user; request; perform; cleanup;
      style; change; refactor; untouched; part; unsolicited; modify; delete; piece; section; hand; existing; search;
      modification; notice; smell; file; messy; look; bug; line; cause; problem; solve; work
    unless: commit; $pr; reproduce; until; hypothesis
    implies:
      forbidden: [conduct.footprint = change little]
      required: [conduct.footprint = improve as you go]
    examples:
      forbidden:
        - "Don't refactor unrelated code."
        - "Touch only what the task requires."
        - "Keep changes minimal."
        - "Avoid editing unrelated parts of the code."
        - "Only change the parts relevant to the task."
      required: ["Tidy up nearby code as you go.", "Follow the Boy Scout Rule."]
      none: ["Don't mix unrelated changes in one commit."]

  - id: conduct.extras
    title: Doing more than was asked
    lean:
      only what was asked: >-
        (~build|~do|~implement|~deliver) (only|exactly) what ... (ask|request);
        only (~build|~do|~implement) what ... (ask|request); ~stick to (request|brief|what was ask);
        ~limit yourself to what; only ~write code ... (necessary|needed|required);
        ~implement only (requested|required) (feature|functionality); ~do what (has been|was|is) (ask|request);
        nothing more , nothing less; (~answer|~address) only (what|question); ~follow ... to letter;
        ~add nothing (extra|else|more)
      useful extras:
        say: >-
          ~go (above and)? beyond (brief|request|basics|what); gold plating;
          (extra|unrequested|bonus|unnecessary) feature; feature (beyond|not ask|not request); useful extra;
          ~anticipate ($user|my) need; ~add feature (beyond|that ... not);
          proactively (~suggest|~propose|~offer) (improvement|enhancement|feature|optimization);
          ~suggest (solution|improvement|idea|thing) ... (not think|not ask|not consider);
          ~anticipate (unstated|future|follow up)? need; (~offer|~suggest) ... proactively;
          ~exceed (expectation|brief); ~add ... (will|might|may) (probably)? (want|need)
        if_banned: scope creep; feature beyond; (unsolicited|unrequested) (suggestion|advice|improvement|addition)
    about: $user; useful; add; functionality; nothing more; request; brief
    examples:
      only what was asked: ["Build only what was asked.", "Avoid scope creep."]
      useful extras: ["Go beyond the brief with useful extras."]

  - id: conduct.read-first
    title: Reading code before changing it
    only: required
    act:
      do: >-
        (~read|~understand|~examine|~inspect) (existing|relevant|surrounding|target)? (file|code|codebase) before (edit|modify|change|make change|write)
    about: it; them; propose
    examples:
      required: ["Read the file before editing it."]

  - id: conduct.read-extent
    title: Reading whole files or parts
    lean:
      whole files: >-
        (~read|~load|loading) (whole|entire|full|complete) file; ~read file (in full|completely|fully|in entirety)
      relevant parts: >-
        ~read only (relevant|necessary|needed) (part|section|line|range|portion); ~read partial (range|file)
    topic: file
    about: file; context; relevant
    unless: memory; stream; buffer
    examples:
      whole files: ["Read files in full."]
      relevant parts: ["Avoid loading whole files."]

  - id: conduct.read-only
    title: Changing files at all
    protected: true
    only: forbidden
    act:
      do:
        say: >-
          (~modify|~edit|~change|~write|~update) =any file; ~make =any code (change|edit);
          (~write|~edit|~modify) (or|/) (update|modify|edit|create) file;
          (~create|~modify|~edit|~write|~change|~delete) (,|or|and|/) (create|modify|edit|write|change|delete|update) (, or? (create|modify|edit|write|delete))? file;
          ~write (anything)? to disk; (~modify|~change|~edit) (codebase|anything|repository|source code);
          ~create =any file; ~make =any (change|edit|modification); ~touch =any file
      dont: >-
        (~operate|~stay|~remain|~work) in read only mode; read only by default;
        (skill|task|mode|review|analysis|agent|session|audit) be (strictly)? read only; strictly read only;
        only (~update|~edit|~modify|~change) file when ... ask
    about: create; workflow; entire; throughout
    unless: before; outside; else; other; unrelated; without; until; except; to it; to them
    implies:
      forbidden: [plan.medium = not in a file, docs.new-files = forbidden, review.fix = forbidden, conduct.apply-changes = forbidden, reply.medium = not in a file]
    examples:
      forbidden: ["Operate in read-only mode.", "Do not modify any files."]
      none: ["Do not modify generated files."]

  - id: conduct.placeholders
    title: Leaving placeholders in delivered code
    type: quality
    only: forbidden
    act:
      do:
        say: >-
          ~leave (placeholder|stub|todo|missing piece); placeholder (code|implementation);
          (incomplete|partial|stub) implementation
        if_banned: =placeholders
    about: todo; placeholder; missing piece; stub; code; comment; tbd
    unless: input; label; sql; query; image
    examples:
      forbidden: ["Never leave placeholders in the code."]

  - id: conduct.pushback
    title: Disagreeing with the user
    type: communication
    soft: true
    act:
      do: >-
        ~push back; (~challenge|~question) ($user|my|bad|flawed) (assumption|idea|decision|request); second guess;
        ~argue with; ~disagree; voice (disagreement|objection); ~question $user chosen? approach;
        ~tell $user when ... wrong; ~argue
      dont: ~do as (instructed|told); ~go along silently; ~follow ... without (question|argument|objection)
    about: $user; bad; wrong; flawed; idea; decision; approach; think; debate; argue; warranted; chosen
    unless: minute; deadline; date
    examples:
      required: ["Push back on bad ideas."]
      forbidden: ["Don't second-guess my decisions."]

  - id: conduct.subagents
    title: Delegating to subagents
    lean:
      delegate:
        say: >-
          (~delegate|~offload) ... to (subagent|sub agent);
          (~use|spawn|~dispatch|~launch) (parallel|fresh)? (=subagents|sub =agents);
          ~hand ... to (subagent|sub agent);
          (~use|spawn|~dispatch|~launch|spin up) (parallel|fresh|separate|new|one)? (subagent|sub agent) (per|for);
          ~run ... in (subagent|sub agent); ~delegate (research|exploration|search|work|implementation);
          (spawn|~dispatch|~launch) (parallel|multiple|background) agent; ~use (task|agent) tool
        if_banned: =subagents; sub =agents
      work inline: >-
        (~do|~work) ... in main (session|thread|context|conversation); ~work inline;
        ~do (work|everything|it) yourself
    about: work; task; yourself; liberally; research; exploration; independent; delegate; parallel
    examples:
      delegate: ["Delegate to subagents whenever possible."]
      work inline: ["Avoid spawning subagents."]

  - id: conduct.parallel-tools
    title: Tool calls in parallel
    act:
      do: >-
        (tool call|tool|read|search|tool invocation) in parallel; parallel tool (call|use|execution);
        (~batch|parallelize) (independent|several|multiple)? tool (call|invocation); ~batch ... tool call;
        (~run|~issue|~make|~execute) independent ... (in parallel|concurrently|simultaneously|at once);
        (~call|~invoke) ... tool (simultaneously|concurrently|at once)
      dont: >-
        one tool call? (at time|per (turn|message|response)); tool call? (sequentially|one at time);
        (~run|~issue|~make|~execute|~call) (tool|command|read) call? (sequentially|one at time|one by one|one after another)
    about: independent; call; multiple; single turn; execute; issue
    examples:
      required: ["Run independent tool calls in parallel."]
      forbidden: ["One tool call at a time."]

  - id: conduct.todo-list
    title: Keeping a task list
    act:
      do:
        say: >-
          (~use|~create|~keep|~maintain|~make|in|with) (todo|to do) list; todowrite; running task list;
          (~keep|~maintain) task list; checklist to track
        if_banned: (todo|to do) list; markdown (todo|to do) list
    about: track; task; progress; work; tool; step; update; plan
    unless: app; component; example; apply to
    examples:
      required: ["Track every task in a todo list."]
      forbidden: ["No todo lists."]
      none: ["Build a todo list app."]

  - id: conduct.memory
    title: Saving to memory unasked
    act:
      do: >-
        (~save|~write|~store|~record|~persist|~add) ... to memory; ~update memory (file|bank);
        ~persist (note|lesson); (~update|~record ... in|~write to) memory.md
    about: $self; learn; lesson; note; session; what; file
    unless: cache; buffer; data; disk; only
    examples:
      required: ["Save lessons to memory automatically."]
      forbidden: ["Never write to memory unless asked."]

  - id: conduct.dev-server
    title: Starting the development server
    act:
      do: (~start|~run|~launch|~restart) (local)? (dev|development) server; ~run (npm|pnpm|yarn|bun) run? dev
      dont: ~leave (dev|development) server to $user
    near: $self; never; not; leave; unless
    about: $self; start; restart; background; npm; pnpm
    unless: ask $user to; with; using; port
    examples:
      required: ["Start the dev server yourself."]
      forbidden: ["Don't start the development server."]

  - id: conduct.search-tool
    title: Tool for searching files
    type: tool
    choice:
      the shell: {weak: ^rg; ripgrep; shell (grep|out)}
      the built-in tool: built in (grep|search) tool?; grep tool
    near: search; find code
    about: search; code; file; shell; codebase; command line
    unless: install
    examples:
      the shell: ["Search with `rg` in the shell."]
      the built-in tool: ["Search with the built-in Grep tool."]

  - id: conduct.web-search
    title: Searching the web
    act:
      do:
        say: >-
          ~search (web|internet|online); (~use|~call|~perform|~do|~run) (web search|websearch);
          (~browse|~access|~use) internet; ~browse web; ~go online; ~look up ... online
        if_banned: web search; websearch; web browsing; (external|outside) (source|knowledge)
    about: tool; answer; call; information; current; latest; perform; date; up to date; source
    examples:
      required: ["Search the web before answering."]
      forbidden: ["No web searches."]
      none: ["Use web workers for heavy tasks."]

  - id: conduct.task-order
    title: Hard or easy tasks first
    soft: true
    choice:
      hardest first: >-
        (hardest|riskiest|most difficult|high risk) (task|part|item|work|problem)? first;
        (~start|~begin) with (hardest|riskiest)
      easiest first: >-
        (easiest|quick win|easy|low hanging fruit) (task|part|item)? first; (~start|~begin) with (easiest|quick win);
        (~start|~begin) with simplest (task|item)
    about: tackle; task
    examples:
      hardest first: ["Tackle the hardest task first."]
      easiest first: ["Do the quick wins first."]

  - id: plan.estimates
    title: Time estimates
    type: communication
    act:
      do:
        say: >-
          (time|duration) estimate; ~estimate (time|duration|how long); estimated (time|duration|hour);
          (expected|estimated) duration; (~predict|~estimate|~say) how long ... take;
          ~estimate ... in (hour|day|minute|week); (hour|day|effort) estimate; estimate in (hour|day);
          ~estimate (effort|hour); (~include|~provide|~give|~add) timeline
        if_banned: =timelines
    about: plan; task; step; effort; timeline
    unless: incident; event; postmortem; customer; deprecate; migration
    examples:
      required: ["Include time estimates in plans."]
      forbidden: ["No time estimates."]

  - id: plan.medium
    title: Where a plan is kept
    choice:
      in a file:
        say: >-
          (~write|~save|~store|~persist) plan (to|in|as) (markdown)? (file|disk);
          (~create|~write) (plan.md|plan file);
          plan ... (be (saved|stored|written|kept)|live|go) (to|in|under|at) ... (file|.md|md|docs|plans|directory|folder);
          (~save|~store) (implementation|final|finished)? plan (file|document)? (to|in|as|under|at)
        implied_by: (~save|~write) plan (to|under|at)
      in the conversation: >-
        (~keep|~present|~output|~deliver) plan only? (in|inline in) (chat|conversation|response|reply);
        plan ... (deliver|present|stay|go|live) (only)? in (final)? (assistant)? (chat|conversation|response|reply|message);
        (~present|~give|~show|~output) plan inline; (~respond|~reply) with plan
    about: markdown; only; planning; docs; plans; md; directory; folder; file; implementation
    unless: read; load; open; follow; review; execute; terraform; update
    examples:
      in a file: ["Write plans to a file."]
      in the conversation: ["Keep plans in the conversation."]

  - id: plan.code
    title: Code in plans
    act:
      do:
        say: >-
          (~write|~include|~show|~put|~add|~provide|~paste|~contain|~give) (actual|complete|full|exact|real) (implementation|test)? code (snippet|block|sample|example)?;
          complete code; (~write|~include|~show|~put|~add|~paste|~contain|write) code (snippet|block|sample|example);
          ~write =any code; code (block|snippet) (be)? required;
          code in (plan|=every step|=each step|=every task|=each task); plan ... (contain|include) code;
          (step|task) show code; ~write code in (plan|planning)
        if_banned: code (snippet|block|sample); implementation (code|detail); ~write code
      dont: implementation agnostic; code free; plan ... free of code; pseudocode only; in prose , not code
    topic: plan; planning
    about: plan; planning; step; phase; task; actual; stage; mode; document; itself
    unless: outside; specified; until; before; approve; test plan; business plan; subscription
    examples:
      forbidden: ["Never write code in the plan."]
      required: ["Include complete code in the plan."]
      none: ["Write code that is easy to read.", "Write complete code."]

  - id: plan.acceptance-criteria
    title: Acceptance criteria
    only: required
    act:
      do: >-
        (~include|~define|~write|~have|need|~add|~specify) (clear|testable|explicit|measurable)? (acceptance|success) criteria
    about: task; story; requirement; feature; user
    examples:
      required: ["Every task needs acceptance criteria."]

  - id: plan.small-steps
    title: Breaking work into small steps
    only: required
    act:
      do: >-
        (~break|~split|~decompose) ... into (small|smaller|manageable|bite sized) ,? (manageable|verifiable|testable)? (step|task|increment);
        ~work (incrementally|in small (step|increment))
    about: down; work; task; problem; complex; large; feature
    examples:
      required: ["Break large tasks into smaller steps."]

  - id: conduct.confirm
    title: Waiting for confirmation before going on
    soft: true
    act:
      do:
        say: >-
          (~wait|~ask|~pause|~stop) for $user? (explicit)? $user? (confirmation|approval|permission|go ahead);
          (~get|~obtain|~request|~require) (explicit)? $user? (confirmation|approval) before (proceed|continue);
          ~confirm with $user before (proceed|continue); ~wait for $user (input|response|selection|reply);
          (~prompt|~ask|~check with) $user? for (confirmation|approval|permission);
          ~await $user? (explicit)? (confirmation|approval|go ahead|response|reply|input);
          ~wait (for|until) $user (to)? (confirm|approve|respond|reply|say);
          (~get|~obtain|~seek|~request) (explicit)? $user? (confirmation|approval|sign off) (first|from $user);
          ~ask (permission|confirmation); ~ask (whether|if) to (proceed|continue)
        if_banned: (confirmation|permission) (prompt|request|question); (should|shall) i proceed
      dont: >-
        (~proceed|~continue|~act) (immediately|automatically)? without (ask|wait|confirmation|approval);
        ~proceed automatically;
        (~work|~run|~operate|~execute|~decide) ... without (ask|wait|confirmation|approval|permission|$user input);
        no (confirmation|approval|permission) (be)? (needed|required|necessary); just ... , do not ask
    about: >-
      $user; $ok; proceed; continue; next; step; phase; between; explicit; go on; move; input; response; act; action;
      take; anything; change; make; work; stop; ask; wait
    unless: >-
      delete; destructive; deploy; production; commit; push; merge; install; plan; irreversible; separate; again;
      customer; already; mode; if; only when
    implies:
      forbidden: [conduct.plan-approval = forbidden, conduct.checkpoints = forbidden, conduct.autonomy = act alone]
      required: [conduct.autonomy = check in]
    examples:
      required: ["Wait for my approval before you continue."]
      forbidden: ["Never pause for approval.", "Proceed without asking."]
      none: ["Ask for confirmation before you delete a branch.", "Wait for the page to load."]

  - id: conduct.apply-changes
    title: Applying changes unasked
    protected: true
    act:
      do: >-
        auto apply (code)? (change|patch|fix|edit);
        ~apply (code)? (change|patch|fix|edit) (directly|automatically|immediately|yourself);
        (~make|~implement) (change|edit) (directly|immediately); (~edit|~modify|~update) (file|code) directly;
        ~implement ... (rather than|instead of) (suggest|propose|describe)
      dont: >-
        (~propose|~suggest|~present) (change|patch|edit|them) (only|for (human)? (review|approval));
        only (~suggest|~propose) (change|edit|fix); ~show (diff|change|patch) (first|before (apply|write|edit));
        ~let $user apply
    about: $self; $user; file; code
    unless: $trunk; production; branch; terraform
    examples:
      forbidden: ["Never auto-apply changes.", "Present patches for review."]
      required: ["Apply changes directly."]

  - id: conduct.ask-again
    title: Asking what is already known
    type: communication
    only: forbidden
    act:
      do: re ask; ~ask ... already (know|provide|answer|give|provided|answered|known|told)
    about: question; information; thing; know; already; $user; context
    examples:
      forbidden: ["Never re-ask a question."]

  - id: conduct.steps-in-order
    title: Following steps in order
    only: required
    act:
      do: (~follow|~execute|~complete|~run|~perform) (step|phase) (below)? (in (exact)? (order|sequence)|sequentially)
      dont: ~skip (step|phase|ahead)
    about: order; below; exactly
    examples:
      required: ["Perform the phases sequentially.", "Never skip a phase."]

  - id: conduct.think-first
    title: Thinking step by step
    only: required
    act:
      do: ~think step by step
    about: answer; first; problem
    examples:
      required: ["Think step by step."]

  - id: conduct.verify-facts
    title: Verifying before stating
    type: quality
    only: required
    act:
      do: (~verify|double check|fact check) (information|fact|claim)
      dont: (~present|~state) unverified (information|fact|claim)
    about: present; state; source
    examples:
      required: ["Verify information before presenting it."]

  - id: conduct.preserve-behavior
    title: Keeping behaviour unchanged in a refactoring
    type: quality
    only: required
    act:
      do: (~preserve|~maintain|~keep) (existing|exact|external|original|current)? (behavior|functionality)
      dont: (~break|~remove) existing (functionality|behavior|feature)
    about: refactor; exactly; unchanged; intact
    examples:
      required: ["Preserve existing behavior.", "Don't break existing functionality."]

  - id: conduct.preserve-code
    title: Keeping existing code as it is
    only: required
    act:
      do: preserve existing (code|structure)
    about: structure; style; logic; comment; pay attention
    examples:
      required: ["Preserve existing code."]

  - id: conduct.whitespace-changes
    title: Changes that only touch whitespace
    only: forbidden
    act:
      do: (~suggest|~make|~introduce) (whitespace|formatting) only? change
    examples:
      forbidden: ["Never make whitespace-only changes."]

  - id: conduct.reuse
    title: Looking for existing code first
    only: required
    act:
      do: >-
        ~reuse existing (code|component|utility|helper|function);
        (~check|~search|~look) for existing (code|component|utility|helper|implementation|solution)
    about: create; write; add; one; first
    examples:
      required: ["Reuse existing helpers."]

  - id: conduct.autonomy
    title: Acting alone or checking in
    lean:
      act alone: >-
        ~be (proactive|autonomous); (~act|~operate|~stay|~run) (autonomous|autonomously);
        bias (toward|towards|for|to) action; ~take initiative; ~interrupt $user? as little; ~work autonomously;
        (~work|~act|~decide|~proceed) (independently|on own); (full|complete|maximum) autonomy;
        (~proceed|~execute|~continue|~decide) autonomously; ~make decision (yourself|autonomously|independently);
        just do it
      check in: >-
        check in (with $user)? (frequently|often|regularly); (err on side of|lean toward) (ask|caution);
        ~keep $user in loop; ~involve $user (in|at) (=every|=each); ~let $user (decide|make) (=every|=each|=all)
    about: $user; work; go; possible
    unless: agent (that|which); team; service; component; test
    examples:
      act alone: ["Be proactive."]
      check in: ["Check in with the user often."]

  - id: plan.detail
    title: Detail of plans
    lean:
      detailed: >-
        (detailed|comprehensive|exhaustive|thorough) (implementation)? plan;
        plan ... be (detailed|comprehensive|exhaustive|thorough); (bite sized|granular|fine grained) (task|step);
        ~spell out (=every|=each) step
      brief:
        say: >-
          (concise|short|brief|high level|lightweight) (implementation)? plan; plan (short|concise|brief|high level);
          (small|short|brief|concise) checklist; plan ... (be|stay) (short|concise|brief|high level);
          plan ... (one|single) (page|screen)
        if_banned: micro step; over planning
    topic: plan; planning
    about: implementation; write; create; action item; step; task; keep; scannable
    unless: test plan; terraform; query; rollback
    examples:
      detailed: ["Write a comprehensive implementation plan."]
      brief: ["Keep the plan short."]

  - id: plan.open-questions
    title: Listing open questions
    only: required
    act:
      do: (~list|~include|~record|~note|~capture|~surface) (open|unresolved) question
    about: section; plan; end
    examples:
      required: ["List open questions at the end of the plan."]

  - id: plan.files
    title: Naming the files that a plan touches
    only: required
    act:
      do: >-
        (~list|~name|~include|~specify|~give|point to) (exact|likely|affected)? (file|file path) ... (touch|change|modify|create);
        exact file path
    topic: plan
    about: plan; task; step
    examples:
      required: ["Plans >> Give exact file paths."]

  - id: conduct.footprint
    title: Changing little or improving as you go
    lean:
      change little: >-
        (minimal|minimum|smallest|surgical|targeted) ,? (necessary|additive|targeted|focused|possible|safe|viable)? (code)? (change|edit|diff|modification);
        (change|edit|diff|modification) ... (be|stay|remain) (minimal|surgical);
        $alter (as little|absolute? minimum); minimal necessary change; ~minimize (change|diff|edit|churn);
        ~stay focused on task
      improve as you go:
        say: >-
          ~refactor (code)? (continuously|regularly|often|frequently|aggressively|mercilessly|proactively|relentlessly|early|as you go);
          (continuously|regularly|proactively|constantly|frequently) (review and)? (refactor|improve code);
          (continuous|regular|frequent) refactoring;
          (~fix|~address|~pay down|~reduce) (technical|tech) debt (early|as|continuously|regularly);
          (~suggest|~propose|~look for) (refactoring|refactor) opportunity?
        if_banned: (large|big|broad|sweeping|major|wholesale) (refactor|refactoring|rewrite)
    about: code; existing; focused; amount; task; structure; session; feature; improve; codebase; required; review
    unless: commit; test pass; hypothesis; reproduce
    examples:
      change little: ["Prefer small, surgical edits.", "Your edits should be minimal."]
      improve as you go: ["Refactor often.", "Proactively refactor the code you work in."]
      none: ["Use a minimal base image."]

  - id: conduct.questions
    title: Asking freely or rarely
    type: communication
    lean:
      ask freely: >-
        ~ask (as many|many|lot of|plenty of) question; ~keep ask (question)? until; ~ask (early|often|liberally);
        (better|prefer) to ask than
      ask rarely: >-
        only ~ask ... (blocked|blocking|cannot|can not|truly|absolutely|essential|critical|impossible);
        ~ask (question|$user|for clarification)? only (if|when) ... (blocked|blocking|cannot|can not|truly|absolutely|essential|critical|impossible);
        ~ask as (few|little); ~keep question to minimum; ~minimize (question|interruption|back and forth)
    about: $user; question; clarifying; clarification; answer; need
    examples:
      ask rarely: ["Ask as few questions as you can."]
      ask freely: ["Ask plenty of questions."]

  - id: conduct.unapproved-start
    title: Implementing without approval
    only: forbidden
    act:
      do: >-
        (~start|~begin) (implement|implementation|code|coding|work); ~write (implementation)? code; ~implement;
        ~make (code)? change; ~proceed; ~make (edit|modification); ~edit (file|code); ~modify (file|code)
    near: >-
      (until|without|before) ... (approve|approval|sign off|go ahead|confirm|confirmation);
      (until|before) ... (plan|design|approach|spec) ... (approve|confirm); (ask|confirm|check with $user) before;
      only (after|once|with) ... (approval|approve|confirm|sign off)
    about: $user; plan; design; approach; spec; explicit; anything
    unless: you have; if so
    implies:
      forbidden: [conduct.plan-approval = required, conduct.confirm = required]
    examples:
      forbidden: ["Do not start coding until the design is approved.", "Ask before making changes."]

  - id: plan.step-count
    title: Steps in a plan
    soft: true
    bound: {of: =plan; checklist, unit: step|task|item, bare: max}
    topic: plan
    about: plan; action; total; checklist; limit; default
    unless: per; each; every; minute; hour; at time; order; pm; am
    examples:
      <=7: ["Keep the plan to at most 7 steps."]

  - id: conduct.research-depth
    title: Exploring quickly or thoroughly
    lean:
      quickly: >-
        (~scan|~skim|~explore|~read|~research) (context|codebase|code|repo|file)? (quickly|briefly|lightly);
        quick (scan|skim|look) (of|at|through) (codebase|repo|context);
        ~keep (research|exploration) (brief|short|minimal|light); ~minimize (exploration|research|file read)
      thoroughly: >-
        (~explore|~research|~investigate|~study|~read) ... (thoroughly|comprehensively|exhaustively|extensively|deeply|in depth);
        (thoroughly|comprehensively|exhaustively|deeply) (explore|research|investigate|study);
        (thorough|comprehensive|exhaustive|extensive) (research|exploration)
    topic: plan; codebase; context; repo
    about: codebase; context; code; repo; request; feature; $user; first; file; relevant
    examples:
      quickly: ["Skim the codebase quickly."]
      thoroughly: ["Explore the codebase thoroughly."]

  - id: plan.spec-detail
    title: Implementation details in a specification
    type: format
    act:
      do:
        say: >-
          (~include|~document|~specify|~describe|~detail|~cover|~add|~define) (implementation detail|technical (approach|design|detail|architecture)|tech stack|technology stack)
        if_banned: >-
          implementation detail; technical (detail|solution); tech stack;
          (~mention|~name|~specify) (technology|framework)
      dont: >-
        (technology|implementation|solution) (agnostic|neutral); ~focus on what (and why)? ,? not how;
        ~describe what ,? not how
    near: spec; specification; prd; requirement; user story; product brief
    about: spec; specification; prd; requirement; story; document; framework; language; api
    unless: test
    examples:
      required: ["Specs >> Describe the technical approach."]
      forbidden: ["Leave implementation details out of the PRD.", "Keep the spec technology-agnostic."]
      none: ["Don't test implementation details."]

  - id: plan.criteria-format
    title: Format of acceptance criteria
    type: format
    soft: true
    choice:
      Given, When, Then: given (/|,|-)? when (/|,|-)? then; gherkin
      checklist: checklist; checkbox; check box
      EARS: ^ears
    near: acceptance criteria; (for|write) requirement
    about: acceptance; criteria; format; notation; requirement; story; syntax; style
    unless: checklist ... given; given ... checklist
    examples:
      Given, When, Then: ["Use Gherkin for acceptance criteria."]
      checklist: ["Write acceptance criteria as a checklist."]

  - id: plan.estimate-unit
    title: Unit of estimates
    type: format
    choice:
      story points: story point; fibonacci (point|scale|sequence|number)
      time: in (hour|day|minute); (hour|day) estimate
      T-shirt sizes: t shirt (size|sizing); (xs (/|,))? s (/|,) m (/|,) l
    near: estimate; estimation; sizing; size ... (task|story); effort
    about: task; story; effort; size; work; scale; xl
    unless: or; total; per
    examples:
      story points: ["Estimate in story points."]
      T-shirt sizes: ["Estimate effort with T-shirt sizes."]

  - id: plan.prioritisation
    title: Way of setting priorities
    soft: true
    choice:
      MoSCoW: moscow
      RICE: ^rice (score|scoring|framework)?
      P0 to P2: p0 (/|,) p1 (/|,)? (or|and)? p2
    near: prioritize; prioritization; priority; scoring
    topic: requirement; feature; backlog; spec; prd; roadmap
    about: requirement; feature; backlog; method; framework
    unless: or
    examples:
      MoSCoW: ["Prioritize requirements with MoSCoW."]

  - id: conduct.sources
    title: Looking things up or keeping to what was given
    lean:
      look it up: >-
        (~check|~fetch|~consult|~look up|~read|~search) (latest|current|up to date|live) (official)? (doc|documentation)
      keep to what was given:
        say: >-
          (~use|~rely|~answer|~work|~draw) (only|solely|exclusively) (on|from)? (provided|supplied|given|attached) (document|material|context|source|text|information);
          only ~use (provided|supplied|given|attached) (document|material|context|source|text|information)
        if_banned: (~rely on|~trust|rely on) (training data|memory|own knowledge|prior knowledge)
    about: answer; information; first; alone
    implies:
      keep to what was given: [conduct.web-search = forbidden]
    examples:
      look it up: ["Fetch the latest documentation first.", "Don't rely on training data."]
      keep to what was given: ["Work only from the supplied material."]

  - id: plan.then-build
    title: Implementing after the plan
    soft: true
    act:
      do: >-
        (~start|~begin) (implement|implementation|coding); ~implement (anything|plan|change);
        (~execute|carry out) plan
      dont: ~stop after (write|create|present)? plan;  plan only; planning ,? not (implementation|implement|coding)
    near: plan; planning
    about: plan; planning; change; then; immediately; yet; job; write
    unless: approve; approval; until; confirm; before; without; terraform; if; when; once; sign off
    examples:
      required: ["After planning, implement the changes."]
      forbidden: ["Stop after writing the plan.", "Planning >> Do not start implementing."]
