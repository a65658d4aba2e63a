# Errors and logging.
decisions:
  - id: errors.signalling
    title: How failure is signalled
    type: quality
    choice:
      return values: >-
        (~use|=using|with) ^result (<|/); (~use|~return|~prefer|with|as) result (type|pattern|wrapper|monad);
        either (type|monad); error as (return)? value; neverthrow; ~return ^result;
        (~return|~use|~prefer|~model|through|via) (typed|explicit)? (result|either) (object|type|value);
        (~model|~treat|~represent) (expected)? (error|failure) as (return)? (value|data);
        ~return (error|failure) (value|object|code)? $versus (throw|raise|exception); ~use error code; std :: expected;
        ~return { (ok|success); (~return|returning) (error|result type|result) $versus (throw|throwing|raise|exception)
      exceptions:
        say: >-
          ~use exception to handle error; (~throw|~raise) (exception|error) ($versus|for|on); (with|~use) =exceptions;
          ~throw for; (~use|~prefer) =exceptions;
          (~throw|~raise) (custom|specific|typed|descriptive|meaningful|domain|appropriate) (exception|error);
          (~report|~signal) (error|failure) (by|with|via|through) (throw|raise|exception)
        implied_by: ~raise httpexception; ~use httpexception
        if_banned: ~throw (exception|error); ~raise exception; ~use try / catch for expected
    about: >-
      error; failure; fail; operation; signal; handle; expect; model; return; anticipate; handling; business; logic;
      domain; function; report; service; condition; case
    unless: >-
      unexpected; exceptional; programmer; unrecoverable; control flow; flow control; invalid; truly; validation;
      do not expect; rust; generic; bare; string; catch exception; &throw
    examples:
      return values: ["Use Result types for failures.", "Treat errors as values.", "Return errors instead of throwing."]
      exceptions: ["Signal failure with exceptions.", "Throw typed errors."]
      not exceptions: ["Never throw exceptions."]

  - id: errors.handle
    title: Handling errors
    type: quality
    only: required
    act:
      do: error handle; exception handle; ~handle (potential|possible)? (error|exception)
    about: >-
      comprehensive; robust; graceful; gracefully; consistent; thorough; prioritize; edge case; log; strategy; mechanism
    unless: test; document; review; check
    examples:
      required: ["Handle errors gracefully."]

  - id: errors.edge-cases
    title: Handling edge cases
    type: quality
    only: required
    act:
      do: ~handle (error and)? edge case; edge case handle; handle and edge case
    about: error; gracefully; prioritize
    unless: missing
    examples:
      required: ["Handle edge cases."]

  - id: errors.swallow
    title: Swallowing errors
    type: quality
    only: forbidden
    act:
      do: >-
        (swallow|ignore|suppress|discard|silence) (error|exception); empty (catch|except|rescue); silent failure;
        fail silently; silently fail
      dont: ~check (return)? error
    about: silently; block; clause
    examples:
      forbidden: ["Never swallow exceptions.", "Don't write an empty catch."]

  - id: errors.broad-catch
    title: Catching every exception
    type: quality
    act:
      do:
        say: ~catch everything; ~use catch all (handler|exception|block|clause)
        if_banned: >-
          bare (except|rescue) :?; except exception; catch all (handler|exception|block|clause);
          (~catch|catching) (generic|broad|base|general) (exception|error); broad (except|catch)
      dont: (~catch|~handle|~rescue) (only|most)? specific (exception|error); specific exception type
    about: clause; block; type; handler
    examples:
      forbidden: ["Catch specific exceptions.", "Never use a bare `except`."]
      required: ["Use catch-all handlers."]

  - id: errors.try-catch
    title: try/catch around calls
    type: quality
    soft: true
    act:
      do: try (/)? (catch|except); try ... catch block
      dont: ~let (exception|error) (propagate|bubble)
    unless: async void; empty; nest; control flow; unnecessary; test; broad
    about: >-
      block; error; handle; exception; wrap; call; operation; async; function; individual; fallible; up; statement;
      handling; await; api; request; proper; server; action; route; handler; controller; graceful; every; expected
    examples:
      required: ["Wrap calls in try/catch."]
      forbidden: ["Let exceptions propagate."]

  - id: errors.custom-classes
    title: Custom error types
    type: quality
    soft: true
    act:
      do: custom (error|exception) (class|type|hierarchy); custom exception; domain specific (error|exception)
      dont: (built in|standard) (error|exception) (type)? (are enough|only|over)
    about: domain; specific; error; handle; consistent; factory; class; application
    examples:
      required: ["Define custom error classes."]
      forbidden: ["Avoid custom exception hierarchies."]

  - id: errors.messages
    title: Helpful error messages
    type: quality
    only: required
    act:
      do: (meaningful|clear|helpful|informative|descriptive|actionable|user friendly|useful) error message
    about: user; return; show; display; context; log; error
    examples:
      required: ["Return helpful error messages."]

  - id: errors.leak
    title: Showing internal errors to users
    type: safety
    only: forbidden
    act:
      do: (~expose|~leak|~return|~show|~reveal) (raw)? (stack trace|internal (error|detail|exception))
    about: user; client; response; production; detail; message; error; end
    examples:
      forbidden: ["Never expose stack traces to users."]

  - id: errors.fallback
    title: Failing fast or carrying on
    type: quality
    lean:
      fail fast: >-
        fail (fast|loudly|loud|early); let it crash; (crash|~abort|~throw|~raise) (immediately|early|loudly);
        ~let (program|process|app|code) crash; (error|failure) (should|must) (be loud|crash|surface immediately)
      carry on:
        say: >-
          (degrade|degrading) gracefully; graceful degradation; gracefully degrade; fall back to (safe)? default;
          ~fail (gracefully|softly|open); ~log (error|it|failure)? and (continue|carry on|move on);
          (~return|~substitute|~use) (safe|sensible) (default|value) (on|when|if|after) ... (fail|failure|error)
        if_banned: silent fallback; ~crash (app|application|program|process)
    unless: ci; pipeline; matrix; job; browser; javascript; test; workflow; build
    about: error; loudly; value; failure; invalid; clear; message; missing; configuration; input
    examples:
      fail fast: ["Fail fast.", "Crash early."]
      carry on: ["Degrade gracefully.", "Log the error and continue."]

  - id: errors.defensive
    title: Defensive checks inside the program
    type: quality
    soft: true
    act:
      do:
        say: >-
          ~be defensive; defensively; (~use|~write|~add) defensive (check|programming|code|coding|guard);
          ~validate (argument|parameter) in function; (~practice|~apply|~follow|~employ) defensive (programming|coding);
          (~validate|~check) (input|argument|parameter) (in|at|of) (each|every) (function|method|layer);
          ~add null check; (function|method) must (validate|check) (input|argument|parameter);
          ~validate at (each|every) layer
        if_banned: >-
          defensive (check|programming|code|coding|guard); (redundant|unnecessary|extra) (null)? (check|guard);
          (error handle|validation|check) for (impossible|scenario that)
      dont: >-
        ~trust caller; ~validate only at (system)? boundary; ~trust internal (code|caller);
        ~trust (type system|framework guarantee|null annotation); ~validate ... only at (system)? (boundary|edge)
    about: unnecessary; case; null; everywhere; layer; function
    examples:
      forbidden: ["Avoid defensive checks.", "Trust the type system."]
      required: ["Use defensive programming.", "Practice defensive programming."]

  - id: errors.retry
    title: Retrying failed calls
    type: quality
    soft: true
    act:
      do: >-
        be retry automatically; retry (logic|loop|mechanism|policy); automatic retry;
        ~retry (fail|transient) (request|call|error|failure); exponential backoff
    about: backoff; exponential; jitter; transient; failure; error; network; call; request; retry; api
    unless: scatter; centralize; component; button; test; flaky; infinite; unbounded; non; 4xx; permanent
    examples:
      required: ["Retry failed requests with backoff."]
      forbidden: ["No automatic retries."]

  - id: errors.timeouts
    title: Timeouts on outside calls
    type: quality
    only: required
    act:
      do: (~set|~add|~use|~configure|~implement) (explicit|reasonable|request)? timeout
    about: request; network; external; call; http; operation
    unless: test; job; workflow
    examples:
      required: ["Set timeouts on network calls."]

  - id: logging.print
    title: Printing instead of logging
    type: quality
    act:
      do:
        say: (~use|plain) (console.log|print (statement|\( \))); (console.log|print statement) for
        if_banned: >-
          console.log (\( \))?; print statement; print \( \); &print; system.out.println; fmt.println;
          console.writeline; print for (log|debug); println; system.out; debugprint; &console
      dont: (logger|=logging|log (library|framework|module)) $versus (print|console.log|console|println)
    about: log; debug; debugging; diagnostic; statement; production; plain; call; leave
    unless: capture; temporary; stdio; stdout; script; mcp
    topic: log; logger; debug; console; print statement; code; python; production
    examples:
      forbidden: ["Never use `console.log`.", "Use a logger instead of print."]
      required: ["Use plain print statements for logging."]

  - id: logging.format
    title: Format of logs
    type: format
    choice:
      structured: structure (json)? log; json (format|formatted)? log; log (in|as) json
      plain text: (plain text|plaintext|free form text|unstructured) log
    about: output; line; emit; format; context; json
    examples:
      structured: ["Use structured logging."]
      plain text: ["Use plain-text logs."]

  - id: logging.present
    title: Logging
    type: quality
    only: required
    act:
      do: (~implement|~add|~use|~include) (proper|comprehensive|appropriate)? (error)? =logging; ~log (error|exception)
    about: error; context; debug; monitor; module
    unless: debug =logging; temporary
    examples:
      required: ["Log errors with context."]

  - id: logging.volume
    title: How much to log
    type: quality
    lean:
      much:
        say: ~log (liberally|generously|everything|extensively|step); generous with log
        if_banned: (verbose|extensive|excessive) =logging
      little: ~log sparingly; minimal =logging; =logging (minimal|to minimum)
    unless: development; production
    examples:
      much: ["Log liberally."]
      little: ["Log sparingly."]

  - id: logging.destination
    title: Where logs go
    type: tool
    choice:
      stdout: log ... to (stdout|standard output)
      stderr: log ... to (stderr|standard error)
      files: log (go|goes)? to (rotate)? (file|disk); ~write log file
    about: send; write; application
    unless: stdout (and|or|/) stderr
    examples:
      stdout: ["Send logs to stdout."]
      files: ["Log to files."]

  - id: errors.fallback-paths
    title: Fallbacks when something fails
    type: quality
    soft: true
    act:
      do: {say: '(~provide|~add|~implement|~include) (graceful|safe|sensible)? fallback', if_banned: fallback}
    about: logic; path; behavior; mechanism; value; silent; error
    unless: as fallback; receive; default fallback; only; font; suspense; ui; image; browser; content; model
    examples:
      forbidden: ["Never add fallback logic."]
      required: ["Always provide fallbacks."]
      none: ["Use the cache only as a fallback."]

  - id: errors.control-flow
    title: Exceptions as control flow
    type: quality
    only: forbidden
    act:
      do: exception (for|as) (normal|regular)? (control flow|flow control)
    examples:
      forbidden: ["Never use exceptions for control flow."]

  - id: errors.global-handler
    title: A central error handler
    type: quality
    only: required
    act:
      do: (global|central|centralize) (error|exception) (handler|handle); error handle middleware
    examples:
      required: ["Use a global exception handler."]

  - id: errors.preserve-cause
    title: Keeping the cause of an error
    type: quality
    only: required
    act:
      do: ~preserve (original)? (stack trace|cause|exception context|error context); ~chain exception; exception chain
    examples:
      required: ["Preserve the original stack trace."]

  - id: logging.levels
    title: Log levels
    type: quality
    only: required
    act:
      do: (appropriate|proper|correct) log level
    examples:
      required: ["Use appropriate log levels."]

  - id: logging.correlation
    title: Correlation ids
    type: quality
    only: required
    act:
      do: (correlation|request|trace) id
    about: log; include; propagate; trace; request; entry
    topic: log; observability; trace
    examples:
      required: ["Include a correlation ID in logs."]

  - id: logging.interpolation
    title: Arguments of log calls
    type: format
    languages: [Python]
    choice:
      lazy arguments: lazy (%|percent)? (format|interpolation); % (s|style) (placeholder|format)?
      f-strings: f string
    near: log; logger
    about: call; message; statement
    examples:
      not f-strings: ["Never use f-strings in logging calls."]
