# HTTP APIs.
decisions:
  - id: api.style
    title: API style
    type: tool
    soft: true
    choice:
      REST: {weak: ^rest; restful}
      GraphQL: {weak: graphql}
      tRPC: trpc
      gRPC: {weak: grpc}
    unless: github; gh; internal; public
    near: >-
      api (layer|style) :; for (api|client server); (rest|graphql|grpc) $versus; trpc;
      restful (api)? (design|principle|convention); api design; expose; backend; (build|design|implement|create) ... api
    about: >-
      api; endpoint; client; server; call; type safe; route; design; principle; expose; build; backend; resource;
      service
    examples:
      GraphQL: ["API layer: GraphQL"]
      none: ["Leave the rest of the API alone."]

  - id: api.versioning
    title: Where the API version goes
    type: format
    choice:
      URL: >-
        version ... (in|via|through|by) (url|path|uri); (url|uri|path) (path|based)? (=versioning); / v1 / prefix;
        (under|with|prefix) / (api /)? v1; / api / v1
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
      cursor: {weak: 'cursor (based|pagination|for|over); (~use|with|pagination :) (opaque)? cursor; keyset'}
      offset: {weak: offset; page number; page based}
    near: pagination; paginate; paging
    about: based; limit; opaque; list; endpoint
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
      do: >-
        response (envelope|wrapper); ~wrap (api)? response in; envelope (format|pattern);
        ~wrap (payload|result|data) in ... (data|envelope|apiresponse); apiresponse <?
      dont: ~return (resource|object|data|entity) (directly|itself|unwrapped)
    about: api; consistent; envelope
    topic: api; endpoint; response; rest; controller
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
      required: ["Describe each endpoint using OpenAPI."]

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
    unless: api key; httponly; middleware; validate; verify; expire; expiration; store; sign; secret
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

  - id: api.verbs-in-urls
    title: Verbs in URLs
    type: format
    only: forbidden
    act:
      do: verb in (url|uri|path|endpoint)
      dont: noun $versus verb; noun for (resource|endpoint|url)
    topic: api; rest; url; endpoint
    examples:
      forbidden: ["No verbs in URLs."]

  - id: api.http-methods
    title: HTTP methods used as meant
    type: format
    only: required
    act:
      do: (proper|appropriate|correct|standard) http (method|verb); http (method|verb) correctly
    examples:
      required: ["Use the correct HTTP methods."]

  - id: api.problem-details
    title: Problem Details error bodies
    type: format
    only: required
    act:
      do: problem details; problemdetails; rfc (7807|9457)
    about: error; response; format
    examples:
      required: ["Use RFC 9457 for error responses."]

  - id: api.consistent-errors
    title: One shape for error responses
    type: format
    only: required
    act:
      do: (consistent|standard|standardize|uniform) error (response|format|shape|structure)
    about: format; api; return
    examples:
      required: ["Return a consistent error format."]

  - id: api.updates
    title: Method for updates
    type: format
    soft: true
    choice:
      PUT: '&put $versus &patch'
      PATCH: '&patch $versus &put'
    about: update
    examples:
      PATCH: ["Prefer `PATCH` over `PUT`."]

  - id: api.page-size
    title: Largest page of results
    type: quality
    soft: true
    bound:
      of: page size
      unit: item
      bare: max
    about: limit; pagination; result
    unless: default
    examples:
      "<=100": ["Maximum page size: 100"]
