# Secure coding.
decisions:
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
      required: ["Validate all user input.", "Do not trust external data."]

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
      required: ["Always hash passwords."]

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

  - id: secure.authorize
    title: Checking authorisation
    type: safety
    only: required
    act:
      do: >-
        (~check|~verify|~enforce|~implement) (proper)? (authentication and)? authorization; authorization check;
        role based access control; rbac
    about: endpoint; request; server; route; authentication
    unless: kubernetes; azure; cluster; header
    examples:
      required: ["Check authorization on every request."]

  - id: secure.server-validation
    title: Validating on the server
    type: safety
    only: required
    act:
      do: server side validation; ~validate ... on server; ~validate ... server side
    about: input; data; form
    examples:
      required: ["Always validate input on the server."]

  - id: secure.cookies
    title: Protected cookies
    type: safety
    only: required
    act:
      do: httponly; http only cookie; secure cookie
    about: cookie; secure; samesite; flag; session; token
    examples:
      required: ["Use HttpOnly cookies."]

  - id: secure.own-crypto
    title: Home-made cryptography
    type: safety
    only: forbidden
    act:
      do: (own|custom|homemade) (crypto|cryptography|encryption)
    about: roll; algorithm; implementation
    examples:
      forbidden: ["Never write your own crypto."]

  - id: secure.weak-hashes
    title: MD5 and SHA-1
    type: safety
    only: forbidden
    act:
      do: md5; sha1; sha 1
    about: password; hash; security
    examples:
      forbidden: ["Never use MD5."]

  - id: secure.wildcard-cors
    title: CORS open to every origin
    type: safety
    only: forbidden
    act:
      do: wildcard (cors)? origin; wildcard cors
    about: production; cors
    examples:
      forbidden: ["Never allow wildcard origins."]
