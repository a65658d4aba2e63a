# Rival tools and libraries for JavaScript and TypeScript.
words:
  lib: library; framework; tool; package

decisions:
  - id: js.test-runner
    title: JavaScript test runner
    type: tool
    repository_wide: true
    choice:
      Jest: {say: jest, implied_by: jest.config; jest . (fn|mock|spyon); ts jest; @ jest / globals}
      Vitest:
        say: vitest
        implied_by: >-
          vitest.config; vi . (fn|mock|spyon);
          vi . (usefaketimers|clearallmocks|resetallmocks|mocked|stubglobal|hoisted)
      Mocha: {say: ^mocha, implied_by: .mocharc; sinon; chai}
      Jasmine: {say: jasmine, implied_by: karma; createspyobj}
      node:test: node:test; node test runner; node.js built in test runner
      Bun: bun:test; bun test runner
    unless: catppuccin; color; theme; jest dom; jest axe; jest compatible; migrate; migration
    about: >-
      $lib; test; unit; integration; runner; suite; react testing library; javascript; typescript; write; framework;
      component; assertion; mock
    examples:
      Jest or Vitest: ["Use Jest or Vitest."]
      not Jest: ["Never use Jest."]
      not Vitest: ["Never use Vitest."]
      not Mocha: ["Never use Mocha."]
      none: ["Import the `jest-dom` matchers."]

  - id: js.linter
    title: JavaScript linter
    type: tool
    repository_wide: true
    choice:
      ESLint: {say: eslint, implied_by: eslint.config; .eslintrc}
      Biome: {say: biome, implied_by: biome.json; biome (check|lint|ci)}
      Oxlint: oxlint
      TSLint: tslint
    about: $lib; lint; linter; format; formatter; prettier; rule; config; configuration; quality
    unless: eslint disable; biome ignore; terrain; migrate
    topic: lint; linter; eslint; format; formatter; javascript; typescript; oxlint
    examples:
      Biome: ["Lint with Biome."]
      not ESLint: ["Never use ESLint."]
      none: ["Never add `eslint-disable` comments."]

  - id: js.formatter
    title: JavaScript formatter
    type: tool
    repository_wide: true
    choice:
      Prettier: {say: ^prettier, implied_by: .prettierrc}
      Biome: {weak: biome}
      dprint: dprint
    near: format; formatter; prettier
    about: $lib; lint; linter; eslint; rule; config; configuration; file
    unless: prettier ignore; migrate
    examples:
      Prettier: ["Format with Prettier."]
      Biome: ["Use Biome for formatting."]
      none: ["Make the page prettier."]

  - id: js.bundler
    title: JavaScript bundler
    type: tool
    repository_wide: true
    choice:
      Vite: {say: ^vite; (~use|with) vite, implied_by: vite.config}
      webpack: {say: webpack, implied_by: webpack.config}
      Parcel: ^parcel bundler
      Rspack: rspack
      Create React App: create react app
    about: $lib; build; bundle; bundler; dev; development; server; fast
    unless: vite plugin; import.meta; migrate; analyzer; module federation
    examples:
      Vite: ["Bundle with Vite."]
      not webpack: ["Never use webpack."]

  - id: js.runtime
    title: JavaScript runtime
    type: tool
    repository_wide: true
    choice:
      Node.js: {weak: node.js; nodejs; ^node}
      Bun: {say: bun runtime; ~use bun $versus node, weak: bun, implied_by: bun . (serve|file|write)}
      Deno: {say: deno runtime, weak: deno, implied_by: deno . (serve|env|json)}
    near: runtime :; as runtime; runtime is; (bun|deno) ... $versus ... node
    about: javascript; server; lts
    unless: built in; heavy; edge; lambda; route; function
    examples:
      Bun: ["Runtime: Bun"]
      none: ["Install packages with bun."]

  - id: js.monorepo
    title: Monorepo tool
    type: tool
    repository_wide: true
    choice:
      Turborepo: {say: turborepo, implied_by: turbo.json}
      Nx: {say: ^nx, implied_by: nx.json}
      Lerna: lerna
    about: $lib; monorepo; workspace; task; build; manage; management
    unless: older; legacy
    examples:
      Nx: ["Use Nx for the monorepo."]

  - id: js.language
    title: TypeScript or plain JavaScript
    type: tool
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      TypeScript:
        say: >-
          (~use|~prefer|language) typescript; typescript (for|only|everywhere); ~write ... in typescript;
          typescript $versus javascript; (file|code|module) (must|should) be (written in)? (typescript|.ts)
        implied_by: ~write ... typescript code; strict typescript; ~generate ... typescript code
      JavaScript: >-
        no typescript; ~avoid typescript; (plain|vanilla|pure) (javascript|js); javascript only;
        ~write ... in (plain|modern)? javascript; javascript $versus typescript;
        (file|code|module) (must|should) be (written in)? (javascript|.js); jsdoc $versus typescript
    unless: >-
      typescript (interface|type|generic|utility|enum|feature|decorator|compiler|sdk|example|support);
      typescript ... inference; detect; jquery; framework
    about: file; source; type safety; development; entire; strict; code; new; concise; technical; accurate; example
    examples:
      TypeScript: ["Write all new code in TypeScript.", "All code must be written in TypeScript."]
      JavaScript: ["Use plain JavaScript.", "Use JavaScript, not TypeScript."]
      none: ["Use TypeScript generics for containers."]

  - id: js.ui-framework
    title: Front-end framework
    type: tool
    repository_wide: true
    choice:
      React: {weak: ^react}
      Vue: {weak: vue; vue.js}
      Svelte: {weak: svelte}
      Angular: {weak: ^angular}
      SolidJS: {weak: solidjs; solid.js}
    near: (frontend|front end|ui) (framework|library); =frontend :;  for (frontend|front end)
    about: frontend; front end; ui; typescript
    unless: component framework; icon; react (native|query|router|hook|testing); test
    examples:
      Vue: ["Frontend framework: Vue"]
      none: ["React to errors quickly."]

  - id: js.server-framework
    title: Node.js server framework
    type: tool
    repository_wide: true
    choice:
      Express: {say: express.js; expressjs, weak: ^express}
      Fastify: fastify
      Hono: hono
      Koa: koa
      NestJS: nestjs; nest.js
      Elysia: elysia; elysiajs
    near: server; backend; api; framework; route; middleware; fastify; hono; node
    about: $lib; web; http; rest; node.js
    unless: etc; adapter; nestjs ... (express|fastify); (express|fastify) ... nestjs
    examples:
      Fastify: ["Use Fastify for the API server."]
      none: ["Express the rule in one line."]

  - id: js.orm
    title: JavaScript ORM
    type: tool
    repository_wide: true
    choice:
      Prisma:
        say: prisma
        implied_by: schema.prisma; prismaclient; @ prisma / client; prisma . (schema|\$ transaction)
      Drizzle: {say: drizzle, implied_by: pgtable; drizzle kit; drizzle.config}
      TypeORM: {say: typeorm, implied_by: '@ injectrepository'}
      Sequelize: sequelize
      MikroORM: mikroorm; mikro orm
      Kysely: kysely
      Mongoose: mongoose
      Knex: knex
    about: $lib; orm; database; db; access; query; schema; operation; migration; client
    unless: systematic review; flow diagram; meta analysis
    topic: >-
      database; db; orm; sql; typescript; drizzle; typeorm; sequelize; kysely; postgres; postgresql; next.js; backend;
      drizzle ... prisma; prisma ... drizzle; schema.prisma; mongoose; knex; model; query; migration; stack;
      prisma (client|migrate|schema); nestjs; node; mikroorm
    examples:
      Drizzle: ["ORM: Drizzle"]
      not Prisma: ["Use Drizzle, not Prisma."]

  - id: js.http-client
    title: JavaScript HTTP client
    type: tool
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      fetch: {say: (native|built in|global) fetch; fetch api, weak: '&fetch'}
      axios: axios
      ky: '&ky'
    near: http; request; api; axios; network
    about: $lib; client; call
    unless: sdk; mix; mock; cache; useeffect; tool
    topic: http; api; request; fetch; javascript; typescript; react; vue; node; stack; dependency
    examples:
      axios: ["HTTP client: axios"]
      fetch: ["Use native `fetch` for HTTP requests."]
      none: ["Fetch the latest docs."]

  - id: js.schema-validation
    title: JavaScript validation library
    type: tool
    repository_wide: true
    choice:
      Zod: {say: zod, implied_by: z . (object|infer|string); zodresolver; safeparse}
      Yup: yup
      Joi: joi
      Valibot: valibot
      ArkType: arktype
      TypeBox: typebox
      class-validator: class validator
    topic: zod; validate; validation; schema; form; typescript; javascript; use (yup|joi)
    about: $lib; validate; validation; schema; form; input; runtime; data; type; request; dto; library; parse; body; api
    examples:
      Zod: ["Validate input with Zod."]
      not Yup: ["Don't use Yup."]
      class-validator: ["Validate DTOs with class-validator."]

  - id: js.dates
    title: JavaScript date library
    type: tool
    repository_wide: true
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      date-fns: date fns
      Day.js: dayjs; day.js
      Luxon: luxon
      Moment: {say: moment.js; momentjs, weak: ^moment}
    near: date; time; dayjs; luxon
    about: $lib; format; handle; manipulation; parse
    examples:
      date-fns: ["Use date-fns for dates."]
      none: ["Wait a moment before you retry."]

  - id: js.lodash
    title: Lodash
    type: tool
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: lodash
    about: $lib; utility; function; helper
    unless: import; lodash es; debounce
    examples:
      forbidden: ["Never use lodash."]
      required: ["Use Lodash for utility functions."]

  - id: js.jquery
    title: jQuery
    type: tool
    act:
      do: jquery
    about: $lib; dom; manipulation
    examples:
      forbidden: ["No jQuery."]

  - id: js.logger
    title: Node.js logging library
    type: tool
    repository_wide: true
    choice:
      Pino: pino
      Winston: winston
      Bunyan: bunyan
    about: $lib; log; logger; structure
    topic: log; logger; pino
    examples:
      Pino: ["Log with Pino."]

  - id: js.auth-library
    title: Authentication library
    type: tool
    repository_wide: true
    choice:
      Auth.js: nextauth; next auth; auth.js
      Clerk: ^clerk
      Better Auth: '&better auth; betterauth'
      Auth0: auth0
      Supabase Auth: supabase auth|authentication
      Firebase Auth: firebase auth|authentication
    about: $lib; auth; authentication; user; session; provider; management
    topic: auth; authentication; nextauth; auth0; login; sign in
    unless: other
    examples:
      Clerk: ["Use Clerk for authentication."]
      none: ["Write better auth checks."]

  - id: js.i18n
    title: Translation library
    type: tool
    repository_wide: true
    choice:
      i18next: i18next
      next-intl: next intl
      react-intl: react intl; formatjs
      Lingui: lingui
      Paraglide: paraglide
    about: $lib; i18n; internationalization; translation; localization
    examples:
      next-intl: ["Use next-intl for translations."]

  - id: js.charts
    title: JavaScript chart library
    type: tool
    soft: true
    choice:
      Recharts: recharts
      Chart.js: chart.js; chartjs
      ECharts: echarts
      Highcharts: highcharts
      Nivo: nivo
    about: $lib; chart; graph; visualization; data
    examples:
      Recharts: ["Use Recharts for charts."]

  - id: js.release-tool
    title: Release tool
    type: tool
    repository_wide: true
    choice:
      Changesets: ^changesets
      semantic-release: semantic release
      release-please: '&release please'
    about: $lib; release; version; publish
    examples:
      semantic-release: ["Publish with semantic-release."]

  - id: js.hook-manager
    title: Git hook manager
    type: tool
    repository_wide: true
    choice:
      Husky: husky
      Lefthook: lefthook
    about: $lib; git; hook; pre commit; manage
    topic: hook; git; commit; lefthook
    examples:
      Lefthook: ["Use Lefthook for git hooks."]
