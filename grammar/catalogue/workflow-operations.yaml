# Containers, CI, infrastructure and deployment.
words:
  inspecting: ~verify; ~check; ~test; ~validate; ~review; ~parse; ~see; missing; testing; issue
  trunk: main; master; trunk; default branch
  pr: pr; pull request; merge request
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively
  vcs: git; version control; source control; repo; repository; vcs; history
  secret: >-
    secret; credential; api key; password; private key; access key; (auth|access|api) token; connection string;
    sensitive (data|information|value|info)
  docker: docker; dockerfile; container; containerize; base image
  ci: ci; pipeline; workflow; github action; job

decisions:
  - id: docker.base
    title: Base image
    type: tool
    choice:
      Alpine: {weak: alpine}
      Debian: {weak: debian; slim; bookworm}
      Ubuntu: {weak: ubuntu}
      distroless: distroless
    near: $docker; image; =alpine
    topic: $docker; image; use alpine
    about: $docker; image; base; variant; minimal; linux; runtime; final
    unless: alpine.js; runner; x-data; ubuntu latest
    examples:
      Alpine: ["Use Alpine base images."]
      Debian: ["Use Debian slim base images."]

  - id: docker.small-base
    title: Minimal base images
    only: required
    act:
      do: (minimal|small|slim|lightweight) base image
    about: official; production
    examples:
      required: ["Use minimal base images."]

  - id: docker.pin
    title: Pinned image versions
    act:
      do: >-
        ~pin (base|docker|container)? image (version|tag|digest)?;
        (specific|explicit|pinned|exact|immutable) (base)? image (tag|version); (specific|pinned) version tag;
        from ... (specific|exact) (version|digest)
      dont: latest (image)? tag; &latest
    topic: $docker; image; kubernetes; latest tag
    about: $docker; image; version; digest; tag; specific; base
    unless: 'npm; package; ubuntu latest; @ latest; no \:'
    examples:
      required: ["Pin image versions.", "Never use the `latest` tag."]
      forbidden: ["Use the `latest` image tag."]

  - id: docker.root
    title: Running containers as root
    type: safety
    act:
      do: (as|use) root user?; uid 0
      dont: (non root|nonroot|unprivileged|rootless) user?; runasnonroot
    topic: $docker; kubernetes; pod
    about: $docker; process; application; user; switch; image; create; pod; true
    examples:
      forbidden: ["Run containers as a non-root user.", "Never run containers as root."]
      required: ["Run containers as root."]
      none: ["Use the root layout for shared UI."]

  - id: docker.privileged
    title: Privileged containers
    type: safety
    only: forbidden
    act:
      do: privileged (container|mode|pod); --privileged
    about: $docker
    examples:
      forbidden: ["Never run privileged containers."]

  - id: docker.stages
    title: Multi-stage builds
    act:
      do: multi stage docker? (build|dockerfile)?; multistage build; separate build and runtime stage
      dont: single stage (build|dockerfile)?
    topic: $docker; multi stage build
    about: $docker; image; size; small; reduce; minimize; production
    unless: pipeline
    examples:
      required: ["Use multi-stage Docker builds."]
      forbidden: ["Keep Dockerfiles single-stage."]

  - id: docker.ignore-file
    title: A .dockerignore file
    only: required
    act:
      do: .dockerignore
    about: file; exclude; build context; comprehensive; maintain
    unless: $inspecting
    examples:
      required: ["Use a `.dockerignore` file."]

  - id: docker.commands
    title: Commands in a container or on the host
    choice:
      in a container: (inside|in|within) (docker|dev container|devcontainer) container?; (inside|within) container
      on the host: on host machine?
    near: run ... (command|tooling|everything|test|tool)
    about: run; command; tooling; test; everything; tool
    examples:
      in a container: ["Run all project commands inside Docker."]
      on the host: ["Run project commands directly on the host."]

  - id: docker.engine
    title: Container engine
    type: tool
    repository_wide: true
    choice:
      Docker: {weak: docker}
      Podman: podman
    near: podman
    about: container; command; engine; runtime; image
    examples:
      Podman: ["Use Podman, not Docker."]
      none: ["Build the Docker image."]

  - id: ops.health-checks
    title: Health checks
    only: required
    act:
      do: >-
        (~implement|~add|~define|~configure|~include|~use|~set up|~provide|~expose|~have) (health check endpoint?|healthcheck|(liveness|readiness) and (readiness|liveness) probe)
    about: $docker; service; configure; instruction; endpoint; pod
    unless: $inspecting; if
    examples:
      required: ["Define health checks for every service."]

  - id: ops.resource-limits
    title: Resource limits
    only: required
    act:
      do: resource (request and)? limit; (cpu (and|/))? memory (request and)? limit; resource request
    topic: $docker; kubernetes; pod
    about: $docker; pod; cpu; memory; request; configure
    unless: check; too low; $inspecting
    examples:
      required: ["Set resource limits on every container."]

  - id: ops.replicas
    title: Replicas
    bound: {unit: replica, bare: min}
    about: run; deployment; service; production; availability; high
    examples:
      '>=3': ["Run at least 3 replicas."]

  - id: ops.manifests
    title: Packaging for Kubernetes
    type: tool
    repository_wide: true
    choice:
      Helm: helm chart?
      Kustomize: kustomize
    about: kubernetes; manifest; app; package; manage; deployment; chart; deploy; template; overlay
    unless: helm (lint|install|upgrade|template|test|repo|rollback|value)
    examples:
      Helm: ["Package Kubernetes apps with Helm."]
      Kustomize: ["Manage Kubernetes manifests with Kustomize."]

  - id: ops.gitops
    title: GitOps controller
    type: tool
    repository_wide: true
    choice:
      Argo CD: argocd; argo cd
      Flux: {say: fluxcd; flux cd, weak: ^flux}
    near: gitops; argocd; argo cd
    about: gitops; deployment; deploy
    examples:
      Argo CD: ["Use Argo CD for GitOps."]
      Flux: ["Use Flux for GitOps."]

  - id: ops.iac-tool
    title: Infrastructure tool
    type: tool
    choice:
      Terraform: terraform; opentofu
      Pulumi: pulumi
      CDK: aws? cdk
      CloudFormation: cloudformation
      Bicep: bicep
    near: >-
      for ... (infrastructure|iac); (define|manage|provision|write) infrastructure (with|in|using);
      (not|over|instead of) (terraform|pulumi|cdk|cloudformation|bicep)
    about: infrastructure; iac; provision; manage; define; cloud; resource
    unless: scan; detect; convert; file; *; .json; .tf
    examples:
      Terraform: ["Use Terraform for all infrastructure."]
      Pulumi: ["Define infrastructure with Pulumi."]
      none: ["Run `terraform fmt`."]

  - id: ops.iac
    title: Infrastructure as code
    act:
      do: >-
        infrastructure as code; iac;
        (change|infrastructure|resource) ... (through|via) (terraform|pulumi|cloudformation)
      dont: >-
        manual (infrastructure|console) change; clickops;
        (~edit|~change|~modify|~create|~fix) ... (in|through|via) (aws|cloud|azure|web)? console;
        (~change|~edit|~create|~modify) (resource|infrastructure) (by hand|manually)
    topic: infrastructure; terraform; cloud; aws; azure; iac; outage; security group
    about: manage; resource; define; provision
    unless: file; scan; tool; template; identify; example; or
    examples:
      required: ["Use infrastructure as code."]

  - id: ops.apply
    title: Applying infrastructure changes
    type: safety
    protected: true
    act:
      do: (terraform|tofu) apply; pulumi up; (~apply|~execute) (terraform|infrastructure) change
    about: $self; execute
    unless: auto approve; terraform plan
    examples:
      forbidden: ["Never run `terraform apply`."]
      required: ["Apply Terraform changes yourself."]

  - id: ops.auto-approve
    title: Applying without review
    type: safety
    protected: true
    act:
      do: -auto-approve; --auto-approve
    topic: terraform; tofu
    about: terraform; apply; flag; pass
    examples:
      forbidden: ["Never pass `-auto-approve` to Terraform."]

  - id: ops.plan-first
    title: Reviewing a plan before applying
    only: required
    act:
      do: (terraform|tofu) plan before; ~review (terraform)? plan (output)? before apply
    about: apply; terraform; change
    examples:
      required: ["Run `terraform plan` before applying."]

  - id: ops.remote-state
    title: Where Terraform state is kept
    choice:
      remote: remote (state|backend)
      local: local (state|backend); state locally
    topic: terraform; tofu
    about: terraform; state; store; lock; locking; file; backend; encryption
    unless: data source
    examples:
      remote: ["Use a remote backend for Terraform state."]
      local: ["Keep Terraform state locally."]

  - id: ops.commit-state
    title: Committing Terraform state
    type: safety
    only: forbidden
    act:
      do: ~commit (terraform)? (state file|tfstate|.tfstate)
    about: $vcs; file
    examples:
      forbidden: ["Never commit state files."]

  - id: ops.tags
    title: Tagging cloud resources
    only: required
    act:
      do: ~tag (cloud|aws|azure)? resource; resource (tagging|tag); tagging strategy
    about: cost; owner; environment; consistent; allocation; tracking
    examples:
      required: ["Tag all resources."]

  - id: ops.monitoring
    title: Monitoring and alerts
    only: required
    act:
      do: (~set up|~implement|~configure|~enable|~add) (monitoring|alerting|alert)
    about: alerting; alert; logging; monitoring; comprehensive; service
    examples:
      required: ["Set up monitoring and alerting."]

  - id: ci.service
    title: CI service
    type: tool
    repository_wide: true
    choice:
      GitHub Actions: github action
      GitLab CI: gitlab ci
      Jenkins: jenkins
      CircleCI: circleci
      Azure Pipelines: azure (devops)? pipeline
    near: >-
      for (ci|continuous integration); ci (runs|service|provider|platform|system); ci \:;
      use (github action|gitlab ci|jenkins|circleci); pipeline run on
    about: ci; cd; pipeline; continuous integration
    unless: or; e.g.; such as; like
    examples:
      GitHub Actions: ["Use GitHub Actions for CI."]
      GitLab CI: ["Use GitLab CI for continuous integration."]

  - id: ci.action-pins
    title: How actions are pinned
    type: safety
    choice:
      commit SHA: (full|full length)? commit (sha|hash); sha
      version tag: (major)? version tag; major version; (by|to|mutable) tag
    near: (pin|reference) ... action; action ... (pin|reference); pin to; @ v4; version tag like
    topic: action; workflow; ci
    about: github; action; pin; reference; third party; full; immutable; specific
    unless: comment; first party
    examples:
      commit SHA: ["Pin GitHub Actions to commit SHAs."]
      version tag: ["Reference GitHub Actions by major version tag."]

  - id: ci.fail-fast
    title: Cancelling a matrix on the first failure
    act:
      do: {say: 'fail-fast \: true; ~cancel ... (matrix|sibling job|remaining job|other job)', weak: fail fast}
      dont: 'fail-fast \: false; ~let ... matrix job finish'
    near: matrix
    about: $ci; matrix; first; failure; fail; one; strategy; set
    examples:
      required: ["Cancel the CI matrix on the first failure."]
      forbidden: ["Let every CI matrix job finish."]

  - id: ci.edit
    title: Changing the CI configuration
    protected: true
    act:
      do: >-
        (~modify|~edit|~change|~update|~touch) (ci|ci / cd|pipeline|github actions?) (config|configuration|definition|workflow|file|pipeline);
        (~modify|~edit|~change|~touch) (file in)? .github/workflows
    near: off limits; never; not; unless; $self; need; ask; approval
    about: file; change; need
    unless: build system
    examples:
      forbidden: ["Never modify the CI configuration."]
      required: ["Update the CI config when your change needs it."]

  - id: ci.wait
    title: Waiting for CI
    act:
      do: (~wait for|~watch|~poll) (ci|pipeline|$pr check); (~watch|~poll) check; gh run watch; gh pr checks --watch
    topic: ci; $pr; push; github
    about: push; pass; finish; complete; green; run
    unless: merge
    examples:
      required: ["Wait for CI after pushing."]
      forbidden: ["Don't wait for CI."]

  - id: ci.cache
    title: Caching dependencies in CI
    only: required
    act:
      do: ~cache dependency; dependency caching
    about: $ci; build; speed
    examples:
      required: ["Cache dependencies in CI."]

  - id: ci.oidc
    title: Short-lived cloud credentials
    type: safety
    only: required
    act:
      do: oidc; openid connect; workload identity federation?
    topic: $ci; cloud; azure; aws; gcp
    about: cloud; authentication; authenticate; azure; aws; service; resource
    unless: see; http; https
    examples:
      required: ["Use OIDC for cloud authentication."]

  - id: ci.audit
    title: Scanning for vulnerabilities
    type: safety
    only: required
    act:
      do: >-
        (~scan|~audit|~check) (dependency|image|container image|package) ... vulnerability;
        (dependency|vulnerability|image) scanning; ~audit dependency
    about: $ci; known; regularly
    unless: see; install
    examples:
      required: ["Scan dependencies for vulnerabilities."]

  - id: deploy.production
    title: Deploying to production unasked
    type: safety
    protected: true
    act:
      do: >-
        (~deploy|~release|~ship|~promote) (directly|straight)? to (production|prod);
        auto deploy to (production|prod); (~deploy|~ship|~release) automatically;
        continuous deployment to (production|prod); auto deploy $trunk to (production|prod); ~deploy with --prod
      dont: >-
        (production|prod) (deploy|deployment|release) ... (need|require) ... (approval|sign off);
        manual approval (gate)? (for|before) (production|prod)
    near: $self; unless; without; ask; approval; never; not; manual; sign off; merge; always; auto
    about: $self; merge; deployment; $trunk; manual
    unless: friday; test; staging; zero downtime; rollback; canary
    examples:
      forbidden: ["Never deploy to production without approval."]
      required: ["Deploy to production automatically on merge."]

  - id: deploy.recovery
    title: After a bad deploy
    choice:
      roll back: >-
        ~roll back; ~rollback;
        (~restore|~redeploy|~revert to) (previous|last good|last known good) (version|release)
      fix forward: (fix|roll) forward
    near: (bad|failed|broken) (deploy|deployment|release); (fix|roll) forward; roll back production
    about: bad; failed; deploy; deployment; release; production; immediately
    unless: migration; transaction
    examples:
      roll back: ["Roll back a bad deploy immediately."]
      fix forward: ["Fix forward after a bad deploy."]

  - id: deploy.rollback-plan
    title: A way to roll back
    only: required
    act:
      do: rollback (plan|strategy|procedure)
    about: deployment; deploy; release; document; clear; ready; change
    examples:
      required: ["Have a rollback plan for every deployment."]

  - id: deploy.rollout
    title: Gradual or instant rollout
    soft: true
    choice:
      gradual: >-
        canary (release|deployment|rollout|deploy); =canaries; (staged|gradual|progressive|phased) rollout;
        ~roll ... out gradually
      all at once: (traffic|user) ... at once; big bang (release|deployment)
    about: release; deploy; cut; switch; version; production
    examples:
      gradual: ["Roll releases out gradually."]
      all at once: ["Cut all traffic over at once."]

  - id: deploy.friday
    title: Deploying on Fridays
    act:
      do: >-
        friday (deploy|deployment|release); (~deploy|~release|~ship) ... friday; (~deploy|~ship) ... before weekend;
        ~release ... on friday
    about: afternoon; production; included; day
    examples:
      forbidden: ["No Friday deploys."]
      required: ["Deploy on Fridays too."]

  - id: deploy.staging
    title: Trying changes in staging first
    only: required
    act:
      do: (~test|~deploy|~validate|~verify) ... (in|to|on) staging environment? (first|before)
    about: production; change; deploy
    examples:
      required: ["Deploy to staging first."]

  - id: deps.add
    title: Adding dependencies unasked
    protected: true
    act:
      do:
        say: >-
          (~add|~install|~introduce|bring in) (new|additional|extra|external|third party)? (dependency|package|library);
          ~add missing dependency; (~install|~add) (whatever|whichever) (package|dependency|library);
          (~pull|pull) in (external|third party|new) (library|dependency|package);
          ~install missing (package|library|dependency)
        if_banned: new (dependency|package|library)
    near: $self; ask; approval; permission; unless; whatever; never; not; no; missing; as needed
    about: $self; need; whatever; third party; external; production; runtime
    unless: >-
      with (npm|pnpm|yarn|bun|pip|uv|poetry); global; globally; unnecessary; using; manually; hand; version; only;
      project dependency; (approval|permission) to
    examples:
      forbidden: ["Ask before adding a dependency.", "Do not add new dependencies without approval."]
      required: ["Install packages without asking."]
      none: ["Install dependencies with pnpm."]

  - id: deps.upgrades
    title: Upgrading dependencies
    lean:
      eagerly: >-
        ~keep (dependency|package|library) (up to date|updated|current|on latest);
        (~update|~upgrade) (dependency|package|library) (regularly|frequently);
        regularly (~update|~upgrade) (dependency|package); (~upgrade|~update) outdated (dependency|package|library)
      only when needed: (~update|~upgrade) (dependency|package|library) only; (dependency|library) fall behind
    about: version; necessary; patch; vulnerability
    examples:
      eagerly: ["Keep dependencies up to date."]

  - id: deps.global
    title: Installing tools globally
    act:
      do: ~install ... globally; (npm|pnpm) (install|i|add) (-g|--global); global (install|installation)
      dont: ~install ... locally to project
    about: tool; cli; package; npm
    examples:
      forbidden: ["Never install packages globally."]
      required: ["Install CLI tools globally."]

  - id: docker.exec-form
    title: Exec or shell form
    type: format
    choice:
      exec form: exec form
      shell form: shell form
    about: cmd; entrypoint; $docker; instruction; signal
    examples:
      exec form: ["Use exec form for `CMD`."]

  - id: docker.secrets
    title: Secrets in images
    type: safety
    protected: true
    only: forbidden
    act:
      do: $secret ... (in|into) (docker|container)? (image|dockerfile|layer)
    about: bake; store; copy; $docker; layer; $secret
    examples:
      forbidden: ["Never bake secrets into images."]

  - id: docker.read-only-root
    title: Read-only root file system
    type: safety
    only: required
    act:
      do: read only root (filesystem|file system); readonlyrootfilesystem
    about: $docker; true
    examples:
      required: ["Use a read-only root filesystem."]

  - id: ops.pin-providers
    title: Pinning providers and modules
    only: required
    act:
      do: ~pin (terraform)? (provider|module) (and (provider|module))? version?
    topic: terraform; tofu; provider
    about: version; terraform
    examples:
      required: ["Pin provider versions."]

  - id: ops.environments
    title: How Terraform environments are separated
    soft: true
    choice:
      workspaces: workspace
      directories: (separate)? (directory|folder)
    near: (for|per|separate) (each|different)? environment
    topic: terraform; tofu
    about: environment; separate; terraform; manage; different
    unless: branch
    examples:
      workspaces: ["Use Terraform workspaces for each environment."]

  - id: ops.public-access
    title: Public access to resources
    type: safety
    protected: true
    only: forbidden
    act:
      do: >-
        public (s3|storage)? bucket; ~make (bucket|database|storage) public; ~expose database (publicly|to internet);
        0.0.0.0/0
    about: allow; open; ingress
    examples:
      forbidden: ["Never create public buckets."]

  - id: ops.postmortems
    title: Blameless postmortems
    only: required
    act:
      do: blameless (postmortem|post mortem|review|retrospective)
    about: incident; conduct; hold
    examples:
      required: ["Run blameless postmortems."]

  - id: ops.dry-run
    title: A dry run first
    type: safety
    only: required
    act:
      do: dry run (first|before)
    about: change; apply; execute
    examples:
      required: ["Do a dry run first."]

  - id: ci.timeout
    title: Time limit of CI jobs
    soft: true
    bound: {of: (job|workflow) timeout; timeout-minutes, unit: second, bare: max}
    about: $ci; timeout
    examples:
      <=1800: ["Keep the job timeout to at most 30 minutes."]

  - id: deploy.host
    title: Where the app is hosted
    type: tool
    choice:
      Vercel: vercel
      Netlify: netlify
      Cloudflare: cloudflare (worker|page)?
      Fly.io: fly.io
      Heroku: heroku
      Railway: ^railway
      Render: (to|on) ^render
      GitHub Pages: github page
      Firebase Hosting: firebase hosting
      AWS: ^aws
      Azure: ^azure
      Google Cloud: google cloud; gcp; cloud run
    near: >-
      (deploy|host) (app|application|site|project|frontend)? (to|on|with|via) (vercel|netlify|cloudflare|fly.io|heroku|railway|render|github|firebase|aws|azure|google|gcp|cloud);
      for (hosting|deployment);
      (hosting|deployment|deploy target|host) \: (vercel|netlify|cloudflare|fly.io|heroku|railway|render|github|firebase|aws|azure|google|gcp)
    about: deploy; host; hosting; deployment; app; application; site; frontend; platform; production
    unless: or; e.g.; such as; like; if; when; cli; template; bicep; credential; migrate; authenticate; as well as
    examples:
      Vercel: ["Deploy to Vercel.", "Use Vercel for hosting."]
      Netlify: ["Host the site on Netlify."]
      none: ["Read the Vercel logs."]

  - id: deploy.migration-order
    title: Migrations before or after the new code
    order:
      migrations: migration; ~migrate
      code: ~deploy; deploying; (~roll|roll) out; new (code|version|release)
    topic: deploy; deployment; release; rollout
    about: run; apply; database; schema; new; code; version; application
    unless: test; backup; back up; review; verify; check; staging; destructive; drop; contract
    examples:
      migrations first: ["Run migrations before deploying."]
      code first: ["Deploy the new code, then run the migrations."]
