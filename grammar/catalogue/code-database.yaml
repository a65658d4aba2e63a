# Databases and SQL.
decisions:
  - id: db.engine
    title: Main database
    type: tool
    repository_wide: true
    choice:
      PostgreSQL: {weak: postgres; postgresql; neon}
      MySQL: {weak: mysql; mariadb}
      SQLite: {weak: sqlite}
      MongoDB: {weak: mongodb; mongo}
      SQL Server: {weak: sql server}
      DynamoDB: {weak: dynamodb}
    unless: >-
      feature; specific; extension; index; type; function; syntax; json; jsonb; tool; mcp; test; development; dev;
      local; cache; migrate; migration; vector; offline; mobile
    near: >-
      (database|db) :; ~use (postgres|postgresql|mysql|sqlite|mongodb);
      (as|is|for) (primary|main)? (database|db|persistence|data store|datastore);
      (postgres|postgresql|mysql|sqlite|mongodb) $versus;
      (store|stored|keep|kept|persist) ... in (postgres|postgresql|mysql|sqlite|mongodb); (tech|technology) stack;
      =database
    about: application; database; db; data; relational; app; storage; store; persist; primary; production
    examples:
      SQLite: ["Database: SQLite", "Application data must be kept in SQLite."]
      MongoDB: ["Use MongoDB for persistence."]
      none: ["Use SQLite as the database in tests."]

  - id: db.access
    title: ORM or raw SQL
    type: tool
    choice:
      ORM: orm; eloquent $versus (raw|query builder|db); activerecord (query|method)? $versus (raw)? sql
      raw SQL:
        say: >-
          (plain|hand written|handwritten) sql; (~use|~write|~prefer) raw sql;
          (~write|~use) sql (query)? (directly|by hand); raw sql $versus
        if_banned: raw sql
    about: >-
      sql; generate; query; database; access; operation; application; interaction; django; statement; default; method;
      choice; possible
    unless: >-
      approach; pattern; user input; concatenate; interpolate; parameterize; complex; injection; prepare; entity; object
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
      UUID: {say: gen random uuid, weak: uuid; uuidv7; uuidv4; guid}
      integer:
        say: generated (always|by default) as identity
        weak: auto increment; auto incrementing; autoincrement; bigserial; serial; bigint; integer; identity column
      ULID: {weak: ulid}
      CUID: {weak: cuid; cuid2}
    about: id; column; table; sequence; type
    unless: distributed; foreign; public
    near: primary key; uuid for id; pk; (uuid|integer|increment|incrementing) id; as id; for id; =keyed; id column
    examples:
      UUID: ["Use UUID primary keys."]
      integer: ["Primary keys: auto-increment integers"]

  - id: db.deletes
    title: Soft or hard deletes
    type: format
    choice:
      soft: {say: 'soft (delete|deletion); ~mark (row|record)? as deleted', implied_by: '&deleted at'}
      hard: (hard|physical) (delete|deletion); (physically|permanently) (delete|remove) (row|record)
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
        say: >-
          reversible migration; migration ... reversible; (down|rollback) migration; up and down migration;
          (down|downgrade) (step|method|function|script)
        weak: rollback script
      dont: forward only migration; migration ... forward only
    about: database; schema
    near: migration; schema; database; down; downgrade
    topic: migration; schema; database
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

  - id: db.optimize-queries
    title: Optimised queries
    type: quality
    only: required
    act:
      do: ~optimize (database|db|sql)? query; query optimization
    about: database; performance; technique
    examples:
      required: ["Optimize database queries."]

  - id: db.edit-migrations
    title: Editing applied migrations
    type: quality
    only: forbidden
    act:
      do: (~edit|~modify|~change|~alter) (existing|apply|old|merge|deploy|previous|commit) migration
    about: file
    examples:
      forbidden: ["Never edit existing migrations."]

  - id: db.text-columns
    title: Type of text columns
    type: format
    languages: [SQL]
    choice:
      text: '&text $versus varchar'
      varchar: varchar (\( n \))?
    about: column; string; type
    topic: postgres; postgresql
    unless: nvarchar; max
    examples:
      not varchar: ["PostgreSQL >> Never use varchar."]

  - id: db.timestamptz
    title: Time zones on timestamp columns
    type: format
    only: required
    act:
      do: timestamptz; timestamp with time zone
    about: column; timestamp
    examples:
      required: ["Use `timestamptz` for timestamps."]

  - id: db.row-security
    title: Row-level security
    type: safety
    only: required
    act:
      do: row level security; rls
    about: table; policy
    examples:
      required: ["Enable row level security on every table."]

  - id: db.triggers
    title: Database triggers
    type: format
    act:
      do: database trigger
    about: logic; business
    examples:
      forbidden: ["Avoid database triggers."]

  - id: db.cascade
    title: Cascading deletes
    type: format
    soft: true
    act:
      do: on delete cascade; (cascade|cascading) delete
    about: foreign key
    examples:
      forbidden: ["Never use cascading deletes."]
