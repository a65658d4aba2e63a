# Databases, APIs and secure coding.
decisions:
  - id: db.engine
    title: Main database
    type: tool
    repository_wide: true
    choice:
      PostgreSQL: {weak: postgres; postgresql}
      MySQL: {weak: mysql; mariadb}
      SQLite: {weak: sqlite}
      MongoDB: {weak: mongodb; mongo}
      SQL Server: {weak: sql server}
      DynamoDB: {weak: dynamodb}
    near: >-
      (database|db) :; (as|is|for) (primary|main)? (database|db|persistence|data store|datastore);
      (postgres|postgresql|mysql|sqlite|mongodb) $versus
    about: application; database; db; data; relational; app; storage; store
    unless: test; development; dev; local; cache; migrate; migration; vector; offline; mobile
    examples:
      SQLite: ["Database: SQLite"]
      MongoDB: ["Use MongoDB for persistence."]
      none: ["Use SQLite as the database in tests."]

  - id: db.access
    title: ORM or raw SQL
    type: tool
    choice:
      ORM: orm
      raw SQL: {say: (plain|hand written|handwritten) sql; (~use|~write|~prefer) raw sql, if_banned: raw sql}
    about: generate; query; database; access; operation; application; interaction; django; statement
    unless: >-
      approach; pattern; user input; concatenate; interpolate; parameterize; complex; necessary; injection; prepared;
      performance; model; entity; object
    examples:
      ORM: ["Use the ORM for all queries."]
      not raw SQL: ["Never write raw SQL."]

  - id: db.parameterized
    title: Parameterised queries
    type: safety
    only: required
    act:
      do: (parameterize|parametrize) (sql)? (query|statement|sql); prepare statement; (bind|bound) (parameter|variable)
      dont: >-
        (concatenate|interpolate) ... (sql|query);
        string (concatenation|interpolation|formatting) (in|for|to build) (sql|query)
    about: sql; injection; prevent; database; user; input; query; attack; access; string
    examples:
      required: ["Use parameterized queries.", "Never concatenate input into SQL."]

  - id: db.select-star
    title: SELECT *
    type: quality
    only: forbidden
    act:
      do: select \*
    about: query; production
    examples:
      forbidden: ["Avoid `SELECT *`."]

  - id: db.n-plus-one
    title: N+1 queries
    type: quality
    only: forbidden
    act:
      do: n + 1
    about: query; problem; issue
    examples:
      forbidden: ["Avoid N+1 queries."]

  - id: db.indexes
    title: Database indexes
    type: quality
    only: required
    act:
      do: >-
        (database|proper|appropriate) (=indexes|=indexing); ~index (foreign key|frequently);
        (=indexes|=indexing) (on|for) frequently; =indexing strategy
    about: query; column; field; strategy
    examples:
      required: ["Add database indexes."]

  - id: db.pooling
    title: Connection pooling
    type: quality
    only: required
    act:
      do: connection (pool|pooling)
    about: database; db; connection
    unless: exhaustion; size
    examples:
      required: ["Use connection pooling."]

  - id: db.transactions
    title: Transactions
    type: quality
    only: required
    act:
      do: (~use|in|inside) (database)? transaction
    about: wrap; multi; step; operation; write; atomic; data; integrity
    topic: database; sql; db; orm
    examples:
      required: ["Database >> Use transactions for multi-step writes."]

  - id: sql.keyword-case
    title: Case of SQL keywords
    type: format
    choice:
      upper case: {weak: uppercase; upper case; all caps; capitalize}
      lower case: {weak: lowercase; lower case}
    near: sql (keyword|reserved word); reserved word; keyword (in|of) (sql|query)
    about: sql; keyword; query
    unless: name; identifier; table; column
    examples:
      upper case: ["Write SQL keywords in uppercase."]
      lower case: ["Use lowercase SQL keywords."]

  - id: sql.table-names
    title: Singular or plural table names
    type: format
    choice:
      plural: {weak: plural; pluralize}
      singular: {weak: singular}
    near: table
    about: name; noun; form; database; snake case
    unless: column; model; class; entity; join; pivot
    examples:
      plural: ["Use plural table names."]
      singular: ["Table names: singular"]

  - id: sql.cte
    title: CTEs or subqueries
    type: format
    lean:
      CTEs: {weak: cte; common table expression}
      subqueries: {weak: subquery}
    about: nest; query
    unless: correlated; exists; join; recursive; materialize
    near: (cte|expression|subquery) $versus; ~prefer; ~favor; ~avoid; ~use cte
    examples:
      CTEs: ["Prefer CTEs over subqueries."]

  - id: db.primary-keys
    title: Type of primary keys
    type: format
    choice:
      UUID: {weak: uuid; uuidv7; uuidv4; guid}
      integer:
        weak: auto increment; auto incrementing; autoincrement; bigserial; serial; bigint; integer; identity column
      ULID: {weak: ulid}
      CUID: {weak: cuid; cuid2}
    near: primary key; pk; (uuid|integer|increment|incrementing) id
    about: id; column; table; sequence; type
    unless: distributed; foreign; public
    examples:
      UUID: ["Use UUID primary keys."]
      integer: ["Primary keys: auto-increment integers"]

  - id: db.deletes
    title: Soft or hard deletes
    type: format
    choice:
      soft: {say: soft (delete|deletion), implied_by: '&deleted at'}
      hard: (hard|physical) (delete|deletion)
    about: record; row; data; flag; column; timestamp
    unless: soft ... hard; schedule; vault; blob; purge; storage
    examples:
      soft: ["Soft deletes only."]
      hard: ["Use hard deletes."]

  - id: db.foreign-keys
    title: Foreign key constraints
    type: format
    act:
      do: database level fk; (foreign key|fk) constraint; (~use|~define|~enforce|~add) =foreign =keys
    about: database; level; relation; relationship; referential; integrity
    unless: index; name; cascade; disable
    examples:
      required: ["Add foreign key constraints."]
      forbidden: ["No foreign key constraints."]

  - id: db.normalization
    title: Normalised or denormalised schemas
    type: quality
    lean:
      normalised: >-
        ~normalize (database)? (schema|table); normalize (database)? schema; 3nf; third normal form;
        (database|strict) normalization
      denormalised: denormalize; denormalization
    about: read; first
    unless: read model; only; necessary; measure
    examples:
      normalised: ["Normalize the schema."]
      denormalised: ["Denormalize for reads."]

  - id: db.stored-procedures
    title: Stored procedures
    type: format
    act:
      do: (~use|~prefer|logic in) store procedure; store procedure for
      dont: ~avoid store procedure; no store procedure
    about: data; logic; business; database
    examples:
      forbidden: ["No stored procedures."]
      required: ["Use stored procedures for data logic."]

  - id: db.reversible-migrations
    title: Reversible migrations
    type: quality
    act:
      do:
        say: reversible migration; migration ... reversible; (down|rollback) migration; up and down migration
        weak: rollback script
      dont: forward only migration; migration ... forward only
    near: migration; schema; database
    about: database; schema
    examples:
      required: ["Make every migration reversible."]
      forbidden: ["Write forward-only migrations."]

  - id: db.migration-authoring
    title: How migrations are written
    choice:
      generated: (~generate|autogenerate|auto generate) migration
      by hand: (hand written|handwritten|manual) migration; (~write|~create) migration (file)? (by hand|manually)
    about: tool; file; cli; database
    unless: review; edit; guide; plan
    examples:
      generated: ["Generate migrations with the tool."]
      not by hand: ["Never write a migration by hand."]

  - id: db.migrations
    title: Schema changes go through migrations
    only: required
    act:
      do: ~use (database)? migration; (through|via) migration
    about: schema; change; database; manage
    examples:
      required: ["Use migrations for schema changes."]

  - id: db.timestamps
    title: Time zone of stored times
    type: format
    choice:
      UTC: {weak: utc}
      local time: {weak: local (time|timezone)}
    near: store; save; timestamp; persist
    about: time; date; datetime; database
    unless: display; show; convert
    examples:
      UTC: ["Store times in UTC."]

  - id: code.float-money
    title: Floats for money
    type: quality
    only: forbidden
    act:
      do: (float|floating point|double) ... for (money|currency|monetary|price)
    examples:
      forbidden: ["Never use floats for money."]

  - id: api.style
    title: API style
    type: tool
    soft: true
    choice:
      REST: {weak: ^rest; restful}
      GraphQL: {weak: graphql}
      tRPC: trpc
      gRPC: {weak: grpc}
    near: >-
      api (layer|style) :; for (api|client server); (rest|graphql|grpc) $versus; trpc;
      restful (api)? (design|principle|convention)
    about: api; endpoint; client; server; call; type safe; route; design; principle
    unless: github; gh; internal; public
    examples:
      GraphQL: ["API layer: GraphQL"]
      none: ["Leave the rest of the API alone."]

  - id: api.versioning
    title: Where the API version goes
    type: format
    choice:
      URL: version ... (in|via|through|by) (url|path|uri); (url|uri|path) (path|based)? (=versioning); / v1 / prefix
      header: version ... (in|via|through|by|with) (request|accept|http)? header; header (based)? =versioning
    about: api; path; prefix
    examples:
      URL: ["Put the API version in the URL."]
      header: ["Use header versioning."]

  - id: api.versioned
    title: Versioned APIs
    type: format
    only: required
    act:
      do: api =versioning; ~version api
    examples:
      required: ["Use API versioning."]

  - id: api.pagination
    title: Kind of pagination
    type: format
    choice:
      cursor: {weak: cursor; keyset}
      offset: {weak: offset; page number; page based}
    near: pagination; paginate; paging
    about: based; limit; opaque; list; endpoint
    unless: next page
    examples:
      cursor: ["Use cursor-based pagination."]
      offset: ["Pagination: limit and offset"]

  - id: api.paginate
    title: Paginating lists
    type: quality
    only: required
    act:
      do: (~use|~implement|~add|~support) pagination; ~paginate
    about: large; list; endpoint; result; data; set; dataset; collection; response; query
    examples:
      required: ["Paginate list endpoints."]

  - id: api.envelope
    title: A response envelope
    type: format
    act:
      do: response (envelope|wrapper); ~wrap (api)? response in; envelope (format|pattern)
    about: api; consistent; envelope
    examples:
      required: ["Use a standard response envelope."]
      forbidden: ["No response envelope."]

  - id: api.status-codes
    title: Meaningful HTTP status codes
    type: format
    act:
      do: (proper|appropriate|correct|standard|real|meaningful|semantic) (http)? status code; ~use http status code
      dont: always (return|respond with|answer)? (http)? 200
    about: error; return; response
    examples:
      required: ["Return appropriate HTTP status codes."]
      forbidden: ["Always return HTTP 200."]

  - id: api.resource-names
    title: Singular or plural resource names
    type: format
    choice:
      plural: {weak: plural}
      singular: {weak: singular}
    near: resource; endpoint; url; collection
    about: name; noun; path
    topic: api; rest; endpoint; url
    unless: table; powershell; cmdlet; terraform
    examples:
      plural: ["Use plural nouns for API endpoints."]

  - id: api.spec-first
    title: Which comes first, API spec or code
    choice:
      spec first: (spec|contract|schema) first
      code first: code first (api|approach); ~generate (openapi|api) (spec|schema) from code
    about: api; design; development; openapi
    topic: api; openapi; graphql
    unless: ef; entity framework; migration; read
    examples:
      spec first: ["Design spec-first APIs."]

  - id: api.documented
    title: API documentation
    type: quality
    only: required
    act:
      do: >-
        (~use|with|=using) (openapi|swagger); (openapi|swagger) (documentation|doc|for);
        (~generate|~write|~create|~maintain|~provide|~include) api (documentation|doc); ~document (api|endpoint)
    about: document; documentation; api; endpoint; generate; spec; specification; auto; automatic
    unless: read; check; consult; refer; see; fetch; look; search; from
    examples:
      required: ["Document APIs with OpenAPI."]

  - id: api.unknown-fields
    title: Unknown fields in a request
    type: format
    choice:
      reject: (~reject|~forbid) (unknown|extra|unexpected|unrecognized) (field|key|property)
      ignore: (~ignore|~tolerate) (unknown|extra|unexpected|unrecognized) (field|key|property)
    about: silently; payload; request
    examples:
      reject: ["Reject unknown fields."]
      ignore: ["Ignore unknown fields."]

  - id: api.auth-session
    title: Tokens or server sessions
    type: tool
    soft: true
    choice:
      JWT: {weak: jwt; json web token}
      sessions: {weak: server side session; session (based|cookie); cookie based session}
    near: auth; authentication; stateless; server side session
    about: user; token; api; based
    unless: >-
      api key; httponly; middleware; implement proper jwt handle; validate; verify; expire; expiration; store; sign;
      secret
    examples:
      JWT: ["Use JWTs for authentication."]
      sessions: ["Use server-side sessions."]

  - id: api.rate-limit
    title: Rate limiting
    type: safety
    only: required
    act:
      do: (~implement|~add|~use|~apply|~enforce|~enable) (proper|api)? rate limit; ~rate limit
    about: api; endpoint; public; abuse; prevent
    examples:
      required: ["Add rate limiting."]

  - id: api.caching
    title: Caching
    type: quality
    only: required
    act:
      do: (~implement|~use|~add|~leverage|~apply) (proper|appropriate)? =caching
    about: strategy; mechanism; frequently; access; data; expensive
    unless: ci; workflow; build; layer; docker; prompt; dependency
    examples:
      required: ["Use caching for expensive data."]

  - id: api.background-work
    title: Slow work runs in the background
    type: quality
    only: required
    act:
      do: background (task|job|worker)
    about: heavy; long; run; operation; slow; work; process
    examples:
      required: ["Use background jobs for slow work."]

  - id: secure.validate-input
    title: Validating input
    type: safety
    only: required
    act:
      do: >-
        ~validate (and sanitize)? (user|external|incoming|untrusted|request)? input; input validation;
        ~validate (user|external|incoming|request) data; sanitize and validate (user)? input
      dont: ~trust (user|client|external) (input|data)
    about: >-
      data; user; sanitize; sanitization; thorough; thoroughly; comprehensive; robust; strict; server; side; boundary;
      parameter
    examples:
      required: ["Validate all user input.", "Never trust user input."]

  - id: secure.sanitize
    title: Sanitising input
    type: safety
    only: required
    act:
      do: (~sanitize|and sanitize) (user|external|untrusted)? (input|content|html); input sanitization
    about: validate; prevent; xss; user; generate; data
    examples:
      required: ["Sanitize user input."]

  - id: secure.escape-output
    title: Escaping output
    type: safety
    only: required
    act:
      do: (~escape|~encode) (html|user)? output; output (encode|escape)
    about: xss; prevent
    examples:
      required: ["Escape all output."]

  - id: secure.inner-html
    title: Raw HTML injection
    type: safety
    only: forbidden
    act:
      do: dangerouslysetinnerhtml; innerhtml; v html
    examples:
      forbidden: ["Never use `innerHTML`."]

  - id: secure.csrf
    title: CSRF protection
    type: safety
    only: required
    act:
      do: csrf (protection|token); anti forgery token
    about: form; request; state; change
    examples:
      required: ["Enable CSRF protection."]

  - id: secure.cors
    title: Configuring CORS
    type: safety
    only: required
    act:
      do: (~configure|~implement|~set up) ... cors
    about: policy; setting; configuration; header
    examples:
      required: ["Configure CORS."]

  - id: secure.headers
    title: Security headers
    type: safety
    only: required
    act:
      do: security header; content security policy
    about: http; csp
    examples:
      required: ["Set security headers."]

  - id: secure.hash-passwords
    title: Hashing passwords
    type: safety
    only: required
    act:
      do: ~hash password; password hash
      dont: ~store (plaintext|plain text) password; password in (plaintext|plain text)
    about: bcrypt; argon2; scrypt; strong; store
    examples:
      required: ["Hash passwords with bcrypt."]

  - id: secure.token-storage
    title: Tokens in localStorage
    type: safety
    act:
      do: (token|jwt) in (localstorage|local storage)
    about: store; auth; access; save; session
    examples:
      forbidden: ["Never store tokens in localStorage."]

  - id: secure.shell-true
    title: Running commands through a shell
    type: safety
    only: forbidden
    act:
      do: shell = true; os.system
    about: subprocess
    examples:
      forbidden: ["Never use `shell=True`."]

  - id: secure.pickle
    title: Unpickling
    type: safety
    only: forbidden
    languages: [Python]
    act:
      do: pickle
    about: untrusted; data; load
    examples:
      forbidden: ["Never use pickle."]
