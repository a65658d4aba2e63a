# Data analysis, charts and research.
words:
  inspecting: ~verify; ~check; ~test; ~validate; ~review; ~parse; ~see; missing; testing; issue
  chart: chart; plot; figure; graph; visualization; panel

decisions:
  - id: chart.library
    title: Plotting library
    type: tool
    choice:
      matplotlib: matplotlib; pyplot
      Plotly: plotly
      Altair: altair
      Bokeh: bokeh
    near: >-
      (for|all|every) (chart|plot|figure|visualization|plotting|graph); (plot|draw|chart|visualize|figure) ... with;
      (plotting|charting|visualization) library; matplotlib ... plotly; plotly ... matplotlib; never; do not;
      (chart|plot|figure) ... be; =charts; =plots; plotting; visualization; use (matplotlib|plotly|altair|bokeh)
    about: $chart; draw; plotting; library; create; data; visualize; static; interactive; express
    unless: for (interactive|static); backend; rcparams; install
    examples:
      matplotlib: ["Plot with matplotlib."]
      Plotly: ["Use Plotly for all charts."]

  - id: chart.pie
    title: Pie charts
    type: format
    act:
      do: (pie|donut|doughnut) (chart|graph); =pies; as (pie|donut)
    about: proportion; share; show; part; whole; total; composition
    unless: 3d; slice; category; segment
    examples:
      forbidden: ["No pie charts."]
      required: ["Use pie charts for proportions."]

  - id: chart.three-d
    title: 3D charts
    type: format
    only: forbidden
    act:
      do: 3 d (chart|effect|plot|graph|bar|pie)
    topic: $chart
    about: $chart; unnecessary
    examples:
      forbidden: ["Avoid 3D charts."]

  - id: chart.dual-axes
    title: Dual axes
    type: format
    act:
      do: (dual|secondary|twin) y? axis
    about: $chart
    examples:
      forbidden: ["Never use dual axes."]

  - id: chart.zero-baseline
    title: Axes that start at zero
    type: format
    act:
      do: axis ... (at|from) (zero|0); zero baseline; axis ... include (zero|0); (~start|~begin) ... at (zero|0)
      dont: (truncate|truncated) y? axis; ~fit y? axis to data range?; (~zoom|~crop) (value|y|vertical)? (axis|scale)
    topic: $chart; axis; bar
    about: $chart; start; begin; y; force; bar; value
    examples:
      required: ["Start the y-axis at zero.", "Never truncate the y-axis."]
      forbidden: ["Fit the y-axis to the data range."]

  - id: chart.show
    title: Showing plots on screen
    act:
      do: >-
        plt.show; fig.show; (~display|~show) (plot|figure) (on screen|interactively|inline);
        ~open (figure|plot) window
      dont: ~save (plot|figure|chart) to (file|disk) (instead|rather|only)
    about: $chart; call; screen
    examples:
      forbidden: ["Never call `plt.show()`."]
      required: ["Display each plot on screen."]

  - id: chart.file-format
    title: File format of figures
    type: format
    choice:
      vector: vector (graphic|format|file)?; svg; pdf; eps
      raster: png; raster; tiff
      JPEG: jpeg; jpg
    near: >-
      (export|save) ... (figure|chart|plot); (figure|chart|plot) ... be (saved|exported); (export|save) (as|in|to);
      export vector; use vector; format
    topic: $chart
    about: $chart; export; save; format; file; dpi
    unless: photo; photograph; both; microscopy
    examples:
      vector: ["Export figures as vector graphics."]
      raster: ["Save plots as PNG."]

  - id: chart.resolution
    title: Resolution of figures
    type: format
    soft: true
    bound: {unit: dpi, bare: min}
    about: $chart; export; save; resolution; image; raster; print; publication
    unless: line art; photo; photograph; combination; microscopy; screen; web
    examples:
      '>=300': ["Export figures at 300 dpi or more."]

  - id: chart.legend
    title: Legends or direct labels
    type: format
    lean:
      direct labels: ~label (series|line|data) directly; direct (label|labeling)
      legend: (~use|~add|~include|with) legend; =legends
    topic: $chart; series; =legends
    about: $chart; series; identify
    unless: fieldset; figure legend; position; place; outside; form
    examples:
      direct labels: ["Label series directly on the chart.", "Avoid legends."]
      legend: ["Identify series with a legend."]

  - id: chart.title
    title: Titles on charts
    type: format
    act:
      do:
        say: >-
          (chart|plot|figure) title; title (on|to|in|for) (chart|plot|figure); ~give (chart|plot|figure) ... title;
          set_title; plt.title; title (inside|above) (figure|plot|chart)
        weak: (~add|~include|~need|~have|~set) (descriptive|clear)? title
      dont: (chart|plot|figure) untitled; ~leave title to caption
    near: =charts; =plots; (every|each) (chart|plot|figure)
    about: $chart; descriptive; clear; ax; call; axis; label; legend
    examples:
      required: ["Give every chart a title."]
      forbidden: ["No titles on charts."]

  - id: chart.axis-labels
    title: Labelled axes
    type: format
    only: required
    act:
      do: ~label axis; axis label; axis ... labeled; label (on|for) (x|y)? axis
    about: $chart; unit; clear; title; legend; descriptive
    unless: $inspecting
    examples:
      required: ["Label all axes with units."]

  - id: chart.colorblind
    title: Colour-blind safe palettes
    type: quality
    only: required
    act:
      do: (colorblind|color blind|colourblind) (safe|friendly|accessible) (palette|color|colormap|scheme)?
      dont: red green (combination|color|palette|contrast)
    about: $chart; palette; color; scheme
    unless: $inspecting
    examples:
      required: ["Pick a colorblind-friendly colormap."]

  - id: chart.rainbow
    title: Rainbow colour maps
    type: quality
    only: forbidden
    act:
      do: (jet|rainbow) (colormap|color map|palette)
    about: $chart; jet; rainbow
    examples:
      forbidden: ["Never use the rainbow colormap."]

  - id: chart.error-bars
    title: Showing uncertainty
    type: quality
    only: required
    act:
      do: (~include|~show|~add|~use) error bar; error bar (required|present)
    about: $chart; show; estimate
    unless: displaying; $inspecting
    examples:
      required: ["Include error bars."]

  - id: data.missing
    title: Missing values
    choice:
      drop them:
        say: >-
          (~drop|~remove|~delete|~discard|~exclude) (row|record|observation) (with|containing|because of) (missing|null|nan);
          listwise deletion; dropna;
          (~drop|~remove|~delete|~discard|~exclude) (incomplete) (row|record|observation|case);
          (~drop|~remove|~delete|~discard|~exclude) (row|record|observation) that ... (blank|missing|null|empty);
          complete case analysis; (~drop|~remove) (missing|null|nan) (value|data)?
        if_banned: ~drop (=rows|=records)
      impute them: >-
        impute; imputing; ~fill in? (missing|null|nan) (value|data)?; ~fill (in)? (gap|blank) ... (median|mean|mode);
        fillna; ~replace (missing|nan) value with; ~keep (=all|=every) (row|record)
    about: missing; value; data; null; median; mean; field; column; row; analysis
    unless: or; multiple imputation; silently; fit; before split
    examples:
      drop them: ["Drop rows with missing values."]
      impute them: ["Impute missing values."]

  - id: data.outliers
    title: Removing outliers
    act:
      do: >-
        (~remove|~drop|~exclude|~discard|filter out|~delete|~trim) (outlier|extreme value);
        (~remove|~drop|~exclude|~discard) ... (beyond|more than) ... standard deviation
      dont: (~keep|~retain|~leave|~include) (outlier|extreme value); outlier (stay|remain)
    about: analysis; data; dataset; model
    unless: silently; without
    examples:
      required: ["Remove outliers before analysis."]
      forbidden: ["Keep outliers in the analysis."]

  - id: data.raw
    title: Changing raw data
    type: safety
    protected: true
    only: forbidden
    act:
      do: (~modify|~edit|~overwrite|~change|~alter) (raw|original|source) (data|dataset)
      dont: ~treat (raw|original|source) (data|input|file) as (read only|immutable)
    about: file; place
    examples:
      forbidden: ["Never modify raw data."]

  - id: data.seed
    title: Fixed random seeds
    only: required
    act:
      do: >-
        (~set|~fix|~use|~pin) (fixed)? (random)? seed; fixed (random)? seed; random_state;
        ~seed (rng|random number generator)
    about: random; reproducible; experiment; result
    unless: data; database; script; show
    examples:
      required: ["Set a random seed for reproducibility."]

  - id: data.leakage
    title: Leaking test data into training
    type: quality
    only: forbidden
    act:
      do: (data|target|label) leakage; (~train|~tune|~fit) ... on test (set|data)
    topic: model; train; machine learning; ml; feature
    about: prevent; model
    examples:
      forbidden: ["Avoid data leakage when you train a model."]

  - id: data.effect-sizes
    title: Reporting effect sizes
    only: required
    act:
      do: (~report|~include|~provide|~calculate) effect size
    about: confidence interval; p value
    examples:
      required: ["Calculate the effect size too."]

  - id: data.multiple-comparisons
    title: Correcting for multiple comparisons
    only: required
    act:
      do: (correct|correction|adjust) for multiple (comparison|testing|test); multiple (comparison|testing) correction
    examples:
      required: ["Always adjust for multiple testing."]

  - id: data.rounding
    title: Rounding reported figures
    type: format
    act:
      do: ~round (reported)? (figure|number|value|result|percentage); ~trim decimal place
      dont: full precision
    about: report; decimal; place; figure; number; two; one; 2; 1
    unless: intermediate; calculation; money; currency
    examples:
      required: ["Round reported figures to two decimals."]
      forbidden: ["Report figures at full precision."]

  - id: data.decimals
    title: Decimal places
    type: format
    bound: {unit: decimal}
    about: round; place; report; figure; number; show; value; result; format
    unless: currency; money; percentage; percent; price; p value
    examples:
      =2: ["Round results to 2 decimal places."]

  - id: data.notebook-outputs
    title: Outputs in committed notebooks
    act:
      do: (~commit|~keep|check in) notebook with (output|result); (~keep|~commit) (notebook|cell) output
      dont: (~clear|~strip|~remove) (notebook|cell) output; nbstripout
    about: commit; notebook; git
    examples:
      forbidden: ["Clear notebook outputs before committing."]
      required: ["Commit notebooks with their outputs."]

  - id: research.citation-style
    title: Citation style
    type: format
    choice:
      APA: {say: apa; author and (year|date); author year (form|format|style|citation), weak: author (date|year)}
      numbered: {say: bracketed number, weak: ieee; vancouver; ama; numbered (citation|reference); numeric citation}
      MLA: mla
      Chicago: {weak: chicago}
      Harvard: {weak: harvard}
    near: >-
      ~cite; (for|all) (citation|reference); (citation|reference) (style|format); format (citation|reference);
      citation ... (in|use|follow|be); (use|never|avoid) ... citation; citation
    about: cite; citation; reference; format; edition; source; 7th; bibliography; in text
    unless: statistic; table; result; http; https; common; bias; guideline; --citation-style; /
    examples:
      APA: ["Cite in APA style."]
      numbered: ["Cite in IEEE style."]
      none: ["Deploy to the Vancouver region."]

  - id: research.cite
    title: Citing sources
    type: communication
    act:
      do:
        say: >-
          ~cite (source|reference);
          (~include|~provide|~add|~give|~list|~need|~have) (inline|source)? (citation|source link|source url);
          ~back ... with (source|citation); ~attach source; (claim|statistic|fact) ... need (source|citation);
          (~include|~provide) =references; ~link (source|page) (for|behind);
          (claim|statement|fact) ... (be|must be) (cited|sourced|referenced);
          ~support ... with (citation|reference|source); (~include|~provide|~add) link to source
        if_banned: =citations; source link
    about: $reply; claim; fact; factual; statement; inline; information; finding; statistic; reference
    unless: >-
      fabricate; invent; fake; format; style; verify; check; count; make up; hallucinate; numbered; author; bibtex;
      unsupported; missing; file; code; section
    examples:
      required: ["Cite a source for every claim."]
      forbidden: ["Do not include citations in answers."]
      none: ["Never fabricate citations."]

  - id: research.fake-citations
    title: Inventing sources
    type: quality
    only: forbidden
    act:
      do: (~fabricate|~invent|hallucinate|~make up|fake) (citation|reference|source|quote|url|doi|link)
    about: citation; reference; source; quote; url; doi; data; statistic
    examples:
      forbidden: ["Never fabricate citations."]

  - id: research.informal-sources
    title: Sources that are not peer-reviewed
    act:
      do: (~cite|~include|~use|draw on|rely on) (blog|forum|preprint|wikipedia); (grey|gray) literature
      dont: >-
        peer reviewed (source|paper|literature|article|journal|study)? only; only ... peer reviewed;
        ~limit ... to peer reviewed;
        (come from|~cite|~use) (only)? (refereed|peer reviewed) (publication|source|journal|paper) only?
    topic: source; research; cite; literature; citation; paper
    about: source; blog; forum; preprint; post; paper; cite
    unless: server
    examples:
      forbidden: ["Use peer-reviewed sources only."]
      required: ["Include blogs, forums and preprints as sources."]

  - id: research.primary-sources
    title: Primary sources
    only: required
    act:
      do: (primary|official|authoritative) (source|documentation|doc)
    near: prefer; prioritize; favor; cite; rely
    about: secondary; cite
    examples:
      required: ["Prefer primary sources."]

  - id: research.quotes
    title: Quoting or paraphrasing
    lean:
      quote: ~quote (source|passage|text)? (verbatim|directly|exactly); (direct|verbatim|exact) (quote|quotation)
      paraphrase: ~paraphrase; =paraphrasing; in own words
    topic: source; research; cite; quotation
    about: source; text; passage
    examples:
      quote: ["Quote sources verbatim."]
      paraphrase: ["Paraphrase sources."]

  - id: research.opinion
    title: Taking a position
    type: communication
    act:
      do: >-
        ~take (clear)? (position|side|stance|stand); (~give|~offer|~share|~state|~express) (own|personal)? opinion;
        personal opinion; editorialize; (~give|~offer|~state) (own)? verdict; ~say which ... (right|best|better)
      dont: >-
        (~stay|~remain|~be) (neutral|impartial); sit on fence; ~let reader (judge|decide);
        ~present ... (neutrally|evenly|without (opinion|judgment))
    about: finding; present; view; competing; evidence; $reply
    examples:
      required: ["Take a position on the findings."]
      forbidden: ["Stay neutral.", "Do not share personal opinions."]

  - id: data.split-first
    title: Splitting before preprocessing
    order:
      split: ~split; train test split; splitting; (carve|hold|set) (out|aside) test set
      preprocess: >-
        preprocess; preprocessing; (fit|fitting) (scaler|encoder|transformer); ~standardize; ~normalize; scaling;
        ~scale; impute
    topic: train; test set; model; dataset
    about: data; dataset; train; test; set; whole; feature
    examples:
      split first: ["Split the dataset before preprocessing."]

  - id: data.cross-validation
    title: Cross-validation
    only: required
    act:
      do: (~use|~perform|~apply|with) (k fold|stratified)? cross validation
    about: model; evaluate; evaluation; selection
    examples:
      required: ["Use cross-validation for model selection."]

  - id: data.check-assumptions
    title: Checking a test's assumptions
    only: required
    act:
      do: (~check|~verify|~test) (statistical|model|test)? assumption
    topic: statistic; statistical; regression; analysis
    about: test; interpret; result
    examples:
      required: ["Check statistical assumptions."]

  - id: data.causation
    title: Claiming cause from correlation
    type: quality
    only: forbidden
    act:
      do: (~infer|~claim|imply|~conclude) (causation|causality); confuse correlation (with|and) causation
    about: correlation; data; observational
    examples:
      forbidden: ["Never infer causation from correlation."]

  - id: research.limitations
    title: Stating limitations
    only: required
    act:
      do: (~acknowledge|~state|~discuss|~report|~note|~disclose|~document) (study|known)? limitation
    about: honestly; study; analysis
    examples:
      required: ["Acknowledge limitations."]

  - id: research.source-count
    title: Sources for a claim
    soft: true
    bound: {unit: source, bare: min}
    near: verify; cross; corroborate; least; minimum; cite
    about: independent; claim; verify; cross; reference; check; cite; fact; different
    examples:
      '>=2': ["Verify each claim with at least 2 sources."]

  - id: research.abstract-words
    title: Words in an abstract
    type: format
    soft: true
    bound: {of: abstract, unit: word, bare: max}
    about: length; limit
    examples:
      <=250: ["Limit the abstract to 250 words."]

  - id: chart.or-table
    title: Charts or tables
    type: format
    lean:
      charts: (chart|graph|plot|visualization) (instead of|rather than|over|, not) table; chart ... better than table
      tables: table (instead of|rather than|over|, not) (chart|graph|plot); table ... better than (chart|graph)
    about: show; data; present; audience; number; result
    examples:
      charts: ["Prefer charts over tables."]
      tables: ["Use a table rather than a chart."]

  - id: chart.gridlines
    title: Gridlines in charts
    type: format
    soft: true
    act:
      do: gridline; grid line; (light|subtle|faint) grid
    topic: $chart
    about: $chart; light; subtle; show; background
    unless: unnecessary; excessive; heavy; spreadsheet; sheet
    examples:
      required: ["Add gridlines to every chart."]
      forbidden: ["Charts >> No gridlines."]
