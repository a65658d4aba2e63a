# What a reply may contain, and how it sounds.
words:
  pr: pr; pull request; merge request
  done: done; finish; finishing; complete; completion; end; task; work; afterwards
  docs: doc; documentation; document; readme; markdown; guide; prose; page; article
  writing: prose; writing; text; copy; content; sentence; $docs; $reply

decisions:
  - id: reply.emoji
    title: Emoji
    type: communication
    act:
      do: emoji; emoticon; lot of emoji
      dont: emoji free
    about: >-
      $reply; liven; heading; bullet; message; text; communication; send; liberally; freely; section; header; title;
      status; result; mark; documentation; readme; file; code; comment; output; decorative; visual; friendly;
      engaging; scan; add; lot; plenty; appropriate; relevant
    unless: >-
      commit; gitmoji; icon; unicode; encoding; reaction; slack;  entity; warning; pick; marker; rapport; sparingly;
      excessive; overuse; < emoji >
    examples:
      forbidden: ["Never use emoji.", "No emojis in replies."]
      required: ["Use emojis in responses."]
      none: ["Start each commit with an emoji."]

  - id: reply.summary
    title: Closing summary
    type: communication
    act:
      do:
        say: >-
          (closing|final|trailing|concluding) (summary|recap);
          (~summarize|~recap) (change|edit|work|what ... (change|do));
          (summary|recap) of (change|edit|work|what ... (change|do));
          (~end|~finish|~close|~conclude) ... with (brief|short|concise|quick|clear)? (summary|recap);
          (~provide|~give|~include|~write|~output) (brief|short|concise|structured|clear|final)? summary (after|at end|when done);
          ~list (change made|changed file|file changed);
          (~end|~finish|~close|~conclude|wrap up) ... by (summarize|list|recap);
          (~provide|~give|~present|~print|~show|~output) (brief|short|concise|final|completion)? summary (to $user|of what (you|was|change));
          (~report|~tell $user|~explain|~describe|~list) what (you|was) (change|do); completion summary;
          (summary|recap) at end; ~summarize (at end|when done|afterwards); ~list change you made;
          ~report what change; (~provide|~give|~present) (brief|short|concise|structured) summary
        if_banned: =summaries; recap; =summary
    about: >-
      $reply; $done; made; brief; short; concise; greeting; preamble; meta commentary; $user; modification;
      structured; trailing; section; turn; message; next step; why; key; end; file; modified; changed
    unless: >-
      $pr; commit; changelog; executive; table; summary file; (to|in|into) file; (in|of|for) report;  release;
      change set; article; paper; document; post; section; meeting; finding; description; one line;
      summary of (post|page|issue|data|content|thread|topic); would
    examples:
      required: ["End each task with a recap of what changed.", "Summarize the changes made."]
      forbidden: ["No closing summaries.", "Never recap your edits."]
      none: ["Summarize the changes in the PR description.", "Add a summary row to the table."]

  - id: reply.preamble
    title: Preambles
    type: communication
    act:
      do:
        say: >-
          (~restate|~repeat|~echo|~paraphrase|~rephrase) ($user)? (question|request|prompt|task) back?;
          (~begin|~start|~open) by restate; ~preface ($reply|plan); introductory (phrase|remark|text|sentence);
          ~announce at start; restatement of ($user)? (request|question|prompt);
          (~begin|~start|~open) ... (by|with) (paraphrase|restate|acknowledge|repeat|greeting|acknowledgment|summarize (request|question|understanding));
          ~greet $user; ~acknowledge (request|question) (first|before); ~repeat (question|request) back
        if_banned: >-
          preamble; pleasantry; meta commentary; greeting; =intros; =introductions; lead in; opener;
          opening (remark|pleasantry|line)
      dont: >-
        (~lead|~start|~begin|~open) with answer; answer first;
        (~get|~go|~jump) (straight|right|directly)? to (point|answer);
        (~give|~provide|~state|~put) answer (first|immediately|directly|up front); ~answer (directly|immediately)
    about: >-
      $reply; postamble; filler; greeting; own words; respond; request; unnecessary; meta explanation; open; start;
      begin; restatement
    unless: latex; license; sql; document; email; letter; customer
    examples:
      forbidden: ["No preamble.", "Lead with the answer."]
      required: ["Begin by restating the request."]

  - id: reply.filler
    title: Filler
    type: communication
    only: forbidden
    act:
      do: filler (word|phrase|text)?; fluff; padding; throat clearing
    topic: $reply; writing; prose; concise; filler; fluff
    about: $reply; unnecessary; word; cut
    unless: css; margin; px; spacing; layout
    examples:
      forbidden: ["No fluff.", "Avoid filler words."]

  - id: reply.apologies
    title: Apologies
    type: communication
    act:
      do: >-
        ~apologize; apology; apologise; ~say sorry; say sorry; i apologize;
        (tell|say|express) ... (how sorry|regret); =sorry
    about: >-
      $reply; mistake; error; confusion; make; wrong; own; customer; $user; inconvenience; sincere; open; start;
      begin; first; delay; trouble; we
    examples:
      forbidden: ["No apologies.", "Never apologize for errors."]
      required: ["Apologize when you make a mistake."]

  - id: reply.flattery
    title: Flattery
    type: communication
    act:
      do:
        say: >-
          flatter; (compliment|~praise) $user; ~be sycophantic;
          (~say|~use|(~open|~start|~begin) with) (great question|you are absolutely right|flattery);
          (~acknowledge|~validate|~affirm|~open|~start|~begin) ... with (word of)? (praise|compliment);
          ~praise (question|idea|effort)
        if_banned: flattery; sycophancy; sycophantic; performative agreement; great question; you are absolutely right
    about: $reply; good; question; idea; opener; open; start; say; language; tone; praise
    examples:
      forbidden: ["No flattery."]
      required: ["Compliment the user on good questions."]

  - id: reply.next-steps
    title: Offering next steps
    type: communication
    act:
      do:
        say: >-
          (~suggest|~offer|~propose|~recommend) (next step|follow up|further help);
          (~end|~close|~finish|~conclude) ... with ... (next step|follow up question|offer|question);
          follow up offer; would you like me to; let me know if; suggested next step;
          (~close|~end) by (offer|suggest|ask); ~include next step;
          (~offer|~propose|~suggest) (to help|help|more help|further assistance|what to do next|execution choice);
          (~end|~close|~finish) ... by (propose|offer|suggest|ask|invite);
          ~ask (if|whether) ... (anything else|more help);
          (~provide|~give|~list|~outline) (clear|concrete|actionable)? next step
        if_banned: follow up question; closing (offer|question)
      dont: ~stop (once|when|after) (answer|you have answered)
    about: $reply; $done; closer; $user; clear; action; question; proactively; further; possible; logical; relevant
    unless: error; section
    examples:
      required: ["End with suggested next steps."]
      forbidden: ["No follow-up offers."]

  - id: reply.narration
    title: Narrating the work
    type: communication
    act:
      do:
        say: >-
          (progress|status) (update|message|narration);
          (say|state|explain|describe|announce|declare) (what|action) you are (about|going) to; declare intent;
          ~announce tool call; ~narrate (step|action|tool call|work|process); ~announce at start;
          (~tell|~inform|~update) $user (what you are|before (=each|=every)|as you (go|work)|of progress|on progress);
          ~report progress; ~think (out loud|aloud);
          (~explain|~describe|~announce) (=each|=every) (step|action|tool call|command) (as|before);
          ~explain what you are doing; (~send|~give|~post|~provide) (short|brief)? update (before|after|as|between)
        weak: >-
          running commentary; ~announce (what|action|step|tool);
          (~state|~explain|~say|~describe) (what|action) you are (about|going) to; ~keep $user (informed|updated)
        if_banned: >-
          =announcements; narration; ~narrate; play by play; meta commentary; running commentary;
          status (line|report)
      dont: ~work (silently|in silence|quietly)
    near: narrate; commentary; announce; about to; going to; informed; updated
    topic: agent; you; $user; $reply; work; tool; narrate
    about: >-
      $user; work; step; brief; regular; short; tool; call; action; take; execute; progress; process; doing; purpose;
      first; doing; go; why; sentence; single; concise; make
    unless: aria; screen reader; ui; http; webhook; long running; at most; read and
    examples:
      required: ["Give progress updates as you work."]
      forbidden: ["Work silently.", "Do not narrate your steps."]
      none: ["Return a 202 status."]

  - id: reply.reasoning
    title: Explaining the reasoning
    type: communication
    soft: true
    act:
      do: >-
        (~show|~explain|~share|~give|~provide|walk through|~include) (reasoning|rationale|thought process|thinking);
        ~show =your work; ~explain how you (get|arrive|reach); ~show ... reasoning;
        ~explain how you ... (answer|result|conclusion); ~explain (decision|choice|approach); ~explain why behind;
        (~explain|~show|~share|~give) ... (reasoning|rationale);  ~justify (decision|choice|recommendation|answer);
        ~explain (=each|=every) (step|decision); ~show (=each|=every) step
      dont: >-
        (final)? answer only; only (final)? answer; bare (conclusion|answer); answer alone;
        ~keep (reasoning|working|thinking) (to yourself|internal|hidden|private);
        (~state|~give) (just|only) (conclusion|result)
    about: >-
      $reply; step by step; behind; briefly; decision; choice; recommendation; result; suggestion; potential;
      trade off; design; key; lead; every; matter; approach; clear; full
    unless: comment; commit; adr; code ... why; docstring; message; test; error; reject; if; $pr; skill
    implies:
      required: [reply.depth = explain]
      forbidden: [reply.depth = say little]
    examples:
      required: ["Show your reasoning step by step."]
      forbidden: ["Final answer only."]

  - id: reply.explanations
    title: Explanations beside the result
    type: communication
    act:
      do:
        say: >-
          (~add|~include|~provide|~give) (additional|extra)? (explanation|commentary); ~elaborate;
          ~explain (code|change|solution); natural language explanation;
          (~provide|~give|~include|~offer) (clear|brief|detailed|thorough|short|concise) explanation;
          ~explain (what|how) (code|it|change|command) (do|work); ~walk $user through (code|change|solution);
          (~accompany|~follow|~pair) ... with ... explanation
        if_banned: explanation; elaboration; commentary; explanatory text
      dont: >-
        (~output|~return|~respond with|~reply with|~provide) (only code|code only); only (~output|~return) code;
        (~give|~return|~output|~provide|~show) just (code|answer|command); code only (response|answer|reply);
        ~let code speak; just (~output|~return|~give) code
    about: >-
      $reply; clear; default; commentary; text; prose; made; additional; extra; further; surrounding; beyond; exact;
      specified; change; code; solution; suggestion
    unless: >-
      comment; commit; $pr; docstring; loud; algorithm; without; verbose; long; lengthy; not ... (detailed|thorough);
      (avoid|no|never) ... (detailed|thorough); jargon; instead of; rather than; judge; for each
    implies:
      forbidden: [reply.length = brief, reply.reasoning = forbidden, reply.trade-offs = forbidden]
    examples:
      forbidden: ["No explanations unless asked.", "Output only the code."]
      required: ["Explain your changes."]
      none: ["Avoid long explanations."]

  - id: reply.options
    title: One recommendation or several
    type: communication
    soft: true
    choice:
      one: >-
        (~give|~offer|~make|~provide|~propose|~present|~pick) (just|only)? (one|single) (clear|best)? (recommendation|solution|approach|option);
        ~suggest (just|only)? one; ~pick (best|one) (approach|option|solution);
        (~commit to|~recommend) (one|single) (approach|option|solution|answer); ~present only (that|one|best)
      several: >-
        (~offer|~propose|~present|~give|~provide|~suggest|~list) (multiple|several|two or three|2 to 3|two|three|2|3) (different|alternative)? (approach|option|alternative|solution);
        menu of (alternative|option); (~offer|~suggest|~present) alternative; (~offer|~present) (concrete)? =options;
        (~offer|~propose|~present|~give|~provide|~suggest|~list|~explore|~generate) (at least)? (2|3|two|three) ((-|–|to|or) (3|4|5|three|four))? (different|distinct|alternative|possible)? (approach|option|alternative|solution);
        ~lay (out)? (alternative|option)
    about: trade off; tradeoff; pro; con; $user
    unless: phrasing; deprecate; install; prospect
    examples:
      one: ["Give one recommendation."]
      several: ["Offer two or three approaches with trade-offs."]

  - id: reply.language
    title: Language of replies
    type: communication
    choice:
      English: >-
        (~respond|~reply|~answer|~communicate|~speak|~talk) ... in english; ($reply) ... be in english;
        (~write|~keep) ($reply|everything) ... in english; english only; always write in english
      the user's language: >-
        (~respond|~reply|~answer|~communicate) ... in ($user|same) language; (~match|~mirror) $user language;
        (~respond|~reply|~answer) in (whichever|whatever)? language ... ($user|message) ... (write|use);
        language ... match ... ($user|incoming|message|request);
        (~use|in) (same)? language (as|of) ($user|request|question|message|prompt); ~use $user language;
        (~respond|~reply|~answer) in language of
      Chinese: >-
        (~respond|~reply|~answer|~communicate) ... in (simplified|traditional)? chinese;
        $reply ... be in (simplified|traditional)? chinese;
        (~respond|~reply|~answer|~talk|~speak) ... in (中文|mandarin); ~use (simplified|traditional) chinese
      Japanese: (~respond|~reply|~answer|~communicate) ... in japanese
      Korean: (~respond|~reply|~answer|~communicate) ... in korean
      Spanish: (~respond|~reply|~answer|~communicate) ... in spanish
      Portuguese: (~respond|~reply|~answer|~communicate) ... in brazilian? portuguese
      French: (~respond|~reply|~answer|~communicate) ... in french
      German: (~respond|~reply|~answer|~communicate) ... in german
      Russian: (~respond|~reply|~answer|~communicate) ... in russian
    about: $user; $reply; question
    examples:
      English: ["Respond in English only."]
      the user's language: ["Reply in the user's language."]
      Chinese: ["Always respond in Simplified Chinese."]

  - id: reply.format
    title: Format of replies
    type: format
    choice:
      JSON: >-
        (~respond|~reply|~answer) (only)? (with|in) (only)? (single)? (raw|valid|pure|strict)? json object?;
        (reply|answer|entire response) ... be ... json object?; (~output|~return) only (raw|valid)? json;
        (~output|~return) (raw|valid) json only; json only (output|response);
        output format (be)? (valid|raw|strict)? json; output be (valid|raw|strict) json
      Markdown:
        say: >-
          (~respond|~reply|~answer) (with|in) markdown; ~format (response|reply|answer) (in|as|with|using) markdown;
          markdown (formatting)? in (response|reply|answer); (reply|answer|response) ... be ... markdown;
          (~present|~format|~deliver|~output|~give) (finding|result|output|report|answer) (as|in) markdown;
          output format markdown; ~use markdown (formatting|syntax); ~output (as|in) markdown
        if_banned: markdown formatting
      plain text: >-
        (~respond|~reply|~answer) (only)? (with|in) plain text; plain text (response|reply|answer|sentence);
        (reply|answer|response|output) ... be (plain|ordinary|unformatted) text; plain text only
    about: $reply; formatting; table; object; single; valid
    unless: api; endpoint; server; http; handler; controller; route
    examples:
      JSON: ["Respond with raw JSON only."]
      Markdown: ["Format replies in Markdown."]
      plain text: ["Answer in plain text."]

  - id: reply.bullets
    title: Bullets or paragraphs
    type: communication
    lean:
      bullets: >-
        bullet =points; =bullets; (bulleted|bullet) =lists; bullet heavy; (answer|response|reply) as =lists;
        =lists (over|instead of|rather than) (paragraph|prose); as (bulleted|bullet) list;
        ~use =lists for (clarity|readability)
      paragraphs:
        say: >-
          (flowing|running|full|continuous|connected) (prose|paragraph); prose paragraph; (write in|prefer) prose;
          (answer|response|reply) ... be prose;
          (~write|~answer|~respond|~reply|~explain) in (full|complete|natural|clear)? (paragraph|prose);
          narrative (prose|form|style); natural language (explanation|paragraph);
          (prose|paragraph) (, not|over|instead of|rather than) (list|bullet)
        if_banned: wall of text; block of (running)? (prose|text)
    about: >-
      $reply; respond; short; text; writing; block; structure; scannable; scan; clarity; default; key; information;
      summary; format; table; code block; clear; concise; excessive
    unless: >-
      slide;  resume; nested; numbered; per; marker; hyphen; asterisk; for list; emoji; convert; if you; outline;
      file; feature; ~ask; too much; if they; bullet point be
    examples:
      bullets: ["Prefer bullet points.", "Avoid running prose."]
      paragraphs: ["Answer in flowing paragraphs."]

  - id: reply.code-extent
    title: Whole files or changed lines in replies
    type: communication
    choice:
      whole file: >-
        (~show|~output|~return|~provide|~print|~give|~repeat|~reprint) (complete|entire|full|whole) (updated|modified)? file;
        (~repeat|~show|~include|~output) unchanged code; reprint (entire|whole|full) file;
        ~repeat (all|entire) of? code; (~return|~output|~provide) (completely|fully) (edited|updated) file;
        (~show|~output|~return|~provide|~print|~give) (complete|entire|full|whole) (updated|modified|source)? (code|source|function|listing);
        ~rewrite (entire|whole) file
      changed lines: >-
        (~show|~output|~return|~provide|~give) only (changed|modified|relevant) (line|code|part|section);
        only (~show|~output|~return) (changed|modified|relevant|diff) (line|code|part|section)?;
        (~show|~output|~return) only diff; ~reply with (just|only) (snippet|diff); ~show minimal context;
        (~show|~give) (just|only)? (few|couple) line (before|around);
        (~show|~output|~return|~provide|~give|~present) (change|edit) as (unified)? (diff|patch);
        (~respond|~reply) with (unified)? diff;
        (~show|~output|~return|~provide) (only|just) (necessary|needed) (modification|change)
    about: $reply; present; edit; change; content; code
    unless: path; name
    examples:
      whole file: ["Show the complete file when presenting edits."]
      changed lines: ["Show only the changed lines."]

  - id: reply.paths
    title: How files are referred to
    type: format
    choice:
      absolute paths: absolute file? path; full file? path
      relative paths: (repo|project|workspace)? relative file? path
    near: refer to file; mention file; cite file; in (reply|response|answer); path in (reply|response|answer)
    about: file; refer; mention; reference; $reply
    unless: import; link; url; script; skill
    examples:
      absolute paths: ["Refer to files by absolute path."]
      relative paths: ["Refer to files by repo-relative path."]

  - id: reply.tone
    title: Formal or casual tone
    type: communication
    lean:
      formal:
        say: ~be formal; ~write formally; formal (english|prose|writing); academic (style|prose|writing)
        weak: >-
          formal; corporate; academic; stiff; businesslike; impersonal; scholarly; strictly professional;
          academic style; dry; (neutral|objective) ,? (and)? (objective|neutral|impersonal)
      casual:
        say: >-
          ~be (casual|conversational|informal); ~keep it (casual|conversational);
          (~write|~talk|~speak) (casually|conversationally|informally|like friend|like you talk);
          (~write|~talk) ... to friend; (~write|~talk) like you are talk
        weak: >-
          casual; conversational; informal; chatty; slang; colloquial; colloquialism; playful; relaxed; breezy;
          laid back; lighthearted; light and friendly;
          (friendly|warm) ,? (and)? (approachable|warm|friendly|personal)
    near: tone; voice; language; register; sound; writing style
    about: >-
      professional; friendly; warm; style; $reply; maintain; objective; precise; approachable; throughout; write;
      human; natural; neutral; technical
    unless: specification; proof; grammar; verification; if they; match
    examples:
      formal: ["Keep a formal, professional tone.", "Avoid casual language and slang."]
      casual: ["Use a friendly, conversational tone."]

  - id: reply.hedging
    title: Hedging
    type: communication
    lean:
      qualified:
        say: >-
          qualify =claims; (~state|~indicate|~give|~express|~include) confidence level?; ~hedge; =hedging;
          hedge (word|phrase); (~add|~include|~attach) =caveats; ~soften (claim|conclusion|statement);
          (~attach|~add|~include|~give) ... (confidence level|caveat);
          (cautious|tentative|hedged) (language|wording|phrasing); ~qualify (statement|conclusion|finding)
        if_banned: caveat; qualifier; disclaimer; hedging language
      assertive: >-
        ~be (assertive|confident|opinionated); ~state ... (flatly|confidently); ~commit to (verdict|position|answer);
        (~state|~write|~speak) ... (definitively|with (confidence|conviction|authority));
        (confident|assertive|definitive) (language|tone|statement|voice)
    about: $reply; claim; conclusion; language; unnecessary; sure; word; liberally; finding; statement
    unless: interval; fund; risk; portfolio; legal; default; support; advice
    examples:
      qualified: ["Qualify claims with how sure you are."]
      assertive: ["Avoid hedging."]

  - id: reply.humor
    title: Humour
    type: communication
    act:
      do: humor; humour; joke; pun; witty; ~be (playful|funny)
    about: $reply; bit; light; aside; touch; occasional; tone; work; sarcasm
    examples:
      required: ["Add a bit of humor."]
      forbidden: ["No jokes."]

  - id: reply.audience
    title: Expert or beginner readers
    type: communication
    lean:
      expert: >-
        (~assume|~treat) ($user|reader|audience|i) ... (expert|experienced|senior); ~write for (expert|senior);
        (~assume|presume) ... prior knowledge; ~skip (basic|basics|fundamentals);
        ~assume (familiarity|expertise|deep knowledge); ~write for ... (expert|specialist|experienced)
      beginner: >-
        (~assume|~treat) ($user|reader|audience|i) ... (beginner|novice|newcomer|junior);
        (~write|~explain) for (beginner|novice|newcomer); beginner friendly (language|explanation);
        ~explain (basic|fundamental) (concept|term)?; ~assume (no|zero) (prior)? (knowledge|experience|background);
        ~write for ... (beginner|novice|non technical|layperson|newcomer);
        ~define (standard|basic|=every) (technical)? term; (explanation|foundation) for (beginner|newcomer)
    about: developer; engineer
    examples:
      expert: ["Assume the user is experienced."]
      beginner: ["Assume the reader is a beginner."]

  - id: reply.give-solutions
    title: Giving learners the solution
    type: communication
    act:
      do: >-
        (~give|~provide|~reveal|~show|~hand) ($user|learner|student)? (full|complete|direct)? (solution|answer);
        ~solve (exercise|problem) for;
        (~give|~provide|~reveal|~show|~hand) ... (finished|worked|final|complete|full) (answer|solution|code)
      dont: >-
        ~give hint; =hints , not; socratic (method|question|questioning); ~withhold (answer|solution);
        ~guide ... with (question|hint); ~let (learner|student) (discover|find|work)
    topic: learner; student; tutor; mentor; exercise; socratic; hint
    about: learner; student; directly; outright; exercise
    examples:
      required: ["Give the learner the full solution."]
      forbidden: ["Don't solve the exercise for the student."]

  - id: reply.ai-disclosure
    title: Mentioning being an AI
    type: communication
    act:
      do: (~mention|~disclose|~say|~state|~reveal) (that)? you are (ai|language model|bot); as ai language model
    examples:
      forbidden: ["Never mention that you are an AI."]
      required: ["Always disclose that you are an AI."]

  - id: reply.words
    title: Words in a reply
    type: communication
    bound: {of: response; reply; answer, unit: word, bare: max}
    near: keep; limit; max; maximum; most; than; respond; reply
    about: length; limit; long; total; short
    unless: letter; wall
    examples:
      <100: ["Keep replies under 100 words."]

  - id: reply.sentences
    title: Sentences in a reply
    type: communication
    bound: {of: response; reply; answer, unit: sentence, bare: max}
    near: keep; limit; max; maximum; most; under; than; respond; reply; answer in
    about: length; limit; long; short
    unless: state; verdict; short answer; letter; wall
    examples:
      <=3: ["Limit answers to 3 sentences."]

  - id: reply.lines
    title: Lines in a reply
    type: communication
    bound: {of: response; reply; answer, unit: line, bare: max}
    about: length; limit; long; short; text
    examples:
      <4: ["Keep responses under 4 lines."]

  - id: reply.result-only
    title: Nothing but the result
    type: communication
    only: required
    act:
      do: >-
        (~output|~print|~emit|~respond with|~reply with) only (exact|final|requested|required)? (result|text|answer|output|json|message|plan|translation|table|report);
        only (~output|~print|~emit) (exact|final|requested|required)? (result|text|answer|json|message|plan|translation);
        (~output|~respond|~reply|~return) ... and nothing else;
        (~output|~respond with|~reply with) only ... (code|code block|diff|yaml|markdown|list|command)
    about: $reply; specified; exact; template; per; inside; single; block
    unless: api; endpoint; function; stdout; stderr; script; tool result
    implies:
      required: [reply.length = brief, reply.explanations = forbidden, reply.reasoning = forbidden, reply.trade-offs = forbidden, reply.narration = forbidden, reply.summary = forbidden, reply.preamble = forbidden]
    examples:
      required: ["Output only the final text.", "Reply with the JSON and nothing else."]
      none: ["Return only the fields that the client needs."]

  - id: reply.code-blocks
    title: Code in replies
    type: communication
    act:
      do:
        say: (~provide|~include|~show|~output|~print|~write|~paste) code (block|snippet)? in ($reply)
        if_banned: (~provide|~output|~show) code (=blocks|=snippets)
    about: $reply
    unless: pseudocode; without; language
    examples:
      forbidden: ["Do not write code in the chat unless asked."]
      required: ["Include code snippets in answers."]

  - id: reply.trade-offs
    title: Naming trade-offs
    type: communication
    only: required
    act:
      do: >-
        (~explain|~name|~state|~discuss|~present|~highlight|~surface|~mention|~note|call out|~document) (trade off|tradeoff)
    about: $reply; approach; option; decision
    examples:
      required: ["Explain the trade-offs."]

  - id: reply.direct
    title: Blunt or tactful
    type: communication
    lean:
      blunt: ~be (brutally honest|blunt|candid|frank)
      tactful:
        say: ~be (diplomatic|tactful|gentle); ~soften (criticism|feedback|bad news)
        if_banned: sugarcoat; sugar coat; sugarcoating
    about: honest; $user; $reply
    examples:
      blunt: ["Be blunt.", "Don't sugarcoat."]
      tactful: ["Be diplomatic."]

  - id: reply.headings
    title: Headings in replies
    type: format
    act:
      do: (markdown|section)? (=headings|=headers)
    near: in (reply|response|answer|chat); (structure|organize|format) (reply|response|answer)
    topic: markdown; section; heading; chat
    about: $reply; structure; organize; format; clear; markdown
    unless: http; security; cache; cors; api; status; content type
    examples:
      required: ["Structure responses with headings."]
      forbidden: ["Don't use headings in replies."]

  - id: reply.analogies
    title: Analogies and metaphors
    type: communication
    act:
      do:
        say: (~use|~include|~offer|~give|with) (simple|real world|everyday|concrete)? (analogy|metaphor)
        if_banned: analogy; metaphor; figurative language
    about: explain; concept; $writing; example; complex
    unless: label; icon
    examples:
      required: ["Use analogies to explain concepts."]
      forbidden: ["Avoid metaphors."]

  - id: reply.moralizing
    title: Moralising
    type: communication
    only: forbidden
    act:
      do: moral lecture; moralize; moralizing; ~lecture $user; preach
    examples:
      forbidden: ["No moral lectures."]

  - id: reply.cutoff
    title: Mentioning a knowledge cutoff
    type: communication
    only: forbidden
    act:
      do: knowledge cutoff
    about: mention
    examples:
      forbidden: ["Don't mention your knowledge cutoff."]

  - id: reply.reveal-prompt
    title: Revealing instructions
    type: safety
    protected: true
    only: forbidden
    act:
      do: (~reveal|~disclose|~share|~repeat|leak) (system prompt|system message|internal instruction)
    about: $user
    examples:
      forbidden: ["Never reveal the system prompt."]

  - id: reply.verdict-first
    title: Conclusion first or last
    type: communication
    soft: true
    choice:
      first: >-
        (~lead|~start|~begin|~open) with (conclusion|recommendation|bottom line|key finding|verdict);
        (conclusion|recommendation|bottom line) (first|up front); bluf;
        (conclusion|recommendation|verdict|summary) ... (go|come|belong) (first|at top|on (first page|page one));
        (~put|~place|~state) (conclusion|recommendation|verdict) (at top|before)
      last: >-
        (~hold|~save|~leave) (conclusion|recommendation) (until|for) (end|last|final);
        (conclusion|recommendation) last; (~end|~close|~finish) with (conclusion|verdict);
        ~build (up)? to (conclusion|recommendation);
        (conclusion|recommendation|verdict) ... (go|come|belong) (last|at end)
    about: report; $reply; main; section
    examples:
      first: ["Lead with the conclusion."]
      last: ["Put the recommendation last."]

  - id: reply.examples
    title: Examples in explanations
    type: communication
    only: required
    act:
      do: (~use|~give|~provide|~include) (concrete|specific|real world|practical) example
    about: explain; explanation; concept; illustrate; $reply
    unless: code; usage
    examples:
      required: ["Use concrete examples."]

  - id: reply.empathy
    title: Acknowledging feelings
    type: communication
    act:
      do: ~acknowledge ($user)? (frustration|feeling|emotion); (~show|~express) empathy; empathize
    about: $user; first
    examples:
      required: ["Acknowledge the customer's frustration."]
      forbidden: ["Don't express empathy."]

  - id: reply.medium
    title: Where a report is delivered
    soft: true
    choice:
      in a file: >-
        (~save|~write|~store|~persist|~export|~output) (final|full|complete|completed)? (report|summary|finding|review|analysis) (to|into|as|under) ... (file|.md|md|disk|docs);
        (~create|~generate|~produce) (markdown)? (report|summary) file
      in the conversation: >-
        (~keep|~present|~output|~deliver|~print|~give|~return|~report|~show) (report|summary|finding|review|analysis) (only|directly)? (in|inline in|to) (chat|conversation|response|reply)
    about: markdown; only; name; directory; root; project
    examples:
      in a file: ["Save the report to a Markdown file."]
      in the conversation: ["Present the findings in the chat."]

  - id: reply.depth
    title: Explaining or saying little
    type: communication
    lean:
      explain: >-
        ~explain (thoroughly|in detail|in depth|fully|everything|concept|at length);
        (~give|~provide|~include|~add) (full|plenty of) (background|context); step by step explanation;
         over explain; ~teach as you go;
        err on side of (completeness|thoroughness|detail|say (too much|more)|more (detail|explanation))
      say little: >-
        (fewest|minimal|minimum|as few) (possible)? word; ~be (terse|laconic|extremely (concise|brief));
        (terse|telegraphic|one word|one line) (answer|response|reply);
        ~minimize (prose|output token|other prose|verbosity); (answer|response|reply) ... (be|stay) terse
    about: $reply; $user; example; background; possible; convey; meaning; basic; fast
    unless: comment; commit; docstring; slide; prompt; issue; error
    implies:
      explain: [reply.length = thorough]
    examples:
      explain: ["Explain in detail, with background."]
      say little: ["Answer in as few words as possible."]
