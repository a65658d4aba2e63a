# CSS, and the libraries that style an interface.
words:
  lib: library; framework; tool; package

decisions:
  - id: css.approach
    title: How components are styled
    type: tool
    repository_wide: true
    choice:
      Tailwind:
        say: =tailwind css?; tailwindcss; nativewind; utility first (css|class|approach|styling)
        implied_by: tailwind.config; shadcn; daisyui; @ apply; tailwind merge; twmerge
      CSS Modules: {say: css module; (scss|sass) module, implied_by: .module.css; .module.scss; module . (css|scss)}
      CSS-in-JS:
        say: =styled =components; css in js; ~create (reusable)? styled component
        weak: ^emotion
        implied_by: styled . (div|button); createglobalstyle; @ emotion / (react|styled)
      Bootstrap: {say: bootstrap (5|4|css|grid|class), weak: ^bootstrap}
      vanilla-extract: vanilla extract
      UnoCSS: unocss
    near: style; css
    about: $lib; style; component; utility; class; first; ui; scope; file; design; responsive; layout
    unless: headwind; market; revenue; bem; shadcn ... $versus; migrate
    implies:
      Tailwind: [css.library-theme = forbidden]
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
      Sass: {say: sass; scss, implied_by: '@ (mixin|include|extend)'}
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
    examples:
      forbidden: ["Tailwind >> Avoid arbitrary values."]

  - id: css.important
    title: Use of !important
    type: format
    act:
      do: {say: (~use|~add) ! important, if_banned: '! important'}
    about: override; css; declaration; rule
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
        if_banned: inline ((javascript|script) (and|or))? style; style = { { (\... } })?; style attribute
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
      Material UI: {say: mui; material ui, implied_by: sx prop; @ mui / material; createtheme; makestyles}
      Chakra UI:
        say: chakra ui; (~use|with) chakra
        implied_by: chakraprovider; extendtheme; usecolormode; @ chakra ui / react
      Ant Design: ant design; antd
      Mantine: mantine
      HeroUI: nextui; heroui
      Vuetify: vuetify
      PrimeVue: primevue
      Element Plus: ^element ^plus
      Fluent UI: ^fluent ui
      DaisyUI: daisyui; daisy ui
      Nuxt UI: ^nuxt ^ui
      Quasar: quasar (framework|component|ui)
      Naive UI: ^naive ^ui
      Angular Material: angular material
      PrimeNG: primeng
      React Bootstrap: react bootstrap
      Flowbite: flowbite
    about: $lib; ui; component; primitive; style; radix; tailwind; kit; consistent; design; build; element; system
    unless: '(mui|mantine|antd|chakra ui|ant design|material ui) :'
    implies:
      Material UI: [css.library-theme = required]
      Chakra UI: [css.library-theme = required]
      Ant Design: [css.library-theme = required]
    examples:
      Material UI: ["Component library: Material UI"]
      shadcn/ui: ["Use shadcn/ui for UI primitives."]
      Chakra UI: ["Wrap the app in `ChakraProvider`."]
      none: ["MUI: `Tooltip` and `Popper`"]

  - id: css.library-theme
    title: Styling through a component library's own system
    type: tool
    soft: true
    act:
      do: style props for (style|styling|layout)
    examples:
      required: ["Use style props for layout."]
      none: ["Pass props down."]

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

  - id: css.custom
    title: Hand-written CSS
    type: format
    soft: true
    act:
      do:
        say: (~use|~write) custom css; (separate|external|dedicated) (css file|stylesheet)
        if_banned: custom css; css file
    unless: property; variable
    about: file; class; stylesheet; write; style; component
    topic: css; style; tailwind
    examples:
      forbidden: ["Never write custom CSS."]
