# React, Vue, Angular and other component frameworks.
words:
  lib: library; framework; tool; package

decisions:
  - id: react.global-state
    title: Store for shared state
    type: tool
    repository_wide: true
    choice:
      Redux:
        say: redux toolkit?
        implied_by: >-
          createslice; useselector; usedispatch; configurestore; createasyncthunk; useappselector;
          useappdispatch createentityadapter
      Zustand: zustand; zustand for client state
      Jotai: {say: jotai, implied_by: useatom; useatomvalue}
      MobX: {say: mobx, implied_by: makeautoobservable; makeobservable; observer hoc; useobserver; runinaction}
      Recoil: {say: ^recoil, implied_by: userecoilstate}
      Context: {weak: react context; context api; ^context; usecontext}
    near: global state; redux; zustand; state management; app wide; shared state
    about: >-
      $lib; global; share; state; management; manage; client; store; application; app; side; usereducer; hook; wide;
      slice; efficient; predictable
    unless: devtools; local; simple; small; theme; dependency injection
    examples:
      Zustand: ["State management: Zustand"]
      not Redux: ["Never add Redux."]
      MobX: ["Call `makeAutoObservable` in constructors."]
      Context: ["Use `useContext` for app-wide state."]
      none: ["Give context for each change."]

  - id: react.data-fetching
    title: Client-side data fetching
    type: tool
    repository_wide: true
    choice:
      TanStack Query:
        say: (tanstack|react) query
        implied_by: >-
          usequery \(; queryclient; usequery; usemutation; useinfinitequery; usesuspensequery; invalidatequeries;
          queryoptions
      SWR: {say: swr, implied_by: useswr}
      RTK Query: {say: rtk query, implied_by: createapi}
      useEffect: >-
        fetch (data)? (in|with|inside) useeffect; useeffect (for|to) (data)? fetch;
        (~fetch|~load|~request|~call) (data|api) ... (in|with|inside|from|using) useeffect;
        useeffect ... (for|to) (fetch|load) data
    about: $lib; data; fetch; client; side; server; state; cache; management; request; api; hook
    unless: needed
    examples:
      SWR: ["Client data fetching: SWR"]
      not useEffect: ["Never fetch data in `useEffect`."]
      useEffect: ["Load data inside `useEffect`."]

  - id: react.fetch-side
    title: Where data is fetched
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    lean:
      server: >-
        ~fetch (data)? (in|on|from|with|using) (react)? (server component|server|rsc);
        (server component|rsc) for (data fetch|fetch data); server side (data)? fetch;
        (data fetch|data load) ... (in|on) (server component|server)
      client:
        say: >-
          ~fetch (data)? (in|on|from) (client|browser) component?;
          (tanstack query|react query|swr) for (data fetch|fetch data|api call)
        if_banned: client side (data)? fetch
    about: data; fetch; cache; possible; next.js; react; state; management; method
    unless: initial; prefetch; interactive; real time
    examples:
      server: ["Fetch data in Server Components.", "Avoid client-side data fetching."]
      client: ["Use SWR for data fetching."]
      none: ["Cache the data."]

  - id: react.forms
    title: React form library
    type: tool
    repository_wide: true
    choice:
      React Hook Form: {say: react hook form; rhf, implied_by: zodresolver}
      Formik: formik
      TanStack Form: tanstack form
    about: $lib; form; state; handle; management; manage; validation; field
    examples:
      Formik: ["Forms: Formik"]

  - id: react.router
    title: React router
    type: tool
    repository_wide: true
    choice:
      React Router: react router
      TanStack Router: tanstack router; tanstack / react router
      Wouter: wouter
    about: $lib; route; navigation; client; side
    examples:
      TanStack Router: ["Use TanStack Router for routing."]

  - id: react.component-kind
    title: Function or class components
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      function components: (functional|function) (react)? component
      class components: class (based)? component
    about: react; hook; typescript; interface
    unless: vs; error boundary; fastapi; pydantic
    topic: react; jsx; hook; typescript; tsx; class component; next.js
    examples:
      function components: ["Write function components with hooks."]
      not class components: ["No class components."]

  - id: react.memoization
    title: Manual memoization
    type: quality
    soft: true
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: >-
        (~implement|~use) (proper)? memoization; usememo; usecallback; react.memo; manual memoization;
        ~memoize by default; memo hook; ~memoize (component|callback|value|function|handler); &memo
      dont: {implied_by: ~rely on react compiler}
    unless: simple; premature; prematurely; overuse; primitive; everything; sparingly; judiciously; dependency
    about: >-
      hook; performance; optimization; optimize; prevent; unnecessary; re render; manual; manually; expensive;
      computation; calculation; component; callback; function; value; wrap; avoid; handler; prop
    examples:
      forbidden: ["No manual memoization."]
      required: ["Use `useMemo` and `useCallback`."]

  - id: react.fc
    title: The React.FC type
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: react.fc; react.functioncomponent; &fc; functioncomponent; react . fc <
    about: type; component; prop; functional; children; annotate; define; typescript; interface; declare
    examples:
      forbidden: ["No `React.FC`."]
      required: ["Type components as `React.FC`."]

  - id: react.effects
    title: useEffect
    type: quality
    soft: true
    only: forbidden
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: useeffect
    about: last resort; setstate; client; hook; unnecessary; usage
    unless: cleanup; dependency; fetch
    examples:
      forbidden: ["Avoid `useEffect`."]

  - id: react.one-component-per-file
    title: One component per file
    type: format
    act:
      do: (one|single) (react|exported)? component per file; component ... own file
      dont: (multiple|two|several) component (in|per) (same|one|single)? (file|module)
    examples:
      required: ["One component per file."]

  - id: react.conditional-render
    title: Conditional rendering
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      and operator: {weak: '& &; short circuit'}
      ternary: {weak: ternary}
    near: render; jsx
    about: conditional; operator
    examples:
      ternary: ["Use a ternary for conditional rendering."]

  - id: react.props-destructure
    title: Destructuring props
    type: format
    act:
      do: destructure prop; prop destructure
    about: signature; parameter; function; list
    topic: react; jsx; prop
    unless: solid; reactivity
    examples:
      required: ["Destructure props in the signature."]
      forbidden: ["Don't destructure props."]

  - id: react.props-spread
    title: Spreading props
    type: format
    act:
      do: '{ \... prop }; prop spread; ~spread (rest|remaining)? prop; ~forward (rest|remaining) prop'
    about: jsx
    examples:
      forbidden: ["No prop spreading."]
      required: ["Forward rest props."]

  - id: react.container-split
    title: Container and presentational components
    type: quality
    soft: true
    act:
      do: container (/|and)? (presentational|presentation|presenter); container ... from presentational
    about: component; separate; split
    examples:
      required: ["Separate containers from presentational components."]

  - id: react.prop-drilling
    title: Prop drilling
    type: quality
    only: forbidden
    act:
      do: prop drilling
    examples:
      forbidden: ["Avoid prop drilling."]

  - id: react.index-keys
    title: Array indices as keys
    type: quality
    only: forbidden
    act:
      do: (array)? index as key
    about: list; react
    examples:
      forbidden: ["Never use the array index as a key."]

  - id: react.error-boundaries
    title: Error boundaries
    type: quality
    only: required
    act:
      do: error boundary
    about: unexpected; error; catch; handle; react; component; graceful; gracefully
    examples:
      required: ["Add error boundaries."]

  - id: react.custom-hooks
    title: Custom hooks for shared logic
    type: quality
    only: required
    act:
      do: custom hook
    about: extract; reusable; share; logic; stateful; reuse
    unless: name; prefix; test
    examples:
      required: ["Put shared logic in a custom hook."]

  - id: react.forward-ref
    title: forwardRef
    type: format
    act:
      do: {say: '(~use|with|in) (react .)? forwardref', if_banned: '(react .)? forwardref'}
    about: ref; react; component
    examples:
      forbidden: ["Never use `forwardRef`."]

  - id: react.prop-types
    title: PropTypes
    type: format
    only: forbidden
    act:
      do: proptypes
    about: prop; validation; type; check
    unless: remove
    examples:
      forbidden: ["Don't use PropTypes."]

  - id: next.router
    title: Next.js router
    type: tool
    repository_wide: true
    choice:
      App Router:
        say: app router; app directory
        implied_by: >-
          app / ... page.tsx; generatemetadata; generatestaticparams; next / navigation;
          (loading|error|layout|not found) . (tsx|js) file?
      Pages Router:
        say: page router; =pages directory
        implied_by: getserversideprops; getstaticprops; getstaticpaths; next / router; =pages / api; _ app . (tsx|js)
    unless: migrate; both
    topic: next.js; nextjs; next; app router; page router; getserversideprops; getstaticprops
    about: next.js; nextjs; route; directory; structure; file; based; routing; new; convention; data; fetch
    examples:
      App Router: ["App Router only."]
      not Pages Router: ["Don't use the Pages Router."]
      Pages Router: ["Next.js >> Put routes in the `pages` directory."]

  - id: next.server-components
    title: Server or client components
    type: quality
    lean:
      server: server component; (~favor|~prefer) rsc; ~limit (use of)? ('|")? use client
      client:
        say: ~prefer client component; client component by default
        if_banned: >-
          &use =client; =use =client directive; client component; use =client; " use client "; ' use client '
    near: default; prefer; favor; minimize; limit; avoid; possible; $versus
    about: react; next.js; ssr; unnecessary; usage; directive; limit; start; component; default
    unless: leaf; push; only; wrap; interactive; interactivity; for data; pass; import
    examples:
      server: ["Default to Server Components.", "Minimize `use client`."]
      client: ["Prefer Client Components."]

  - id: next.mutations
    title: Mutations in Next.js
    type: tool
    choice:
      Server Actions: {weak: server action}
      API routes: {weak: api route; route handler}
    about: data; next.js; form
    unless: validate; authenticate; auth
    near: mutation; form submission; server action $versus; (route|handler) $versus server action; form; mutate; data
    examples:
      Server Actions: ["Use Server Actions for mutations."]

  - id: next.image
    title: Images in Next.js
    type: tool
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      next/image: next / image; (next.js|nextjs) image component?
      img: < img > (tag|element); (raw|plain|native|html) <? img >?
    about: image; tag; component; optimization; optimize; element
    topic: next.js; nextjs; next / image; img
    examples:
      next/image: ["Use `next/image` for all images."]

  - id: vue.api-style
    title: Vue API style
    type: format
    choice:
      Composition API:
        say: composition api
        implied_by: script setup; defineprops; defineemits; =composables; onmounted
      Options API: {say: option api, implied_by: =mixins}
    unless: legacy
    topic: vue; nuxt; composition api; option api
    about: vue; 3; component; script; setup; syntax; style; typescript; logic
    examples:
      Composition API: ["Composition API only."]
      not Options API: ["Avoid the Options API."]

  - id: vue.store
    title: Vue store
    type: tool
    repository_wide: true
    choice:
      Pinia: {say: pinia, implied_by: definestore; storetorefs}
      Vuex: {say: vuex, implied_by: mapstate; mapgetters; mapactions}
    about: $lib; state; management; store; global; share
    examples:
      Pinia: ["Use Pinia for state management."]

  - id: vue.reactivity
    title: ref or reactive
    type: format
    soft: true
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      ref: '&ref (\( \))? $versus &reactive; ref $versus reactive'
      reactive: '&reactive (\( \))? $versus &ref; reactive $versus ref'
    about: state; vue
    unless: object; primitive
    examples:
      ref: ["Prefer `ref` over `reactive`."]
      none: ["Use `ref` and `reactive`."]

  - id: angular.components
    title: Standalone components or NgModules
    type: format
    choice:
      standalone: standalone component
      NgModules: {say: ngmodule, implied_by: (feature|shared|core) module}
    topic: angular; ngmodule
    about: angular; directive; pipe; organize; default
    examples:
      standalone: ["Prefer standalone components over NgModules."]

  - id: angular.forms
    title: Angular forms
    type: format
    choice:
      reactive: reactive form
      template-driven: template driven form?
    about: angular
    unless: simple; complex
    examples:
      reactive: ["Use reactive forms."]

  - id: native.navigation
    title: React Native navigation
    type: tool
    repository_wide: true
    choice:
      Expo Router: expo router
      React Navigation: react navigation
    about: $lib; navigation; route; file based
    examples:
      Expo Router: ["Use Expo Router for navigation."]

  - id: web.lazy-loading
    title: Lazy loading
    type: quality
    only: required
    act:
      do: lazy (load|loaded); dynamic (load|import); code split
    about: non critical; component; route; image; module; heavy; large
    unless: entity; orm; relationship; ef; hibernate; n + 1; query; navigation propert
    examples:
      required: ["Lazy-load non-critical components."]

  - id: web.loading-states
    title: Loading states
    type: quality
    only: required
    act:
      do: load (and error)? state
    about: handle; error; show
    examples:
      required: ["Handle loading states."]

  - id: react.declarative-jsx
    title: Declarative JSX
    type: quality
    only: required
    act:
      do: declarative (jsx|tsx)
    examples:
      required: ["Write declarative JSX."]

  - id: react.local-state
    title: State stays close to its use
    type: quality
    only: required
    act:
      do: ~keep state (as)? (local|close); (colocate|co locate) state; ~prefer local state
    about: possible; component
    examples:
      required: ["Keep state local."]

  - id: react.derived-state
    title: Storing derived state
    type: quality
    only: forbidden
    act:
      do: (~store|~duplicate|~sync) derive (state|value|data); useeffect (for|to) derive (state|value)?
      dont: ~derive (state|value)
    about: state; render
    examples:
      forbidden: ["Never store derived state."]

  - id: react.re-renders
    title: Needless re-renders
    type: quality
    only: forbidden
    act:
      do: (unnecessary|needless|excessive) (re render|rerender)
    examples:
      forbidden: ["Avoid unnecessary re-renders."]

  - id: react.conditional-hooks
    title: Calling hooks conditionally
    type: quality
    only: forbidden
    act:
      do: ~call hook (conditionally|(inside|in) (condition|conditional|loop)); hook ... call conditionally
      dont: rule of hook; ~call hook at top level
    examples:
      forbidden: ["Never call hooks conditionally."]

  - id: react.nested-components
    title: Components defined inside components
    type: quality
    only: forbidden
    act:
      do: (~define|~declare|~create) component (inside|within) (other|another)? component
    examples:
      forbidden: ["Never define components inside other components."]

  - id: react.inline-functions
    title: Inline functions in JSX
    type: quality
    soft: true
    only: forbidden
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: (inline|anonymous) (arrow)? function (definition)? in (jsx|render|prop)
    examples:
      forbidden: ["Avoid inline functions in JSX."]

  - id: react.effect-cleanup
    title: Cleaning up effects
    type: quality
    only: required
    act:
      do: ~clean up (side)? (effect|subscription|event listener|listener|timer); cleanup function
    about: useeffect; unmount; return
    examples:
      required: ["Clean up subscriptions."]

  - id: react.suspense
    title: Suspense boundaries
    type: quality
    only: required
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: ^suspense
    about: wrap; boundary; fallback; client; component; load; state; async; react
    examples:
      required: ["Wrap slow components in Suspense."]

  - id: react.form-inputs
    title: Controlled or uncontrolled inputs
    type: format
    soft: true
    languages: [JavaScript, TypeScript, Vue, Svelte]
    choice:
      controlled: =controlled (component|input|form)
      uncontrolled: uncontrolled (component|input|form)
    about: form; field
    unless: user controlled; attacker
    topic: react; form
    examples:
      controlled: ["Use controlled inputs for forms."]

  - id: react.native-lists
    title: List component in React Native
    type: tool
    soft: true
    choice:
      FlashList: flashlist
      FlatList: flatlist
      LegendList: legendlist
    about: list; long; large; render
    examples:
      not FlatList: ["Use FlashList instead of FlatList."]

  - id: native.styling
    title: Styling in React Native
    type: tool
    choice:
      StyleSheet: stylesheet.create
      NativeWind: nativewind
      Tamagui: tamagui
      Unistyles: unistyles
    about: style; component; tailwind
    examples:
      NativeWind: ["Use NativeWind for styling."]

  - id: web.optimize-images
    title: Optimised images
    type: quality
    only: required
    act:
      do: ~optimize =images; webp format
    about: webp; size; format
    unless: docker; container; layer
    examples:
      required: ["Optimize images."]

  - id: web.core-vitals
    title: Core Web Vitals
    type: quality
    only: required
    act:
      do: core? web vitals
    about: optimize; lcp; cls; fid; inp; monitor
    examples:
      required: ["Optimize Web Vitals."]

  - id: web.hardcoded-text
    title: Hard-coded interface text
    type: quality
    only: forbidden
    act:
      do: (hardcode|hard coded|hard code) (user facing|ui|user visible|display) (string|text|label)
    examples:
      forbidden: ["Never hardcode user-facing strings."]

  - id: web.hardcoded-colors
    title: Hard-coded colours
    type: quality
    only: forbidden
    act:
      do: (hardcode|hard coded|hard code|raw) (hex)? color
    about: value; hex; code
    examples:
      forbidden: ["Never hardcode colors."]

  - id: web.dom-access
    title: Changing the DOM directly
    type: quality
    only: forbidden
    act:
      do: direct dom (manipulation|access); manipulate dom directly
    examples:
      forbidden: ["Direct DOM access is banned."]

  - id: web.browser-storage
    title: Browser storage
    type: tool
    act:
      do: localstorage; sessionstorage; browser storage
    about: persist; persistence; api; data; state; store; save; preference
    unless: token; sensitive; secret; jwt; credential; auth; password; ssr; server; cache; version
    examples:
      forbidden: ["Never use localStorage."]
      required: ["Use localStorage for persistence."]

  - id: web.cdn-scripts
    title: Loading libraries from a CDN
    type: tool
    act:
      do: (from|via) cdn; cdn (link|script|import)
    about: load; library; script; import; external; dependency
    unless: image; asset; font; serve; cache
    examples:
      forbidden: ["Never load scripts from a CDN."]

  - id: svelte.runes
    title: Svelte runes
    type: format
    act:
      do:
        say: rune
        implied_by: \$ (state|derived|effect|props); \$ (bindable|inspect); onclick; {? @ render; =snippets $versus slot
      dont:
        implied_by: >-
          export let; on : click; on : (click|submit|change|input|keydown); reactive (declaration|statement);
          createeventdispatcher; \$ :; < slot
    about: svelte; 5; state; reactivity; reactive
    topic: svelte; sveltekit
    examples:
      required: ["Use Svelte 5 runes.", "Svelte >> Use `$derived()` for computed values."]
      forbidden: ["Svelte >> Use reactive statements."]

  - id: angular.onpush
    title: OnPush change detection
    type: quality
    only: required
    act:
      do: onpush
    about: change detection; strategy; component; changedetectionstrategy
    examples:
      required: ["Use OnPush change detection."]

  - id: angular.injection
    title: Injection in Angular
    type: format
    languages: [TypeScript, Vue, Svelte]
    choice:
      inject(): inject (\( \)|function)
      constructor: constructor (parameter|based)? injection
    about: function; dependency; injection; service
    topic: angular
    examples:
      inject(): ["Angular >> Use the `inject()` function."]

  - id: angular.state
    title: Reactive state in Angular
    type: tool
    soft: true
    languages: [TypeScript, Vue, Svelte]
    choice:
      signals: >-
        angular signal; =signals for ... state; =signals $versus (rxjs|observable|behaviorsubject); signal based state
      RxJS: behaviorsubject; (rxjs|observable) for ... state
      NgRx: ngrx store?
    about: state; management; reactive; manage; component; service; system; global
    topic: angular; ngrx; behaviorsubject
    unless: signalstore; signal store; local; complex; libs; src
    examples:
      signals: ["Angular >> Use signals for state management."]
      NgRx: ["Manage state with NgRx."]
      none: ["Angular >> Handle the abort signal."]

  - id: angular.control-flow
    title: Control flow in Angular templates
    type: format
    choice:
      blocks: '@ (if|for|switch); (native|built in|new) control flow'
      directives: \*? (ngif|ngfor|ngswitch)
    about: template; syntax; structural; directive; trackby; track; list; loop
    topic: angular; ngif; ngfor
    examples:
      blocks: ["Use `@if` instead of `*ngIf`."]
      directives: ["Use `ngFor` in templates."]
      none: ["Sass >> Use `@if` in mixins."]

  - id: angular.inputs
    title: Component inputs in Angular
    type: format
    choice:
      functions: signal (based)? input; (input|output) \( \) (function|signal|and)
      decorators: '@ (input|output) (\( \))? decorator?'
    about: component; decorator; function; output; input; property
    topic: angular
    examples:
      decorators: ["Angular >> Use `@Input()` decorators."]
      functions: ["Angular >> Use signal inputs."]
      none: ["Angular >> Validate the input."]
