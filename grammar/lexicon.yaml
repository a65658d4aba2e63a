# Word classes. Words are separated by spaces, and the phrases of a cue by commas.
classes:
  # Verbs that are rarely nouns: wherever one opens a clause, the clause is an order.
  verbs: >-
    accept achieve acknowledge activate adapt add adhere adjust adopt aim align allow alter amend analyze annotate
    announce anticipate apologize append apply approve arrange ask assert assess assign assume attach authenticate
    automate avoid await be begin believe bind bring bump calculate carry catch centralize choose cite clarify
    classify collect colocate combine communicate compare compile compose compress compute conclude configure confirm
    conform connect consider consolidate consult consume continue convert coordinate create customize declare
    decompose decouple define delegate delete deliver demonstrate deprecate derive describe destructure detect
    determine develop disable disallow discard disclose discuss dismiss dispose distinguish divide do edit
    eliminate embed embrace emit emphasize employ enable encapsulate enclose encode encourage encrypt enforce engage
    enhance ensure enter enumerate escalate establish evaluate examine exclude execute expand expect explain explore
    expose extend extract fabricate favor fetch fill find finish flatten follow forbid forget freeze gather generate
    get give go hardcode have hide identify ignore implement improve include incorporate increase indicate infer
    inform initialize inject insert inspect install instantiate integrate interrupt introduce invent investigate
    invoke involve isolate iterate justify keep know learn leave let leverage locate maintain make manage maximize
    memoize mention migrate minimize modify mutate narrate navigate neglect normalize notify obey observe obtain omit
    operate opt optimize organize overwrite paraphrase parameterize parse perform persist pick populate praise
    precede prefer prepare prepend preserve prevent prioritize proceed produce prohibit promote propagate propose
    protect prove provide publish put quantify raise re reach read rebase recommend reduce refactor refer refine
    reflect refrain refuse regenerate register reject rely remember remind remove rename render reorder repeat
    rephrase replace represent reproduce require rerun reserve resist resolve respect respond restate restore
    restrict retain retrieve reuse reveal revert revise rewrite rotate sanitize save say see seek select send
    serialize serve settle share shorten show shuffle simplify simulate skim skip solve speak specify speculate spell
    spend squash standardize stay steer stick stop strip strive submit suggest summarize supply suppress swallow take
    teach tell terminate think throw translate treat trim try turn understand unwrap use utilize validate verify
    visualize wait warn wrap write abbreviate accumulate assemble bury concatenate construct decide depend diagnose
    extrapolate generalize honor improvise inflate instruct interpolate interpret overuse rebuild redefine reinvent
    destroy erase kill nuke revoke uninstall wipe remain resize restructure satisfy soften subscribe substitute tackle truncate unregister widen
  # Verbs that are often nouns too: "Test the change", but "Test files live in tests/".
  noun_verbs: >-
    abort access act address aggregate alert answer archive attempt audit back balance base batch benchmark block
    bold branch break browse build bundle bypass cache call cancel cap capitalize capture cast center chain
    challenge change check checkout clean clear click clone close code comment commit complete control copy count
    cover craft crop cut debounce debug default defer deploy design dig dispatch display document download draft
    draw drive drop duplicate echo end escape estimate exit export express fail fall filter fit fix flag focus force
    fork format forward frame grant group guard guess guide handle hash highlight hold host import indent index
    inherit inline issue join label launch lead lean limit link lint list listen load lock log look loop map mark
    mask match measure merge mirror mix mock model monitor move name nest note number offer open order outline output
    override package paginate pair panic pass paste patch pause phrase pin place plan plot point poll post preface
    prefix present preview print process profile prompt pull purge push query question queue quote rank rate recap
    record redact reference refresh release reply report request research reset restart resume retry return review
    roll round route run scale scan schedule scope score search secure seed separate set ship sign sleep sort spawn
    split spread stage start stash state store stream structure stub style suffix support surface swap switch sync
    tag tailor talk target test throttle touch trace track train transform trigger trust tune type update upgrade
    upload view walk watch weigh wire work yield
    dump flush hand help hit jump land leak pad pay practice shape
  # Verbs that say no more than "have this": their object is the choice.
  use_verbs: >-
    use utilize employ leverage adopt prefer favor choose pick follow apply stick rely go default opt reach write add
    include put keep make have be do implement define create declare enable ensure maintain provide give switch
    prioritize embrace enforce adhere conform take set introduce produce require need lean aim strive try run call
    get stay remain come contain allow permit avoid generate output emit leave build specify practice
    integrate incorporate insert embed attach supply offer show present
  # At the head of a clause, these turn its object into something unwanted.
  negative_verbs: >-
    avoid skip omit forget neglect forbid prohibit disallow ban refrain refuse resist eliminate exclude remove drop
    disable strip minimize discourage flag
  weak_verbs: avoid minimize discourage prefer favor prioritize try aim strive lean recommend encourage default
  determiners: a an the any all every each your our my its their this these those some both
  auxiliaries: >-
    is are was were be been being am has have had does do did must should shall may can could will would might
  prepositions: >-
    for in on at to from of with by into onto inside within outside across through via using as under over per
    between during about around against throughout among near beside alongside toward towards
  conjunctions: and or nor , / & +
  # Words that add nothing to what a rule demands.
  fillers: >-
    specifically you we i me us it they them that there here please always ever just simply also still only really very strictly
    explicitly consistently properly correctly carefully actually absolutely exclusively directly clearly actively
    heavily strongly instead sure then first else whatsoever anywhere everywhere kind sort way thing up out down off
    away back own such more most so too well etc code codebase project repo repository proper appropriate
    appropriately effectively required mandatory preferred recommended used default standard convention approach
    pattern style syntax rule important critical primary good best better right correct again whenever wherever
    regardless whatever anything something not no never
  # "for readability" gives a reason and narrows nothing.
  benefits: >-
    readability clarity consistency maintainability performance safety security simplicity speed efficiency brevity
    reliability testability reusability accessibility scalability resilience flexibility robustness stability
    portability reproducibility compatibility correctness modularity quality improved enhanced optimal easier faster
    cleaner maximum
  destructive: >-
    delete remove drop destroy overwrite erase wipe purge truncate reset rm rmdir discard revert rewrite push
    deploy publish merge commit amend rebase kill terminate shutdown sudo destructive irreversible secret credential
    password token production prod leak expose exfiltrate pii bypass disable pay purchase charge send modify
    uninstall prune migrate execute env ssh chmod chown deletion removal destruction nuke clobber teardown deployment
    revoke decommission reboot unlink shred
  # A heading made of these names a subject, and limits nothing.
  topics: >-
    set setup install installation style styling format formatting formatter lint linting linter test testing tooling
    toolchain convention standard overview introduction summary context background purpose goal objective scope
    workflow process procedure development develop coding programming engineering write writing working work build
    building command script stack tech technology technical library framework package manager management managing
    environment configuration config structure organization architecture design quality naming name indentation
    whitespace layout git version control commit committing branch branching pull request pr review merge merging
    documentation doc comment error handling logging security safety performance optimization communication response
    tone voice behavior output language import type typing file directory folder policy guide guidance reminder
    checklist other misc miscellaneous additional extra basics fundamental philosophy mandatory absolute hard golden
    top main global shared universal overall quick start started getting get usage use how what why do avoid
    prefer follow remember expectation boundary guardrail limit agent assistant ai claude copilot team contributing
    contribution debugging maintenance maintainability readability verification validation check run running data
    database storage dev specific house hygiene etiquette recommendation reference phase negotiable non first
  # In a heading, one of these makes it a case.
  cases: >-
    legacy prototype throwaway hotfix sandbox experimental spike scratch demo deprecated emergency
    temporary playground poc mvp vendored greenfield brownfield
  # So do these, when it has no other subject.
  places: >-
    production staging local locally ci windows mac macos linux unix wsl ios android mobile desktop backend frontend
  # And these after a name: "Billing service".
  components: service app microservice
  # For claims whose key is made from the words. Silent words are left out of a key, and so are these verbs.
  silent: try refrain a an the any you we please always ever do does be is are am instead consistently strictly just
  using: use utilize employ leverage prefer favor choose adopt
  pointers: it them this these those they above below following here there such same so
  vague: >-
    file output result data content text thing item one step work task change code time list detail information
    directory folder name value type option user example section part case
  measures: limit cap max maximum min minimum length long size total count number stay keep exceed restrict target
  slots: framework library manager formatter linter runner bundler orm broker checker engine provider font typeface
  # Headings that end in one of these name a part of a document, not a kind of thing.
  sections: >-
    practice guideline principle requirement tip note consideration concept step instruction directive basic
    detail preference feature tool dependency constraint general core key common strategy technique essential
  # "To" after one of these starts no purpose.
  before_infinitives: >-
    try aim strive need have remember forget sure want permission better best refuse attempt hesitate free able allow
    how you user them way ought fail continue begin start approval offer prefer not never switch default stick commit
    forbidden prohibited allowed permitted push directly limit set plan mean
  # A condition made of these holds always: "throughout the entire workflow".
  everywhere: entire whole workflow process session conversation time case circumstance situation task work general
  # The commonest words of other languages that are written in Latin letters.
  foreign: >-
    de la el los las que en un una por para con del se es le les des du et est pour dans une pas sur der die das und
    ist nicht mit den zu ein eine für von da dos não uma em il di che sono het een van voor niet yang dan untuk và của
    không bir için nie się och att
  # "For better X" gives a reason, whatever X is.
  comparatives: better improved enhanced easier faster cleaner clearer simpler safer greater optimal maximum
  # After "or", these leave a choice open.
  ways_out: similar equivalent another other whatever whichever any the your without
  people: user i me human maintainer owner customer they
  # A ban with one of these is against too much of the thing, and not against one kind of it.
  degrees: >-
    unnecessary excessive decorative gratuitous heavy extra additional needless superfluous many much unneeded flashy
    fancy elaborate lengthy verbose
  documents: plan spec specification adr prd postmortem rfc changelog
irregular: >-
  wrote:write written:write ran:run built:build made:make kept:keep sent:send gave:give given:give took:take
  taken:take chose:choose chosen:choose threw:throw thrown:throw caught:catch left:leave told:tell said:say
  found:find held:hold hid:hide hidden:hide shown:show broke:break broken:break drawn:draw driven:drive began:begin
  begun:begin brought:bring froze:freeze frozen:freeze got:get goes:go went:go does:do did:do done:do has:have had:have
  is:be are:be was:be were:be been:be am:be thought:think spoken:speak spelt:spell children:child indices:index
  people:person axes:axis analyses:analysis statuses:status aliases:alias caches:cache cookies:cookie emojis:emoji
  apis:api uris:uri clis:cli uis:ui favour:favor favours:favor favoured:favor behaviour:behavior behaviours:behavior
  colour:color colours:color analyse:analyze licence:license centre:center rewritten:rewrite overwritten:overwrite
  pandas:pandas polars:polars kubernetes:kubernetes postgres:postgres canvas:canvas series:series alias:alias
  always:always its:its https:https windows:windows rails:rails jenkins:jenkins news:news unless:unless
cues:
  NEG: >-
    never, not, no, nothing, none, neither, nobody, no longer, under no circumstances, at no point, stop using,
    steer clear of, stay away from, keep away from, get rid of, free of, free from, ❌, 🚫, ⛔, ✗
  # These follow the thing that they ban.
  # Like a ban with "unless necessary".
  SELDOM: >-
    sparingly, only when necessary, only if necessary, only where necessary, only when needed, only if needed,
    only where needed, only as needed, only when absolutely necessary, only when required, only when essential,
    only as a last resort, as a last resort, to a minimum, with restraint, rarely
  # Any rule gives way to the user.
  YIELDING: >-
    unless specified otherwise, unless otherwise specified, unless told otherwise, unless stated otherwise,
    unless otherwise stated, unless instructed otherwise, unless otherwise instructed, unless otherwise noted
  BANNED: >-
    forbidden, banned, prohibited, disallowed, discouraged, not allowed, never allowed, not permitted,
    never permitted, not acceptable, never acceptable, unacceptable, off limits, be avoided, not be used,
    never be used, not used, never used, not recommended, not welcome, an anti pattern
  MUST: >-
    must, shall, have to, has to, need to, needs to, always, mandatory, make sure, be sure, required,
    without exception, no exceptions, without fail, and nothing else, nothing else, at all times, at all costs
  SHOULD: >-
    should, ought to, ideally, preferably, preferable, preferred, generally, usually, typically, normally, mostly,
    where possible, when possible, if possible, whenever possible, wherever possible, as much as possible,
    where appropriate, when appropriate, if appropriate, as appropriate, where applicable, when applicable,
    if applicable, where practical, when practical, where feasible, when feasible, whenever feasible, if feasible,
    where it makes sense, when it makes sense, where you can, when you can, by default, in general, recommended,
    is better, best to, better to, err on the side of, consider, if needed, when needed, as needed,
    if necessary, when necessary, where necessary, where needed, if available, when available,
    as a rule, in most cases, most of the time,
    unless necessary, unless absolutely necessary, unless strictly necessary, unless needed, unless truly needed,
    unless really necessary, unless absolutely needed, unless required, unless essential, unless unavoidable, as you can, as you reasonably can, as possible,
    it is better to, it is best to, try to, aim to, strive to, tend to
  MAY: >-
    may, can, could, might, optionally, optional, feel free to, is fine, are fine, is ok, is okay, are ok,
    is acceptable, are acceptable, is allowed, are allowed, is permitted, are permitted, if desired,
    no need to, not need to, not have to, need not, not required, not necessary
  IF: >-
    if, when, whenever, while, where, wherever, in case, in case of, as long as, provided that, as soon as, whether
  UNLESS: >-
    unless, except, except for, except when, except where, except if, apart from, other than, aside from,
    with the exception of, until, save for
  WITHOUT: without, with no, with zero
  BEFORE: before, prior to, ahead of
  AFTER: after, once
  CONTRAST: instead of, rather than, in place of, as opposed to, in preference to, replaces, replacing, better than, beats
  FAVOURING: in favor of, in favour of
  REASON: >-
    because, since, so that, in order to, which, as it, as they, as this, as these, given that, due to, or else,
    even if, even when, even though, even in, even for, not even, no matter, although, though, ensuring, allowing,
    making it
  EXAMPLE: e . g ., e . g, eg, i . e ., i . e, for example, for instance, such as, like, including, especially
  RELATIVE: that, who, whose, what, how, why
  BREAK: ;, —, –, --, -, →, ->, =>, but, then, and then, and only then, otherwise, whereas
# Written as in the catalogue.
phrases:
  consent: >-
    ask; =requested; (explicit|user|direct) request; on request; =told; instruct; =instructed; approve; approval;
    permission; consent; confirmation; =confirmed; (explicit|user|prior) (authorization|instruction); =authorized;
    go ahead; sign off; check with (user|me|owner); (user|i|me|they) ... (say|tell|want|agree|confirm|ok|request)
  harmful: >-
    force ... (push|delete|merge|overwrite|update|remove|reset|checkout|install|deploy); -- force; force flag|option;
    git clean; ~clean ... (directory|folder|tree|file|database); (api|private|ssh|secret|access|signing|encryption) key;
    (log|print|share|hardcode|store) ... =keys; (shut|tear) ... down; (take|bring) down;
    (empty|clear|flush) ... (bucket|table|database|trash|queue|directory|folder); terraform apply; no verify; lose ... (data|work);
    data loss; (edit|change|alter|touch) ... (migration|schema|database|history|backup); format ... (disk|drive)
  harmless: >-
    (design|color|spacing|semantic|theme) token; ~modify ... (prop|state|argument|parameter|array|object|prototype|dom);
    (~drop|~remove) ... (word|shadow|article|outline|indicator); drop (down|below); css reset
  asking: >-
    ask; ~confirm before; ~check in before; (approval|permission|consent|sign off) be (required|needed);
    (~prompt|~consult) (user|me|owner|maintainer|human); (confirm|check|check in) with (user|me|owner|maintainer|human); user ... (confirm|approve|ok);
    (get|obtain|request|require|seek|wait for|await|need) ... (approval|permission|confirmation|consent|ok|go ahead|sign off)
  asking_leave: (ask|get|obtain|request|seek|require|need|wait) ... (permission|approval|confirmation|consent) (to|for)
  on_request: (on|upon) explicit? request; with ... (approval|permission|consent)
  permission: approval; approve; permission; confirmation; confirm; consent; sign off; ask ... first; (my|user) ok; go ahead
