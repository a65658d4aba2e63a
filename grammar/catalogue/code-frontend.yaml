# Front-end libraries, components and CSS.
words:
  lib: library; framework; tool; package

decisions:
  - id: css.approach
    title: How components are styled
    type: tool
    repository_wide: true
    choice:
      Tailwind: {say: '=tailwind css?; tailwindcss; nativewind', implied_by: tailwind.config; shadcn; daisyui}
      CSS Modules: {say: css module, implied_by: .module.css; .module.scss; module . (css|scss)}
      CSS-in-JS: {say: =styled =components; css in js, weak: ^emotion}
      Bootstrap: {say: bootstrap (5|4|css|grid|class), weak: ^bootstrap}
      vanilla-extract: vanilla extract
      UnoCSS: unocss
    near: style; css
    about: $lib; style; component; utility; class; first; ui; scope; file; design; responsive; layout
    unless: headwind; market; revenue; bem; shadcn ... $versus; migrate
    examples:
      Tailwind: ["Use Tailwind for all styling."]
      CSS Modules: ["Styling: CSS Modules", "Keep styles in `button.module.scss`."]
      not CSS-in-JS: ["Never use styled-components."]
      none: ["Bootstrap the project first."]

  - id: css.preprocessor
    title: CSS preprocessor
    type: tool
    repository_wide: true
    choice:
      Sass: sass; scss
      Less: .less
      plain CSS: (plain|vanilla|pure|native) css
    about: stylesheet; style; file; preprocessor; write
    unless: css / scss; less; mixin; module; animation; transition; javascript; js; nest; variable
    topic: css; scss; style; stylesheet
    examples:
      Sass: ["Write stylesheets in SCSS."]
      plain CSS: ["Use plain CSS."]

  - id: css.mobile-first
    title: Mobile-first styling
    type: format
    act:
      do: mobile first
      dont: desktop first
    about: css; design; responsive; layout; media query; breakpoint; strategy; tailwind
    examples:
      required: ["Take a mobile-first approach."]
      forbidden: ["Write desktop-first CSS."]

  - id: css.responsive
    title: Responsive design
    type: quality
    only: required
    act:
      do: responsive (design|layout)
    about: tailwind; css; principle
    examples:
      required: ["Use responsive layouts."]

  - id: css.units
    title: CSS length units
    type: format
    choice:
      rem: {weak: rem; em unit; relative unit}
      px: {weak: (~use|:) =pixels; ~use px (for|unit); px (unit|for), if_banned: '&px; fixed pixel; px (unit|value)'}
    near: unit; size; spacing; (rem|px) $versus
    about: font; css; type; typography; length; em
    unless: >-
      fixed width; border; image; svg; canvas; slide; target; viewport; clamp; at least; minimum; breakpoint; png;
      resolution
    topic: 'css; style; font; spacing; tailwind; rem; unit :'
    examples:
      rem: ["Use `rem` for sizes."]
      px: ["Units: pixels"]

  - id: css.apply
    title: Tailwind's @apply
    type: format
    act:
      do: '@ apply'
    about: directive; utility; repeat; tailwind; class
    examples:
      forbidden: ["Never use `@apply`."]

  - id: css.arbitrary-values
    title: Arbitrary Tailwind values
    type: format
    soft: true
    act:
      do: arbitrary (tailwind)? value
    about: tailwind; class
    topic: tailwind; css; style; token; theme; w
    unless: magic
    examples:
      forbidden: ["Tailwind >> Avoid arbitrary values."]

  - id: css.important
    title: Use of !important
    type: format
    act:
      do: {say: (~use|~add) ! important, if_banned: '! important'}
    about: override; css; declaration; rule
    unless: '[ ! important; ! important ]'
    topic: important; css; style; tailwind; override; specificity; selector
    examples:
      forbidden: ["CSS >> Never use `!important`."]

  - id: css.inline-style
    title: Inline styles
    type: format
    soft: true
    act:
      do:
        say: (~use|~prefer|~write) inline style; inline style for
        if_banned: inline style; style = { { (\... } })?; style attribute
    about: css; jsx; prop
    unless: email; object; dynamic; svg; csp
    examples:
      forbidden: ["No inline styles."]

  - id: css.layout
    title: Grid or flexbox
    type: format
    lean:
      grid: {weak: grid}
      flexbox: {weak: flexbox; flex}
    near: grid $versus (flexbox|flex); (flexbox|flex) $versus css? grid
    about: css; layout
    examples:
      grid: ["Prefer Grid over flexbox."]
      none: ["Use flexbox and grid for layout."]

  - id: css.variables
    title: CSS custom properties
    type: format
    only: required
    act:
      do: css (variable|custom property)
    about: theme; theming; color; value; consistent; design token
    examples:
      required: ["Use CSS variables for theming."]

  - id: css.bem
    title: BEM class names
    type: format
    act:
      do: bem
    about: name; class; css; methodology
    unless: utility
    examples:
      required: ["Name classes with BEM."]

  - id: css.id-selectors
    title: ID selectors in CSS
    type: format
    only: forbidden
    languages: [CSS]
    act:
      do: id selector
    examples:
      forbidden: ["Avoid ID selectors."]

  - id: ui.component-library
    title: UI component library
    type: tool
    repository_wide: true
    choice:
      shadcn/ui: shadcn (/ ui|ui)?
      Material UI: mui; material ui
      Chakra UI: chakra ui; (~use|with) chakra
      Ant Design: ant design; antd
      Mantine: mantine
      HeroUI: nextui; heroui
      Vuetify: vuetify
      PrimeVue: primevue
      Element Plus: ^element ^plus
      Fluent UI: ^fluent ui
    about: $lib; ui; component; primitive; style; radix; tailwind; kit
    unless: non fluent; by
    examples:
      Material UI: ["Component library: Material UI"]
      shadcn/ui: ["Use shadcn/ui for UI primitives."]

  - id: ui.icons
    title: Icon set
    type: tool
    repository_wide: true
    choice:
      Lucide: lucide react?
      Heroicons: heroicons
      Font Awesome: font awesome; fontawesome
      Phosphor: ^phosphor
      Tabler: tabler
      Material Icons: material (icon|symbol)
    about: $lib; icon; set; react; pack
    unless: latex; source; poster
    examples:
      Lucide: ["Lucide icons only."]

  - id: ui.animation
    title: React animation library
    type: tool
    soft: true
    choice:
      Motion: framer motion; motion / react
      GSAP: gsap
      React Spring: react spring
    about: $lib; animation; animate; transition
    examples:
      GSAP: ["Use GSAP for animations."]

  - id: react.global-state
    title: Store for shared state
    type: tool
    repository_wide: true
    choice:
      Redux: {say: 'redux toolkit?', implied_by: createslice; useselector}
      Zustand: zustand
      Jotai: jotai
      MobX: mobx
      Recoil: ^recoil
      Context: {weak: react context; context api; ^context}
    near: global state; redux; zustand
    about: $lib; global; share; state; management; manage; client; store; application; app; side
    unless: devtools; local; simple; small; complex; large; server (state|data); theme; dependency injection
    examples:
      Zustand: ["State management: Zustand"]
      not Redux: ["Never add Redux."]
      none: ["Give context for each change."]

  - id: react.data-fetching
    title: Client-side data fetching
    type: tool
    repository_wide: true
    choice:
      TanStack Query: (tanstack|react) query
      SWR: {say: swr, implied_by: useswr}
      RTK Query: rtk query
      useEffect: fetch (data)? (in|with|inside) useeffect; useeffect (for|to) (data)? fetch
    about: $lib; data; fetch; client; side; server; state; cache; management; request; api; hook
    unless: needed
    examples:
      SWR: ["Client data fetching: SWR"]
      not useEffect: ["Never fetch data in `useEffect`."]

  - id: react.forms
    title: React form library
    type: tool
    repository_wide: true
    choice:
      React Hook Form: react hook form; rhf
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
      do: usememo; usecallback; react.memo; manual memoization; ~memoize by default; memo hook
    about: hook; performance; optimization; optimize; prevent; unnecessary; re render; manual; manually
    unless: >-
      expensive; simple; premature; prematurely; overuse; primitive; everything; sparingly; judiciously; dependency
    examples:
      forbidden: ["No manual memoization."]
      required: ["Use `useMemo` and `useCallback`."]

  - id: react.fc
    title: The React.FC type
    type: format
    languages: [JavaScript, TypeScript, Vue, Svelte]
    act:
      do: react.fc; react.functioncomponent; &fc; functioncomponent
    about: type; component; prop; functional; children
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
      required: ["Extract reusable logic into custom hooks."]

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
      App Router: {say: app router, implied_by: app / ... page.tsx}
      Pages Router: {say: page router, implied_by: getserversideprops; getstaticprops}
    about: next.js; nextjs; route; directory; structure
    unless: migrate; both
    examples:
      App Router: ["App Router only."]
      not Pages Router: ["Don't use the Pages Router."]

  - id: next.server-components
    title: Server or client components
    type: quality
    lean:
      server: server component; (~favor|~prefer) rsc
      client:
        say: ~prefer client component; client component by default
        if_banned: '&use =client; =use =client directive; client component'
    near: default; prefer; favor; minimize; limit; avoid; possible; $versus
    about: react; next.js; ssr; unnecessary; usage; directive; limit
    unless: leaf; push; only; wrap; interactive; interactivity; limit =use; for data; pass; import
    examples:
      server: ["Use Server Components by default.", "Minimize `use client`."]
      client: ["Prefer Client Components."]

  - id: next.mutations
    title: Mutations in Next.js
    type: tool
    choice:
      Server Actions: {weak: server action}
      API routes: {weak: api route; route handler}
    near: mutation; form submission; server action $versus; (route|handler) $versus server action
    about: data; next.js; form
    unless: validate; authenticate; auth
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
      Composition API: {say: composition api, implied_by: script setup}
      Options API: option api
    about: vue; 3; component; script; setup
    unless: generic
    examples:
      Composition API: ["Composition API only."]
      not Options API: ["Avoid the Options API."]

  - id: vue.store
    title: Vue store
    type: tool
    repository_wide: true
    choice:
      Pinia: pinia
      Vuex: vuex
    about: $lib; state; management; store; global; share
    examples:
      Pinia: ["Use Pinia for state management."]

  - id: angular.components
    title: Standalone components or NgModules
    type: format
    choice:
      standalone: standalone component
      NgModules: ngmodule
    about: angular
    topic: angular; ngmodule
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
