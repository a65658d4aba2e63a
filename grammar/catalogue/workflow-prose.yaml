# Punctuation, spelling and voice.
words:
  pr: pr; pull request; merge request
  docs: doc; documentation; document; readme; markdown; guide; prose; page; article
  writing: prose; writing; text; copy; content; sentence; $docs; $reply

decisions:
  - id: prose.heading-case
    title: Letter case of headings
    type: format
    choice:
      sentence case: sentence case; ~capitalize only first word
      title case: title case; headline (case|style); ~capitalize (major|=every) word; ~capitalize =each word
    near: =headings; =headers; =headlines; =titles; subheading; heading (case|style|capitalization)
    about: heading; section; capitalization; $docs; subheading; proper noun
    unless: commit; button; label; $pr; column; menu; chart; axis
    examples:
      sentence case: ["Sentence case for headings."]
      title case: ["Use Title Case for headings."]
      none: ["Use title case for buttons."]

  - id: prose.em-dash
    title: Em dashes
    type: format
    act:
      do: em dash; emdash; long dash
    about: $writing; aside; character; en dash; punctuation; parenthetical; en; freely; emphasis; interruption; break
    unless: space; sparingly; overuse; excessive; range; per; unicode; u +
    examples:
      forbidden: ["No em dashes."]
      required: ["Use em dashes for asides."]

  - id: prose.serial-comma
    title: The serial comma
    type: format
    act:
      do: (oxford|serial) comma; comma before (final|last) (and|or)
    about: $writing; list; item; three
    examples:
      required: ["Use the Oxford comma.", "Never drop the serial comma."]
      forbidden: ["No Oxford comma."]

  - id: prose.exclamations
    title: Exclamation marks
    type: format
    act:
      do: exclamation (mark|point)
    about: $writing
    unless: operator; non null; typescript; bang; sparingly; excessive; multiple
    examples:
      forbidden: ["Never use exclamation marks."]
      required: ["Use exclamation points."]

  - id: prose.spelling
    title: English spelling
    type: format
    choice:
      American: (american|americanized|us|u.s.) (english|spelling); en-us spelling
      British: (british|uk) (english|spelling); en-gb spelling
      Australian: australian (english|spelling)
      Canadian: canadian (english|spelling)
    about: $writing; spelling; grammar; punctuation; comment; language
    examples:
      American: ["Use American spelling."]
      British: ["Write in British English."]

  - id: prose.person
    title: Grammatical person
    type: format
    choice:
      second person:
        say: >-
          second person; ~address (reader|user) (directly)? as =you; ~use &you; ~address reader directly;
          (~speak|~talk|~write) (directly)? to reader
        if_banned: '&you'
      third person: third person; impersonal (voice|style|construction)
      first person: first person; ~use (&we|&i)
    about: $writing; pronoun; reader; address; voice; perspective; you; view; point
    unless: >-
      description; camera; game; shooter; plural; test; docstring; bio; resume; verb; if they; system prompt;
      you are; assessment
    examples:
      second person: ["Address the reader as \"you\"."]
      third person: ["Write docs in the third person."]

  - id: prose.tense
    title: Tense of prose
    type: format
    choice:
      present: present tense
      past: past tense
      future: future tense
    topic: $docs; writing; prose; grammar
    about: $writing; verb; simple
    unless: commit; method; result; event; changelog; test; role; resume; subject; verb; or
    examples:
      present: ["Write documentation in the present tense."]
      not future: ["Avoid the future tense in docs."]

  - id: prose.contractions
    title: Contractions
    type: format
    act:
      do: contraction
    about: $writing; common; natural; tone
    unless: tensor; muscle
    examples:
      required: ["Use contractions."]
      forbidden: ["No contractions."]

  - id: prose.voice
    title: Active or passive voice
    type: format
    lean:
      active: active (voice|construction)
      passive: passive (voice|construction); in passive
    about: $writing
    examples:
      active: ["Prefer active voice.", "Avoid passive constructions."]
      passive: ["Use the passive voice."]

  - id: prose.jargon
    title: Plain or technical language
    type: communication
    lean:
      plain: >-
        (plain|simple|everyday|accessible|non technical) ,? (clear)? (language|word); (in|use) plain english;
        jargon free; (simple|plain) , (clear|direct) ,? and ... language;
        (~write|~explain) in (simple|plain|layman) term; ~translate technical (detail|term|jargon) (for|to|into)
      technical:
        say: >-
          (~use|using) technical? jargon; (technical|specialist) (terminology|vocabulary);
          industry standard terminology
        if_banned: jargon heavy? language?; buzzword
    about: $writing; technical; clear; unnecessary; simple; explain; heavy; excessive; complex; unnecessarily
    unless: define; defined; without (explanation|definition|explain|define)
    examples:
      plain: ["Use plain language.", "Avoid technical jargon."]
      technical: ["Use precise technical terminology."]

  - id: prose.sentence-length
    title: Short or long sentences
    type: format
    lean:
      short: >-
        (short|concise) ,? (simple|clear|direct|declarative)? =sentences; =sentences (short|concise);
        ~keep =every sentence short
      long: (long|complex|run on) =sentences
    about: $writing; paragraph; simple
    examples:
      short: ["Keep sentences short."]
      long: ["Write long sentences."]

  - id: prose.sentence-words
    title: Words in a sentence
    type: format
    bound: {of: sentence, unit: word, bare: max}
    about: length; average; long; limit
    unless: reply; robotic
    examples:
      <25: ["Keep sentences under 25 words."]

  - id: prose.paragraph-sentences
    title: Sentences in a paragraph
    type: format
    soft: true
    bound: {of: =paragraphs; (per|each|every) paragraph, unit: sentence, bare: max}
    about: length; short; long; limit
    unless: some
    examples:
      <=4: ["Limit paragraphs to 4 sentences."]

  - id: prose.short-paragraphs
    title: Short paragraphs
    type: format
    only: required
    act:
      do: short =paragraphs; =paragraphs short
      dont: long =paragraphs
    about: $writing; focused
    examples:
      required: ["Keep paragraphs short."]

  - id: prose.hype
    title: Marketing language
    type: communication
    only: forbidden
    act:
      do: (marketing|promotional|sales) (language|speak|fluff|tone); hype; superlative; hyperbole; cliche; cliché
    about: $writing
    examples:
      forbidden: ["Avoid marketing language."]

  - id: prose.define-terms
    title: Defining terms and acronyms
    type: communication
    only: required
    act:
      do: (~define|spell out|~expand|~explain) (acronym|abbreviation|technical term|jargon)
    about: first (use|mention|occurrence); term
    examples:
      required: ["Define acronyms on first use."]

  - id: prose.consistent-terms
    title: Consistent terminology
    type: communication
    only: required
    act:
      do: consistent (terminology|term|vocabulary); terminology consistent
    about: $writing
    examples:
      required: ["Stick to a consistent vocabulary."]

  - id: prose.inclusive
    title: Inclusive language
    type: communication
    only: required
    act:
      do: (inclusive|gender neutral|bias free) (language|term|pronoun)
      dont: gendered (language|pronoun|term)
    about: $writing
    examples:
      required: ["Use inclusive language."]

  - id: prose.bold
    title: Bold for emphasis
    type: format
    lean:
      bold:
        say: >-
          ~bold (key|important|critical) (term|point|word|phrase|concept);
          bold text? (for|to) (emphasis|emphasize|highlight|key|important); ~highlight ... in bold;
          ~bold (phrase|word|text)
        if_banned: =bold; boldface; bold (text|formatting)
      plain: ~leave ... unemphasized
    about: $writing; term; point; key; important
    unless: color; font; design; aesthetic; heading; sparingly
    examples:
      bold: ["Bold the key terms."]
      plain: ["Avoid bold for emphasis."]

  - id: prose.numbers
    title: Small numbers as words or digits
    type: format
    choice:
      words: >-
        ~spell out (small)? number; number ... (as|in) words; ~spell out (one|zero) (through|to) (nine|ten);
        (one|zero) (through|to) (nine|ten) ... as word
      digits: >-
        (numeral|digit) for (small)? number; number as (numeral|digit); number ... as (digit|numeral);
        ~use (numeral|digit)
    about: $writing; one; nine; ten; under; below; small; zero
    unless: above; greater; 10 and; start; begin; measurement; unit
    examples:
      words: ["Spell out numbers under ten."]
      digits: ["Use numerals for all numbers."]

  - id: prose.date-format
    title: Date format
    type: format
    choice:
      YYYY-MM-DD: {weak: yyyy-mm-dd; iso 8601; iso (date|format)}
      DD/MM/YYYY: {weak: dd/mm/yyyy; dd-mm-yyyy; dd.mm.yyyy}
      MM/DD/YYYY: {weak: mm/dd/yyyy; mm-dd-yyyy}
      month in words:
        weak: >-
          month (d|dd|day) , (yyyy|year); (d|dd|day) (month|mmmm|mmm) (yyyy|year); spelled out date;
          ~spell out month; month (spelled out|by name|name)
    near: =dates; date format; format date; write date
    about: date; format; $writing
    unless: api; json; filename; file name; parse; database; timestamp; .md; accept; input
    examples:
      YYYY-MM-DD: ["Write dates as YYYY-MM-DD.", "Date format: ISO 8601"]
      DD/MM/YYYY: ["Write dates as DD/MM/YYYY."]
      none: ["Save the plan as `YYYY-MM-DD-name.md`."]

  - id: prose.clock
    title: Clock format
    type: format
    choice:
      24-hour: 24 hour (clock|time|format)
      12-hour: 12 hour (clock|time|format)
    about: time; format; clock
    examples:
      24-hour: ["Use the 24-hour clock."]
      12-hour: ["Write times in 12-hour format."]

  - id: prose.units
    title: Units of measure
    type: format
    choice:
      metric: (metric|si) unit; metric system
      imperial: (imperial|us customary) (unit|system)
    about: measurement; $writing
    examples:
      metric: ["Use SI units."]
      imperial: ["Use imperial units."]

  - id: prose.quotes
    title: Straight or curly quotes
    type: format
    choice:
      straight: straight (quote|quotation mark)
      curly: >-
        (curly|smart|typographic) (quote|quotation mark); typographic (apostrophe|punctuation);
        (quotation mark|quote) ... be (typographic|curly)
    about: $writing; apostrophe; body
    unless: code; entity; xml
    examples:
      straight: ["Straight quotes only."]
      curly: ["Use curly quotes in prose."]

  - id: prose.ascii
    title: ASCII only
    type: format
    act:
      do: ascii (character)? only; only ascii; (plain|default to) ascii
      dont: non ascii (character|text)?; unicode (character|symbol)
    about: $writing; character; file; edit; create
    unless: diagram; art; name; test; handle; support; escape; input; key; identifier; must be only
    examples:
      required: ["Use ASCII only.", "Avoid non-ASCII characters."]

  - id: prose.style-guide
    title: Editorial style guide
    type: format
    choice:
      AP: ap (style|stylebook)
      Chicago: chicago manual
      Google: google developer documentation style
      Microsoft: microsoft (writing style guide|manual of style)
    about: guide; style; $writing
    unless: citation; cite
    examples:
      AP: ["Follow AP style."]
      Chicago: ["Follow the Chicago Manual of Style."]

  - id: prose.rhetorical-questions
    title: Rhetorical questions
    type: format
    act:
      do: rhetorical question
    about: $writing; open; opener; hook
    examples:
      forbidden: ["Avoid rhetorical questions."]
      required: ["Use rhetorical questions."]

  - id: prose.semicolons
    title: Semicolons in prose
    type: format
    act:
      do: semicolon
    near: prose; in (writing|sentence|copy|text)
    about: $writing
    examples:
      forbidden: ["Don't use semicolons in prose."]
      none: ["Omit semicolons."]

  - id: prose.fragments
    title: Sentence fragments
    type: format
    act:
      do: >-
        sentence fragment; telegraphic (style|language); ~drop article; ~write in (=fragments|shorthand);
         =fragments (be)? (ok|fine)
      dont: (complete|full) =sentences; (complete|full|whole) ,? grammatical sentence
    about: $writing; incomplete thought
    unless: comment; title; docstring; slide; bullet; error; graphql; query; react
    examples:
      required: ["Use sentence fragments."]
      forbidden: ["Write in complete sentences."]

  - id: prose.all-caps
    title: Capitals for emphasis
    type: format
    act:
      do: (all caps|capital|uppercase) for emphasis
    about: $writing
    examples:
      forbidden: ["Don't use all caps for emphasis."]

  - id: prose.idioms
    title: Idioms
    type: communication
    only: forbidden
    act:
      do: =idioms
    topic: $docs; translate; global; audience; cultural; writing
    about: $writing; slang
    examples:
      forbidden: ["Avoid idioms in documentation."]

  - id: prose.belittling
    title: Words such as "simply"
    type: communication
    only: forbidden
    act:
      do: '&simply; &obviously; &easy'
    topic: $docs; writing; word
    about: word; just; simply; easy; obviously; $writing
    examples:
      forbidden: ["Avoid the word \"simply\"."]

  - id: prose.translate-code
    title: Translating code and names
    only: forbidden
    act:
      do: ~translate (code|code block|identifier|variable name|product name|brand name|url)
    topic: translation; localize; localization; language
    unless: from; into; to
    examples:
      forbidden: ["Localization >> Do not translate code blocks."]

  - id: prose.opening
    title: How a piece opens
    type: communication
    soft: true
    choice:
      a hook: >-
        (~open|~start|~begin|~lead) (article|post|piece|essay)? with ... (hook|anecdote|story); ~hook reader;
        (strong|compelling|attention grabbing) (hook|opening)
      the point: >-
        (~open|~start|~begin|~lead) (article|post|piece|essay)? with (main|key|most important)? (point|takeaway|news|thesis);
        inverted pyramid
    topic: $writing; post; blog; essay
    about: $writing; post; question; reader; first; line
    unless: user story
    examples:
      a hook: ["Open the article with a hook."]
      the point: ["Start the article with the main point."]

  - id: prose.conclusion
    title: A closing section that sums up
    type: format
    soft: true
    act:
      do:
        say: >-
          (conclusion|concluding|key takeaway|wrap up) (section|paragraph);
          (~end|~close|~finish) ... with (conclusion|key takeaway|takeaway)
        if_banned: in conclusion; (generic|summary|tidy) (conclusion|ending)
    topic: $writing; post; blog; essay
    about: $writing; post; short; brief; strong; clear
    examples:
      required: ["Close the article with key takeaways."]
      forbidden: ["Articles >> No concluding paragraph."]

  - id: prose.translate-terms
    title: Translating technical terms
    act:
      do: ~translate (technical|domain|industry)? (term|terminology|jargon)
      dont: >-
        (~keep|~leave|~preserve|~retain) (technical|domain|industry) (term|terminology|jargon) (in (english|original)|untranslated|as is)
    topic: translate; translation; localize; localization; language
    about: language; target; original; english
    unless: friendly; plain; business; simple; non technical
    examples:
      required: ["Translate all technical terms."]
      forbidden: ["Translation >> Keep technical terms in English."]

  - id: prose.literal
    title: Literal or free translation
    lean:
      literal: >-
        ~translate (literally|word for word|verbatim); (literal|word for word) translation;
        faithful to (source|original) wording
      free: >-
        ~translate (for meaning|idiomatically|naturally|freely); (idiomatic|natural sounding) translation;
        ~adapt idiom; transcreate
    about: text; source; naturally; meaning
    examples:
      literal: ["Translate word for word."]
      free: ["Avoid literal translation."]
