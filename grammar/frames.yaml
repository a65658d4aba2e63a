# How a heading or a lead-in bears on the items below it. Each is a regular expression, searched in its
# lower-case text with markup and leading numbers removed. The first frame that matches wins.
frames:
  # Items are cases, names or quotations, not orders.
  inert: >-
    ^(when (not )?to use|use (this skill |it )?(when|for|if)|(do not|don't|never) use (this skill |it )?(when|for|if)|
    (table of )?contents$|(additional |related |further |external |bundled )(resources|skills|reading|links|files)|
    see also|links$|triggers?\b|activat|keywords|glossary|(key )?(features|capabilities)$|benefits|advantages|
    disadvantages|pros\b|cons\b|symptoms|use cases|(common )?(rationali[sz]ations|excuses)|version history|licen[sc]e$)|
    \b(looking for|for the presence of|use this skill (when|to|for|if)|is useful (when|for)|signs (that|of))$
  sample: >-
    ^((good|correct|worked|usage|complete|full|quick|real.world) )?(examples?|samples?)\b(?! (must|should))|
    \b(for example|for instance|e\.g|such as|examples?)$
  # Each item is a ban, whatever its form.
  banning: >-
    ^(❌|🚫|⛔)|^((you|we|this skill|it|the agent) )?((must|should|will|do|does|shall|may) not|don'?ts?|never|must never|avoid|no)
    ( (do|use|ever|include|add|write))?( (any of )?(this|these|the following|that))?( \w+ (patterns|mistakes))?$|
    ^(try to avoid|discouraged|forbidden|prohibited|banned|disallowed|not allowed|bad|wrong|incorrect)
    ( \w+s)?$|
    \b(to avoid|not to (do|use)|never (to )?do|(must|should) (not|never)|does not do|do not|don't|avoid)$
  # Things and gerunds are bans. An imperative is a ban only under the first of these; elsewhere it is the remedy.
  shaming: \b(anti.?patterns?|bad practices?)\b
  warning: \b(pitfalls?|mistakes|gotchas|red flags|smells|warning signs|failure modes|failures|(common|critical|known) (issues|problems))\b
  # Items are alternatives, or things to look at.
  menu: >-
    \b(one of|either|options|alternatives|(two|three|four|five|six|several|different|\d) (ways|approaches|methods)|choices|choose (from|between)|comparison|vs|versus|trade.?offs|supported|
    supports|available|decision (tree|matrix|guide)|(check|look|watch|scan|search)( out)? for|flag|detects?|
    what to (flag|check|look)|troubleshooting|what not to|non.?goals|not the goals|out of scope)\b|^cut$|^(option|approach|alternative|method|strategy|pattern) [a-z0-9]\b
  conditional: ^(if|when|whenever|unless|for|in case|while|during|only (if|when)|otherwise|exceptions?)\b
softening: \b(try to|discouraged|prefer|preferred|preferences?|recommended|recommendations|suggestions?|tips|optional|consider|nice to have)\b
# Each item needs the user's agreement.
guarding: >-
  ^(always )?(ask|confirm|check with)( \w+){0,2} (first|before( \w+)?)$|
  \b(requires?|requiring|needs?|needing|only with) (\w+ ){0,2}(approval|permission|confirmation|consent|sign.off)( first)?$|
  ^(approval|permission|confirmation) (is )?(required|needed)( for)?$
step: ^(step|phase|stage) \w+\b
# Numbered items under one of these are steps, and not a numbered list of rules.
procedure: \b(workflow|procedure|process|steps|walkthrough|how it works)\b
# Bare names under one of these are choices.
stack: \b(stack|dependencies|tooling|technolog(y|ies)|conventions|standards|requirements|rules)\b
