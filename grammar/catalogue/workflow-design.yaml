# Visual design, accessibility and browsers.
words:
  effect: gradient; shadow; texture; glow; blur; glassmorphism; ornament; flourish; decoration
  inspecting: ~verify; ~check; ~test; ~validate; ~review; ~parse; ~see; missing; testing; issue
  done: done; finish; finishing; complete; completion; end; task; work; afterwards
  ui: ui; design; interface; page; component; css; frontend; screen; layout; card; button; style; visual; aesthetic

decisions:
  - id: visual.fonts
    title: System or distinctive fonts
    type: format
    lean:
      distinctive: >-
        (distinctive|characterful|unique|expressive|custom|display) ,? (characterful|web)? (font|typeface|typography);
        (beautiful|interesting|bold|distinctive) (font|typeface) choice?;
        (unusual|unexpected|memorable|distinctive) ,? (display|web)? (font|typeface);
        ~pair ... display (font|face|typeface)
      system:
        say: (system|default|generic|web safe) font stack?; system-ui; (native|standard|platform) (system)? font
        if_banned: (overused|common) font
    about: $ui; load; font; stack
    unless: installation; fallback; size; preload; swap; scale; setting; configure; properly
    examples:
      distinctive: ["Pick distinctive typefaces.", "Avoid default font stacks."]
      system: ["Use the system font stack."]

  - id: visual.font-count
    title: Number of typefaces
    type: format
    bound: {unit: font|typeface, bare: max}
    about: $ui; font; family; limit; different; total
    unless: size; weight
    examples:
      <=2: ["Use at most 2 typefaces."]

  - id: visual.gradients
    title: Gradients
    type: format
    act:
      do: gradient
      dont: (solid|flat) ,? (solid)? color (only|background)
    topic: $ui; color; background; depth
    about: >-
      $ui; background; depth; subtle; color; atmosphere; decorative; gratuitous; rich; vibrant; bold; mesh; blob;
      orb; glow; shadow; text
    unless: descent; clipping; checkpointing; accumulation; purple; loss; optimizer; boosting; utility; smooth gradient
    implies:
      forbidden: [visual.decoration = plain]
    examples:
      required: ["Use gradients for depth."]
      forbidden: ["No gradient backgrounds."]
      none: ["Enable gradient checkpointing."]

  - id: visual.motion
    title: Amount of animation
    type: format
    lean:
      rich:
        say: >-
          animate generously;
          (rich|generous|bold|delightful|playful|decorative|entrance|scroll triggered|gratuitous|excessive|unnecessary) (animation|motion);
          scroll effect; micro interaction;
          (~use|~add|~include|~implement) (smooth|fluid|engaging|scroll|hover|page load|staggered) (animation|motion|reveal|effect);
          (~use|~add) (animation|motion) (for|to) (effect|delight|engage|engagement|polish);
          (~use|~add|~include|~implement) (animation|motion) (liberally|generously|everywhere|throughout);
          ~animate (=every|=all|everything); (staggered|scroll driven|scroll based) (reveal|animation|entrance);
          parallax; ~animate (page|route) transition
        if_banned: =animations; over animation; (extra|decorative|ambient) (motion|animation)
      minimal: >-
        (animation|motion) (to minimum|minimal|subtle|sparingly); (minimal|subtle|restrained) (animation|motion);
        motionless; (animation|motion) ... (be|stay) (subtle|minimal|restrained|purposeful);
        (animation|motion) only (when|where|to|for); (~limit|~reduce|~minimize) (animation|motion);
        (~use|~keep) (animation|motion) (deliberately|purposefully|sparingly|functional);
        (functional|purposeful) (animation|motion) only?
    about: >-
      $ui; static; effect; enhance; transition; feel; alive; delight; premium; state; change; feedback; entrance;
      section; element
    unless: reduced motion; layout; width; height; slide
    examples:
      rich: ["Animate generously."]
      minimal: ["Keep animation to a minimum.", "Avoid decorative animations."]

  - id: visual.animation-time
    title: Length of animations
    type: format
    soft: true
    bound: {of: animation; transition, unit: second, bare: max}
    about: $ui; duration; long; short
    examples:
      <0.3: ["Keep animations under 300 ms."]

  - id: visual.theme
    title: Default colour theme
    type: format
    choice:
      dark: dark (theme|mode|background|color scheme); dark (first|by default); ~open in dark mode
      light: light (theme|mode|background|color scheme); white background; light (first|by default); ~open in light mode
    near: default; only; first; open; =slides; deck; use (dark|light|white) (theme|background)
    about: $ui; default; slide
    unless: support; toggle; both; test; and (dark|light); prefers; on (dark|light); for (title|conclusion|content)
    examples:
      dark: ["Default to a dark theme."]
      light: ["Use a light theme by default."]
      none: ["Support dark mode."]

  - id: visual.dark-mode
    title: Supporting dark mode
    type: format
    act:
      do: >-
        (~support|~implement|~provide|~add|~include|~offer) (light (and|/))? dark (and light)? (mode|theme) support?;
        dark mode support
    about: $ui
    examples:
      required: ["Support dark mode."]
      forbidden: ["Do not add dark mode."]

  - id: visual.corners
    title: Rounded or square corners
    type: format
    choice:
      rounded: >-
        (round|rounded) (corner|card|button); pill (button|shape); generous border radius;
        (large|generous|soft) (border|corner)? radius; deeply rounded
      square: >-
        (square|sharp) corner; zero border radius; border radius \: 0;
        (small|restrained|minimal|tight) (border|corner)? radius; radius (small|restrained|minimal);
        hard (corner|edge)
    about: $ui; soft
    unless: uniform; excessive; overly; blurry; fillet
    examples:
      rounded: ["Use rounded corners."]
      square: ["Square corners everywhere."]

  - id: visual.shadows
    title: Drop shadows
    type: format
    act:
      do: (drop|box|soft|subtle) shadow; =shadows
      dont: shadowless
    about: $ui; elevation; depth; panel; gradient; decorative; layered; dramatic; glow; border
    unless: dom; variable; animate; light; map; cast
    implies:
      forbidden: [visual.decoration = plain]
    examples:
      required: ["Use drop shadows for elevation."]
      forbidden: ["No drop shadows."]
      none: ["Use the shadow DOM."]

  - id: visual.density
    title: Airy or dense layouts
    type: format
    lean:
      airy: >-
        (generous|ample|plenty of|lot of|adequate) (whitespace|white space|spacing|padding|negative space);
        breathing room; large empty area; oversized padding; (airy|spacious) (layout|design);
        layout ... be (spacious|airy); ~let (element|content|layout|design) breathe;
        (~use|~embrace) (whitespace|white space|negative space) (generously|liberally); low density
      compact: >-
        (dense|compact|tightly packed|cluttered|crowded) (layout|ui|screen|interface|design);
        (ui|layout|interface) (compact|dense); high information density; tight spacing;
        as much (information|data|content) (on|in|as); (information|data) dense;
        ~maximize (information|data) density; ~minimize (whitespace|white space|padding);
        (compact|tight) (spacing|padding|row)
    about: $ui; dense; compact; screen; fit; one; number; section; element; between
    examples:
      airy: ["Use generous whitespace."]
      compact: ["Keep the UI compact and dense."]

  - id: visual.palette
    title: Bold or muted colours
    type: format
    lean:
      bold: >-
        (bold|saturated|vibrant|vivid|bright|neon) ,? (saturated|vibrant|complementary|accent|high contrast)? (color|palette|hue);
        (palette|color) ... be (vivid|vibrant|bold|saturated); dominant color; sharp accent;
        (colorful|high saturation) (palette|design|ui)
      muted: >-
        (muted|restrained|neutral|subdued|timid|desaturated) ,? (neutral|timid|muted)? (color|palette|tone|hue) scheme?;
        (palette|color) ... be (muted|restrained|neutral|subdued);
        (monochrome|monochromatic|pastel|soft|calm|quiet) (color|palette) scheme?; (one|single) accent color
    topic: $ui; color; palette; hue
    about: $ui; color; scheme
    unless: neutral tone
    examples:
      bold: ["Use bold, saturated colors."]
      muted: ["Use a restrained, neutral palette."]

  - id: visual.lorem-ipsum
    title: Lorem ipsum
    type: format
    act:
      do: lorem ipsum; (dummy|placeholder|filler) (filler)? (copy|content); dummy (filler)? text
      dont: (real|realistic) (copy|content)
    about: $ui; mockup; prototype; wireframe; text; placeholder
    examples:
      required: ["Use lorem ipsum in mockups."]
      forbidden: ["Use realistic copy in mockups."]

  - id: visual.loading
    title: Loading indicator
    type: format
    soft: true
    choice:
      skeleton: {say: skeleton (screen|loader|ui|state|placeholder), weak: skeleton}
      spinner: spinner
    near: >-
      (while|when|during|for) load; loading (state|indicator);
      (not|never|instead of|over|than) ... (spinner|skeleton)
    about: $ui; load; show; state; content; display; data
    unless: button; cli; terminal; eliminate; critical; independently
    examples:
      skeleton: ["Show skeletons while loading."]
      spinner: ["Show a spinner while loading."]

  - id: access.alt-text
    title: Alternative text
    type: quality
    only: required
    act:
      do: alt (text|attribute|tag); alternative text; text alternative
    about: image; img; descriptive; meaningful; informative; figure; description; screen reader
    unless: decorative; empty; check; flag; complex; filename; $inspecting
    examples:
      required: ["Provide alt text for all images."]
      none: ["Use empty alt text for decorative images."]

  - id: access.semantic-html
    title: Semantic HTML
    type: quality
    only: required
    act:
      do: semantic (html|html5|markup) (element|tag)?; semantic (element|tag)
    about: structure; element; seo; screen reader; 5
    unless: $inspecting
    examples:
      required: ["Use semantic HTML."]

  - id: access.aria
    title: ARIA attributes
    type: quality
    only: required
    act:
      do: aria (attribute|label|role|landmark)
    about: role; label; attribute; interactive; element; component; screen reader
    unless: redundant; native; unnecessary; only; $inspecting; correctly
    examples:
      required: ["Add ARIA labels to interactive elements."]

  - id: access.keyboard
    title: Keyboard access
    type: quality
    only: required
    act:
      do: >-
        keyboard (navigation|accessible|accessibility|support|operable|navigable|access);
        (operable|accessible|navigable|reachable) (by|via|with) keyboard
    about: support; interactive; element; component; full; functionality; work
    unless: $inspecting
    examples:
      required: ["Support keyboard navigation."]

  - id: access.focus
    title: Visible focus
    type: quality
    only: required
    act:
      do: >-
        visible (keyboard)? focus (indicator|state|ring|style|outline)?; focus (indicator|ring|outline);
        focus ... visible
    about: interactive; element; clear; visible; keyboard
    unless: $inspecting
    examples:
      required: ["Provide visible focus indicators.", "Never remove focus outlines."]

  - id: access.contrast
    title: Enough colour contrast
    type: quality
    only: required
    act:
      do: >-
        (sufficient|adequate|enough|good|high|proper|accessible) color? contrast ratio?; color contrast ratio?;
        contrast ratio
      dont: (low|poor|insufficient) color? contrast
    about: text; background; wcag; aa; meet; 4.5; 1; ratio; normal
    unless: mode; theme; $inspecting; focus; analyzer; checker; readability
    examples:
      required: ["Ensure sufficient color contrast."]

  - id: access.color-alone
    title: Meaning by colour alone
    type: quality
    only: forbidden
    act:
      do: color alone; (rely|depend) (solely|only)? on color; color (as|be) (only|sole); only color to
    about: rely; convey; meaning; information; state; status; indicate; communicate
    examples:
      forbidden: ["Never rely on color alone."]

  - id: access.labels
    title: Labels on form fields
    type: quality
    only: required
    act:
      do: >-
        ~label (form)? (input|field|control); (input|form field|form control) ... (have|need) ... label;
        ~associate label; label (for|on) form? (input|field|control)
    about: form; input; control; visible; associated; field
    examples:
      required: ["Label every form input."]

  - id: access.reduced-motion
    title: Reduced motion
    type: quality
    only: required
    act:
      do: prefers? reduced motion
    about: respect; honor; support; preference; setting; user; media query; animation
    unless: $inspecting
    examples:
      required: ["Respect `prefers-reduced-motion`."]

  - id: access.wcag
    title: Meeting WCAG
    type: quality
    only: required
    act:
      do: wcag
    near: follow; meet; comply; conform; adhere; target; ensure; compliance; compliant; least
    about: meet; comply; compliance; guideline; level; aa; 2.1; 2.2; 2.0; target; minimum
    unless: 'aaa; contrast; wcag \:'
    examples:
      required: ["Follow WCAG 2.1 AA."]

  - id: access.target-size
    title: Size of touch targets
    type: format
    bound: {of: (touch|tap|click|hit) (target|area), unit: pixel, bare: min}
    about: size; interactive; mobile; x
    examples:
      '>=44': ["Touch targets must be at least 44px."]

  - id: browser.headless
    title: Headless browsers
    act:
      do: headless (mode|browser|chromium|chrome)?; --headless; headless (=|\:) true
      dont: headed (mode|browser)?; headful; --headed; visible browser window?; headless (=|\:) false
    topic: browser; playwright; puppeteer; selenium; chromium; chrome; headless mode; headed mode
    about: browser; launch; chromium; open; test; mode; true
    unless: cms; ui; component; commerce; server; library
    examples:
      required: ["Run the browser headless."]
      forbidden: ["Run the browser in headed mode.", "Don't use headless mode."]

  - id: browser.profile
    title: Browser profile
    choice:
      fresh: (clean|fresh|blank|isolated|temporary) browser profile
      the user's: (logged in|existing|signed in|$user|personal|real) (browser|chrome) (profile|session)
    about: run; reuse; start; session
    examples:
      fresh: ["Use a clean browser profile for each run."]
      the user's: ["Reuse the logged-in browser profile."]

  - id: browser.close
    title: Closing the browser
    act:
      do: (~close|shut|quit) browser; browser.close
      dont: (~leave|~keep) browser window? (open|running)
    about: $done; session; window
    examples:
      required: ["Close the browser when done."]
      forbidden: ["Leave the browser open when done."]

  - id: visual.glass
    title: Frosted-glass effects
    type: format
    act:
      do: glassmorphism; frosted glass
    about: $ui; effect
    examples:
      forbidden: ["Avoid glassmorphism."]
      required: ["Use glassmorphism for cards."]

  - id: visual.purple-gradients
    title: Purple gradients
    type: format
    only: forbidden
    act:
      do: purple gradient
    about: $ui; background; white
    examples:
      forbidden: ["Avoid purple gradients."]

  - id: visual.emoji-icons
    title: Emoji as icons
    type: format
    act:
      do: emoji (as|for) (ui)? icon
    about: $ui
    examples:
      forbidden: ["Never use emoji as icons."]
      required: ["Use emoji as icons."]

  - id: visual.stock-photos
    title: Stock photos
    type: format
    act:
      do: stock (photo|image|photography|imagery)
    about: $ui; generic
    examples:
      forbidden: ["Avoid stock photos."]
      required: ["Use stock photos."]

  - id: visual.pure-black
    title: Pure black
    type: format
    act:
      do: pure black
    about: $ui; text; background; white; color
    examples:
      forbidden: ["Never use pure black."]
      required: ["Use a pure black background."]

  - id: visual.hierarchy
    title: A clear visual hierarchy
    type: quality
    only: required
    act:
      do: (clear|strong) visual hierarchy
    about: $ui; establish
    examples:
      required: ["Establish a clear visual hierarchy."]

  - id: visual.body-size
    title: Size of body text on screen
    type: format
    bound: {of: body (text|font|copy); base font, unit: pixel, bare: min}
    about: size; font; mobile; text
    examples:
      '>=16': ["Body text must be at least 16px."]

  - id: access.skip-link
    title: Skip links
    type: quality
    only: required
    act:
      do: (~provide|~add|~include) skip (link|navigation)
    about: main; content; keyboard
    examples:
      required: ["Provide a skip link."]

  - id: access.positive-tabindex
    title: Positive tabindex
    type: quality
    only: forbidden
    act:
      do: positive tabindex
    about: value
    examples:
      forbidden: ["Never use positive tabindex values."]

  - id: access.autoplay
    title: Autoplay
    type: quality
    act:
      do: autoplay; auto play
    about: video; audio; media; sound
    examples:
      forbidden: ["Never autoplay video."]

  - id: access.captions
    title: Captions for video
    type: quality
    only: required
    act:
      do: (caption|transcript|subtitle) for (video|audio|media)
    about: transcript; caption; content
    examples:
      required: ["Provide captions for videos."]

  - id: visual.decoration
    title: Decorated or plain surfaces
    type: format
    lean:
      decorated:
        say: >-
          (~use|~add|~apply|~layer|~create|~include) (subtle|soft|rich|layered|dramatic|bold|vibrant)? ($effect|atmosphere|visual effect);
          maximalist; maximalism; (floating|decorative|ornamental) (element|shape|border|blob);
          (grain|noise) (overlay|texture); gradient mesh
        if_banned: >-
          (decorative|gratuitous|ornamental|heavy|excessive|unnecessary|flashy) ($effect|element|effect|background);
          =decoration; visual (clutter|noise)
      plain: >-
        (minimalist|minimal|flat|restrained|understated|utilitarian) ,? (modern|clean)? (design|aesthetic|ui|look|interface|visual style);
        minimalism; (minimal|little) (ornament|decoration|ornamentation);
        (quiet|calm|sober) ,? (high trust|product)? (ui|interface|design)
    topic: ui; design; frontend; css; visual; aesthetic; interface
    about: $ui; background; depth; clean; modern; mesh; noise
    unless: dom; descent; clipping; checkpointing; api; chart; software; subtle
    examples:
      decorated: ["UI >> Add layered textures."]
      plain: ["UI >> No ornamental flourishes.", "Aim for a minimalist design."]
      none: ["Use gradient checkpointing."]

  - id: visual.novelty
    title: Bold or conventional design
    type: format
    lean:
      bold:
        say: >-
          (aesthetic|creative|design|visual) risk;
          (bold|distinctive|unexpected|unconventional|experimental|memorable|striking|daring) ,? (aesthetic|visual|creative)? (direction|aesthetic|layout|design|look|identity);
          ~break (grid|convention); grid breaking
        if_banned: visual novelty; novelty
      conventional:
        say: >-
          (familiar|conventional|predictable|standard|established|platform) (ui|design|layout|interaction|navigation) (pattern|convention);
          (familiar|conventional|predictable) (layout|look|interface)
        if_banned: (generic|templated|cookie cutter) (ai)? (aesthetic|design|look|layout)
    topic: ui; frontend; visual; aesthetic; landing page; web design
    about: $ui; take; commit; real; one; choose; clear
    examples:
      bold: ["UI >> Commit to a daring visual direction."]
      conventional: ["UI >> Stick to familiar layout patterns."]

  - id: browser.reading
    title: How a page is read
    soft: true
    choice:
      screenshots: {weak: screenshot}
      snapshots: {weak: snapshot; accessibility (tree|snapshot)}
    near: (snapshot|tree) $versus ... screenshot; screenshot $versus ... (snapshot|tree); (read|inspect|understand) page
    topic: browser; page; playwright
    about: page; read; inspect; state; take; understand; dom
    unless: and
    examples:
      snapshots: ["Browser >> Prefer snapshots over screenshots."]
      screenshots: ["Read pages through screenshots."]

  - id: browser.driver
    title: Tool that drives the browser
    type: tool
    choice:
      Playwright: playwright
      Puppeteer: puppeteer
      Selenium: selenium webdriver?
      Chrome DevTools MCP: chrome devtools mcp
    near: >-
      (for|in) browser (automation|task); browser script; (automate|drive|control) browser;
      for (scraping|web scraping|automation)
    about: browser; automation; script; scraping; web; task; drive
    unless: test; e2e; install; or
    examples:
      Playwright: ["Use Playwright for browser automation."]
      Puppeteer: ["Drive the browser with Puppeteer."]

  - id: visual.symmetry
    title: Symmetric or asymmetric layouts
    type: format
    lean:
      symmetric: >-
        (centered|symmetric|symmetrical) (layout|composition|hero); layout (symmetric|symmetrical|centered);
        ~center everything
      asymmetric: (asymmetric|asymmetrical|off center) (layout|composition|grid); asymmetry
    topic: $ui
    about: $ui; excessive; section
    examples:
      symmetric: ["Use centered layouts."]
      asymmetric: ["Prefer an asymmetric layout."]

  - id: visual.cards
    title: Cards as the main layout
    type: format
    soft: true
    act:
      do:
        say: card based (layout|design); ~use =cards (to|for) (group|organize|content); everything in =cards
        if_banned: =cards; card (grid|layout)
    topic: ui; design; layout; frontend
    about: $ui; group; content; wrap; related; generic
    unless: nested; inside; credit; identical; twitter
    examples:
      required: ["UI >> Use cards to group content."]
      forbidden: ["UI >> Avoid cards."]
