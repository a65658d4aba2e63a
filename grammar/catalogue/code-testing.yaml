# How tests are written.
words:
  e2e: e2e; end to end; browser; ui
  fake: mock; stub; fake

decisions:
  - id: test.e2e-tool
    title: Browser test tool
    type: tool
    repository_wide: true
    choice:
      Playwright:
        weak: playwright
        implied_by: >-
          playwright.config; @ playwright / test;
          page . (goto|locator|route|getbyrole|getbytestid|getbytext|getbylabel); test . (describe|step|beforeeach);
          playwright . sync api; sync playwright
      Cypress:
        say: cypress
        implied_by: cypress.config; cy . (get|visit|intercept|contains|request|wait|session|fixture); . cy . (js|ts)
      Selenium: {weak: selenium; webdriver, implied_by: webdriverwait; by . (id|xpath|cssselector)}
      Puppeteer: {weak: puppeteer}
      WebdriverIO: webdriverio
    near: test; e2e; end to end; cypress; playwright $versus
    about: $e2e; test; framework; tool; automation; suite
    unless: screenshot; capture; mcp; scrape; scraping
    examples:
      Playwright: ["Use Playwright for E2E tests.", "Import from `@playwright/test`."]
      not Cypress: ["Don't use Cypress."]
      Cypress: ["Stub requests with `cy.intercept`."]
      none: ["Take a screenshot with Playwright."]

  - id: test.selectors
    title: How tests find elements
    type: tool
    soft: true
    choice:
      test ids: >-
        data testid; data test id?; data cy; test =ids; test id (selector|locator|attribute); testid; getbytestid
      roles: >-
        or aria attribute; semantic query; getbyrole; role based (locator|selector|query);
        (accessible|semantic|user facing|accessibility) (locator|selector|query);
        (~query|~select|~find|~locate) ... by (aria|accessible)? role; role (locator|selector|query)
    about: >-
      selector; locator; element; attribute; select; query; find; locate; stable; label; text; brittle; rely; test;
      dom structure; user facing; resilient
    topic: test; testid; getbyrole; getbytestid; by role; e2e; playwright; cypress; selenium
    unless: order of preference; sparingly; attachment; last resort; fallback; fall back
    examples:
      test ids: ["Testing >> Select elements by `data-testid`."]
      roles: ["Testing >> Prefer role-based locators."]

  - id: test.fixed-waits
    title: Fixed waits
    type: quality
    act:
      do:
        say: >-
          (fix|hard coded|hardcode|arbitrary|static) (wait|timeout|sleep|delay); (page .)? waitfortimeout (\( \))?;
          wait for timeout; thread.sleep; cy.wait; (~pause|pausing|~sleep|~wait) for fixed (time|duration|period)
        weak: '&sleep; time.sleep; =sleeps'
    near: test; wait
    about: test; page; call; time; sleep; pause; fixed; transition; animation; increase; default; timeout; ms
    topic: test; e2e; playwright; cypress; selenium; browser; wait; waitfortimeout
    unless: alias; @; appropriate wait
    examples:
      forbidden: ["Avoid fixed waits in tests."]

  - id: test.waiting
    title: How browser tests wait
    type: tool
    soft: true
    choice:
      auto-waiting: auto wait; built in waiting; automatic waiting
      explicit waits:
        say: explicit wait; webdriverwait
        implied_by: ~wait for networkidle; waitforloadstate; wait for load state; waitforselector; wait for selector
    about: playwright; built in; mechanism; rely; element; state; strategy
    examples:
      auto-waiting: ["Rely on auto-waiting."]
      explicit waits: ["Use explicit waits.", "Call `waitForSelector` on the element."]

  - id: test.network-idle
    title: Waiting for networkidle
    type: tool
    act:
      do: networkidle; network idle
    about: wait; page; load; state; waitforloadstate
    examples:
      forbidden: ["Never wait for `networkidle`."]

  - id: test.page-objects
    title: Page objects
    type: format
    act:
      do: page object model?
    about: test; $e2e
    examples:
      required: ["Use the Page Object Model."]

  - id: test.mock-database
    title: Mocking the database
    type: quality
    act:
      do: >-
        (database|db) (access|call)? must be ($fake); ($fake) (out)? (database|db); (database|db) mock;
        ($fake) (repository|dbcontext|persistence layer|data layer|data access|prisma);
        (~replace|~swap) (database|db|persistence layer) (with|for) ($fake)
      dont:
        say: >-
          ~use (testcontainers|test container) for ... (database|db);
          (real|actual|live) (test)? (database|db|postgres|postgresql);
          (real|actual|live) (mysql|mongodb|mongo|sql server|redis)
        implied_by: testcontainers
    unless: production; prod
    about: >-
      integration; test; connect; call; access; layer; connection; instance; hit; unit; run; against; container; query
    topic: test; mock; testcontainers; stub; fake
    examples:
      required: ["Mock the database in tests.", "Mock the repository in tests."]
      forbidden: ["Use a real database in tests.", "Use Testcontainers."]

  - id: test.mock-network
    title: Mocking external services
    type: quality
    soft: true
    act:
      do:
        say: >-
          $fake only (external|third party) (api|service|dependency)?;
          $fake for ... (api call|external (api|service|dependency)); ~mock at boundary;
          (external|third party) (http)? (api|call|service) must be $fake;
          $fake (out)? (external|third party|network|http|remote) (http)? (api|service|dependency|call|request|system)?;
          $fake api (call|response|request);
          (~intercept|$fake) (outbound|outgoing|backend|server) (request|call|response);
          test ... (no|without) network access; test ... run offline
        implied_by: msw; mock service worker; nock; wiremock; cy . intercept
      dont: >-
        live sandbox; (real|live) (external|third party)? (network|api|service) (call|request|integration)?;
        (real|live|actual) (backend|server|endpoint|sandbox)
    topic: test; mock
    unless: key; credential; token
    about: >-
      db; database; test; hit; suite; call; response; isolate; against; provider; endpoint; https; deterministic; unit;
      module; run
    examples:
      required: ["Mock external APIs.", "No real network in tests.", "Tests must run offline."]
      forbidden: ["Test against the real third-party API."]

  - id: test.mock-collaborators
    title: Mocks or real collaborators
    type: quality
    lean:
      mocks:
        say: >-
          ~inject (fake /)? mock; ~test ... (using|with) =mocks; ~mock (collaborator|dependency);
          (mock|test double) (for|to isolate) dependency; $fake (each|every|internal) (dependency|collaborator);
          ~isolate ... (with|using|by) (=mocks|=mocking|test double);
          (~use|~create|~inject) (=mocks|test double|=stubs) (for|to) (dependency|collaborator|isolate);
          ~mock (other|imported) (module|class|service)
        if_banned: ~mock (everything|internal (logic|code|module|class)?); over mock; excessive mock
      real code: >-
        ~mock only (external|at boundary); (real|actual) (collaborator|implementation|object|code|dependency);
        fake $versus mock; (~minimize|~limit) (use of)? (=mocks|=mocking); mock (sparingly|as little);
        (=mocks|=mocking) ... last resort; ~only mock; real (thing|instance|service|component|module) $versus mock
    topic: test; mock
    unless: mock data; ~mock (external|third party); for external
    about: unit; test; class; module; mock; isolate; behavior; possible; under test; implementation
    implies:
      mocks: [test.mocks = required]
    examples:
      mocks: ["Mock every collaborator in unit tests.", "Isolate the unit with test doubles."]
      real code: ["Prefer real collaborators over mocks.", "Mock sparingly."]

  - id: test.one-assertion
    title: One assertion per test
    type: format
    act:
      do: >-
        (one|single|1) logical? (assertion|assert|expect|expectation) per test;
        test ... (one|single) (assertion|assert); (one|single) (assertion|assert|expect) (in|for) (each|every) test
      dont:
        say: >-
          ~group related assertion; (multiple|several|related) (assertion|assert) (in|per) (one|single|same)? test;
          (multiple|several) (assertion|assert|expect) ... (fine|ok|okay|acceptable|allowed)
        if_banned: (multiple|several|many) (assertion|assert)
    about: group; case; method; exactly
    examples:
      required: ["One assertion per test."]
      forbidden: ["Group related assertions in one test."]

  - id: test.one-behaviour
    title: One behaviour per test
    type: quality
    only: required
    act:
      do: >-
        (one|single) (behavior|concept|thing|scenario|concern) per test;
        test ... (one|single) (specific)? (behavior|concept|thing|scenario); ~keep test focus
      dont: multiple (behavior|concept|thing|scenario) in (one|single) test
    about: test; verify; method; case; focus
    examples:
      required: ["Cover one behaviour per test."]

  - id: test.snapshots
    title: Snapshot tests
    type: tool
    soft: true
    act:
      do: snapshot test; tomatchsnapshot (\( \))?; tomatchinlinesnapshot; stored snapshot
    about: component; ui
    unless: large; sparingly; huge; update; review
    examples:
      forbidden: ["No snapshot tests."]
      required: ["Use snapshot tests for components."]

  - id: test.level
    title: Unit or integration tests
    type: quality
    lean:
      unit: >-
        mostly unit test; unit (test)? $versus (integration|e2e|end to end); test pyramid;
        (most|bulk of|majority of) (test|suite) ... unit test; ~focus on unit test;
        (~prefer|~favor|~prioritize) unit test
      integration: >-
        mostly integration test?; (integration|e2e|end to end) (test)? $versus unit; test trophy;
        (most|bulk of|majority of) (test|suite) ... integration test; ~focus on integration test;
        (~prefer|~favor|~prioritize) (integration|e2e|end to end) test
    examples:
      unit: ["Write mostly unit tests."]
      integration: ["Prefer integration tests over unit tests.", "Prioritize integration tests."]

  - id: test.should-titles
    title: Test titles start with "should"
    type: format
    act:
      do: {weak: '&should'}
    near: test (title|name|description); title test
    about: start; begin; leading; word; prefix
    unless: when; pattern; given
    examples:
      required: ["Start test titles with \"should\"."]
      forbidden: ["No \"should\" in test titles."]

  - id: test.name-pattern
    title: Pattern of test names
    type: format
    choice:
      Method_Scenario_Result: >-
        (method|methodname|unitofwork|unit) (name)? (scenario|condition|state|stateundertest) (expected|expectedbehavior|expectedresult|result|expectedoutcome)
      method_should_when: (method|methodname) should (expectedbehavior|expected behavior|expected|result) when
      should_when: should (expectedbehavior|expected behavior|expectedresult|dosomething|x) when
      given_when_then: {weak: given ... when ... then}
    near: test (method)? name; name test; naming
    about: test; method; name; naming; pattern; format; scenario; condition; behavior; descriptive
    topic: test
    examples:
      Method_Scenario_Result: ["Name tests `Method_Scenario_Expected`."]
      should_when: ["Name tests `should_doSomething_when_condition`."]
      none: ["Keep test names short."]

  - id: test.descriptive-names
    title: Descriptive test names
    type: quality
    only: required
    act:
      do: >-
        (descriptive|meaningful|clear) test (and step|method|case|function)? (name|title|description);
        test (name|title) ... (describe|explain|state); ~name test (descriptively|clearly)
    about: behavior; intent; expect; scenario
    examples:
      required: ["Give tests descriptive test names."]

  - id: test.internals
    title: Testing implementation details
    type: quality
    act:
      do: >-
        implementation detail; (~test|~call) private (method|function|helper);
        ~test internal (helper|state|method|function)?; ~test implementation
      dont: >-
        ~test (user|user visible|observable|public)? behavior; (user visible|observable) behavior;
        ~test (through|via) public (api|interface)
    about: test; internal; assert; rely; couple; focus; target; verify; check
    topic: test
    unless: comment; error; expose; leak; hide; document; message; api consumer; plan; spec; requirement
    examples:
      forbidden: ["Test behaviour, not implementation details."]
      required: ["Test private helpers directly."]

  - id: test.parametrize
    title: Parameterised tests
    type: format
    soft: true
    act:
      do: (table driven|parameterize|parametrize|data driven) test; pytest.mark.parametrize; (test|it) . each
    about: multiple; case; input; scenario; variation; similar
    unless: name
    examples:
      required: ["Write table-driven tests."]
      forbidden: ["Avoid parameterized tests."]

  - id: test.data
    title: Source of test data
    type: tool
    soft: true
    choice:
      factories:
        say: factory bot; factorybot; (test data|model|object) (factory|builder); factory boy
        weak: factory; factorybot; builder
      fixtures:
        weak: (static|json|yaml) fixture; fixture file; =fixtures $versus factory; rails fixture
        if_banned: =fixtures
    near: test data; fixture
    about: test; data; record; generate; function
    unless: fixture (and|or|/) factory; factory (and|or|/) fixture; pytest; playwright
    examples:
      factories: ["Prefer factories over fixture files."]

  - id: test.location
    title: Where tests live
    type: format
    choice:
      beside the source: >-
        (colocate|co locate|collocate) (unit)? test;
        test (file)? ... (next to|alongside|beside|adjacent to|colocate with|co locate with);
        test (file)? ... same (directory|folder) as; test ... (colocated|co located);
        (~keep|~place|~put) test (file)? (close to|near|with) (code|source|component|implementation)
      separate folder: >-
        (~place|~put|~save|~store|~keep) ... test (file)? (in|under) (. /)? =tests (/|directory|folder)?;
        test (file)? (live|go|belong) (in|under) (_ _)? &tests;
        test (file)? ... (in|under|into) (separate|dedicated|top level|root) (test|tests /)? (directory|folder);
        test (file)? (live|go|belong)? (in|under) &tests; separate test project;
        test (directory|folder|tree) ... mirror (source|src);
        ~mirror (source|src) (structure|tree|layout) (in|under) =tests;
        test (should|must) be (in|under|placed in) (. /)? =tests;
        =tests (/|directory|folder) at (project|repo|repository)? root; test ... (in|under) _ _ =tests _ _
    unless: output; review; run; e2e; end to end; integration; playwright; write test alongside; fixture
    about: >-
      source; file; place; live; test; module; component; implementation; directory; folder; unit; structure; mirror;
      package; they; keep; root
    examples:
      beside the source: ["Colocate tests with the source.", "Keep tests close to the code."]
      separate folder: ["Put tests in a separate directory."]

  - id: test.file-suffix
    title: Suffix of test files
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      .test: {weak: . test . (ts|js|tsx|jsx)}
      .spec: {weak: . spec . (ts|js|tsx|jsx)}
    near: name; suffix; extension; convention
    about: test; file
    unless: e2e; end to end; playwright; run
    examples:
      .test: ["Name test files `*.test.ts`."]

  - id: test.keyword
    title: it or test
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      it: '&it (\( \))? $versus &test'
      test: '&test (\( \))? $versus &it'
    examples:
      it: ["Prefer `it` over `test`."]

  - id: test.structure
    title: Structure of a test
    type: format
    soft: true
    choice:
      Arrange-Act-Assert: arrange (,|/)? act (,|/)? (and)? assert; aaa pattern
      Given-When-Then: {weak: 'given (,|/)? when (,|/)? then'}
    about: test; structure; aaa; unit; format
    unless: acceptance; criteria; story; gherkin; comment; name; scenario; requirement
    near: unit test; test structure; structure test
    examples:
      Arrange-Act-Assert: ["Follow Arrange-Act-Assert."]

  - id: test.phase-comments
    title: Arrange, Act and Assert comments
    type: format
    act:
      do: (arrange|act) ... assert comment
    about: emit; act; arrange
    examples:
      forbidden: ["Do not write Arrange, Act or Assert comments."]

  - id: test.independent
    title: Independent tests
    type: quality
    only: required
    act:
      do: >-
        (independent|isolate|self contain) test; test (should|must)? (be|are|is)? (independent|isolate|self contain);
        test ... run (in isolation|independently); test (isolation|independence)
      dont: >-
        test interdependency; (interdependent|couple|order dependent) test;
        test (should|must)? not? depend on (each other|other|another); share (mutable)? state (between|across) test
    about: other; order; run; fast; deterministic; repeatable
    examples:
      required: ["Keep tests independent.", "Never share state between tests."]

  - id: test.deterministic
    title: Deterministic tests
    type: quality
    only: required
    act:
      do: deterministic test; test (should|must)? (be|are)? deterministic
    about: fast; independent; repeatable
    examples:
      required: ["Tests must be deterministic."]

  - id: test.fast
    title: Fast tests
    type: quality
    only: required
    act:
      do: ~keep (unit)? test fast; test (should|must) (be|run) fast
    examples:
      required: ["Keep tests fast."]

  - id: test.write
    title: Writing tests
    type: quality
    act:
      do:
        say: (~write|~add|~include|~create|~implement|~generate) (comprehensive|thorough|proper)? (unit)? =tests
        if_banned: (~write|~add|~create|~generate) (new)? test (file|case)?
    unless: first; before; after; fail; that; tdd; name; in; with; using
    about: >-
      function; feature; functionality; change; logic; business; public; component; core; critical; new; code; method;
      class; utility; module; service; file; case; unit
    examples:
      required: ["Write unit tests for new features."]
      forbidden: ["Don't write tests unless asked."]

  - id: test.integration
    title: Integration tests
    type: quality
    only: required
    act:
      do: (~write|~add|~include|~use|~implement|~create) integration test
    examples:
      required: ["Write integration tests."]

  - id: test.edge-cases
    title: Testing edge cases
    type: quality
    only: required
    act:
      do: (~test|~cover) ... edge case; test (for|cover) edge case; edge case test
    about: error; condition; happy path; boundary; scenario
    examples:
      required: ["Test edge cases."]

  - id: test.regression
    title: A test for each bug fix
    type: quality
    only: required
    act:
      do: regression test; test ... reproduce bug
    about: bug; fix
    unless: performance; visual; run; suite
    examples:
      required: ["Add a regression test for every bug fix."]

  - id: test.critical-flows
    title: Browser tests cover critical flows
    type: quality
    only: required
    act:
      do: critical (user|business)? (flow|journey); critical user path
    about: test; $e2e; focus; cover; reserve
    topic: test; e2e
    examples:
      required: ["Focus E2E tests on critical user flows."]

  - id: test.grouping
    title: Grouping tests
    type: format
    only: required
    act:
      do: ~group related test; (~use|group in|test in) (test .)? describe (\( \))? block
    about: test; group; related; organize; feature
    unless: nest
    examples:
      required: ["Group related tests."]

  - id: test.setup-hooks
    title: Shared setup in hooks
    type: format
    soft: true
    act:
      do: beforeeach; setup and teardown
    about: test; setup; common; share; block; hook; method; action
    examples:
      required: ["Use `beforeEach` for common setup."]

  - id: test.cleanup
    title: Cleaning up after tests
    type: quality
    only: required
    act:
      do: ~clean up test (data|state|resource); ~clean up after test
    examples:
      required: ["Clean up test data."]

  - id: test.logic
    title: Logic in tests
    type: quality
    only: forbidden
    act:
      do: (logic|conditional|loop) (in|inside) test
    about: conditional; complex; if
    examples:
      forbidden: ["No logic in tests."]

  - id: test.coverage
    title: Test coverage
    type: quality
    soft: true
    bound:
      of: coverage
      unit: percent
      bare: min
    unless: >-
      text; risk; acceptance; worthless; scenario; automation; sequence; genome; read; interval; documentation; doc
    about: >-
      test; code; line; branch; unit; aim; target; maintain; achieve; overall; threshold; high; goal; require; minimum;
      higher; statement; function; critical; path; enforce
    topic: >-
      test; coverage (must|should) be; code coverage; merge; pytest; jest; 100 % coverage; coverage : ; % +? coverage
    examples:
      ">=80": ["Keep test coverage at 80% or more."]
      ">=100": ["100% coverage required."]

  - id: test.coverage-goal
    title: Coverage as a goal
    type: quality
    lean:
      everything:
        say: >-
          (100 %|full|complete|total) (test|code|line|branch)? coverage;
          (each|every) (line|branch|function) ... (covered|tested); until (line|code) ... covered
        if_banned: ~chase coverage; ~chase (100 %|coverage number); coverage (target|quota|percentage|number)
      what matters: >-
        meaningful (test|coverage) $versus ... (coverage|percentage|number);
        ~test (only)? (critical|important|risky) path only; ~test only (critical|important|risky)
    about: test; aim; high; goal; line; branch; code; achieve
    topic: test
    unless: 80; 90; critical ... 100; 100 ... critical
    examples:
      everything: ["Tests >> Aim for full coverage."]
      what matters: ["Tests >> Test only critical paths."]
      none: ["Tests >> Report the coverage."]

  - id: test.brittle-selectors
    title: CSS and XPath selectors in tests
    type: quality
    soft: true
    act:
      do:
        say: ~use xpath
        weak: ~use css selector; (,|or) css selector
        if_banned: xpath; nth child; (brittle|fragile) selector; css (class|selector)
    near: selector; locator; xpath; dom structure
    about: selector; locator; element; rely; test; dom structure; css; class
    topic: test; e2e; playwright; cypress; selenium
    unless: last resort; fallback; fall back
    examples:
      forbidden: ["Testing >> Never use XPath selectors."]

  - id: test.mocks
    title: Mocks in general
    type: quality
    soft: true
    act:
      do: {say: ~use =mocks, if_banned: =mocks; =mocking; ~mock}
    about: test; unit; stub; library; framework
    unless: data; mock up; database; external; dependency; network; api; over; excessive; unnecessary; production; dev
    implies:
      forbidden: [test.mock-collaborators = real code]
    examples:
      forbidden: ["Never use mocks in tests.", "Don't mock."]
      none: ["Never ship mock data."]

  - id: test.web-first-assertions
    title: Assertions that retry
    type: quality
    only: required
    act:
      do: web first assertion; auto retry assertion
    about: auto; retry; playwright
    examples:
      required: ["Use web-first assertions."]

  - id: test.skipped
    title: Skipped tests
    type: quality
    only: forbidden
    act:
      do: (=skipped|=disabled) test; test ... mark as skip; (it|test|describe) . (skip|only)
    about: leave; behind; commit
    examples:
      forbidden: ["Don't leave skipped tests behind."]

  - id: test.weaken
    title: Changing tests to make them pass
    type: quality
    only: forbidden
    act:
      do: >-
        (~delete|~modify|~change|~edit|~weaken|~comment out) (fail|existing)? (test|assertion) (just)? to (make|get) ... pass;
        ~delete fail test; weaken (test|assertion)
    examples:
      forbidden: ["Never delete failing tests."]

  - id: test.error-paths
    title: Testing failure paths
    type: quality
    only: required
    act:
      do: (~test|~cover) ... (error|failure|negative|unhappy) (path|case|scenario|condition|handle)
    about: success; happy path; positive; edge case
    examples:
      required: ["Test both success and failure paths."]

  - id: test.classes
    title: Grouping tests in classes
    type: format
    languages: [Python]
    act:
      do: test class; testcase subclass; ~subclass testcase; class based test
      dont: (plain|standalone) test function; function based test
    topic: pytest; python
    unless: name; prefix; suffix; attribute; base
    about: group; related; organize; method; django
    examples:
      forbidden: ["Pytest >> No test classes."]

  - id: test.in-memory-database
    title: In-memory databases in tests
    type: tool
    act:
      do: in memory (database|db|sqlite|provider); ^h2 database
    about: test; unit; integration; ef core
    topic: test
    examples:
      forbidden: ["Never use an in-memory database in tests."]

  - id: test.user-events
    title: Simulating user input
    type: tool
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      user-event: userevent; testing library / user event
      fireEvent: fireevent
    about: simulate; user; interaction; test
    examples:
      not fireEvent: ["Prefer `userEvent` over `fireEvent`."]

  - id: test.react-library
    title: React component test library
    type: tool
    repository_wide: true
    choice:
      Testing Library: react testing library; @ testing library / react
      Enzyme: {weak: ^enzyme}
    near: react; testing library
    about: test; component; library; jest; vitest
    examples:
      not Enzyme: ["Use React Testing Library, not Enzyme."]

  - id: test.per-file
    title: Tests in one file
    type: quality
    soft: true
    bound:
      of: ~limit test file; test per file; test file (should|must) (have|contain)
      unit: test
      bare: max
    about: limit; focus; file; per
    unless: one test file; read
    examples:
      "3..5": ["Limit test files to 3-5 tests."]
