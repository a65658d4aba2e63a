# Spreadsheets, documents, PDFs and slides.
words:
  docs: doc; documentation; document; readme; markdown; guide; prose; page; article
  sheet: spreadsheet; workbook; excel; xlsx; sheet; worksheet; cell
  deck: slide; deck; presentation; powerpoint; pptx

decisions:
  - id: sheet.library
    title: Spreadsheet library
    type: tool
    choice:
      openpyxl: openpyxl
      pandas: {weak: pandas}
      XlsxWriter: xlsxwriter
      ExcelJS: exceljs
      SheetJS: sheetjs
    near: excel; xlsx; spreadsheet; workbook; openpyxl; xlsxwriter
    about: write; edit; create; generate; file; library; $sheet; write; use
    unless: pillow; pypdf; csv; filter; load
    examples:
      openpyxl: ["Use openpyxl.", "Create Excel files with openpyxl."]
      not openpyxl: ["Use pandas, not openpyxl."]
      none: ["Use pandas for dataframes."]

  - id: sheet.formulas
    title: Formulas or static values
    choice:
      formulas:
        say: live formula; ~let (excel|spreadsheet) (do)? (calculate|calculation|compute)
        weak: (live|excel)? formula
      static values:
        say: >-
          (~flatten|~convert) ... to (static)? value; values only; ~paste (as)? value;
          (~compute|~calculate) ... in python and (write|paste|hardcode)
        weak: >-
          (static|hardcoded|hard coded|computed|calculated|precomputed) (value|result|number);
          (~hardcode|hard code|~paste) ... (value|result|number)
    near: $sheet; formula
    topic: $sheet
    about: $sheet; calculation; derived; total; compute; calculate; python; value; recalculate; cell; input; reach
    unless: >-
      error; recalculate; reference; array; volatile; blue; black; color; assumption; injection; preserve; like;
      syntax; power fx
    examples:
      formulas: ["Use live formulas in spreadsheets."]
      static values: ["Write static values to spreadsheets."]
      not formulas: ["Don't put formulas in the workbook."]
      none: ["Use the quadratic formula."]

  - id: sheet.merged-cells
    title: Merged cells
    type: format
    act:
      do: merge (header|title)? cell; (title|header) ... merge across; merged (range|header)
    about: $sheet; header; group; title; data; table; across; span; width; column; form; row; full
    examples:
      forbidden: ["No merged cells."]
      required: ["Merge cells for group headers."]

  - id: sheet.negatives
    title: Negative numbers
    type: format
    choice:
      parentheses: parenthesis; parentheses; bracket
      minus sign: minus sign?
    near: negative
    about: number; figure; value; amount; show; display; format; $sheet
    examples:
      parentheses: ["Show negative numbers in parentheses."]
      minus sign: ["Show negatives with a minus sign."]

  - id: sheet.assumptions
    title: Where assumptions go
    type: format
    choice:
      own sheet: (own|separate|dedicated) (assumption|input)? (sheet|tab|worksheet)
      same sheet: same (sheet|tab|worksheet); into calculation (sheet|tab)
    near: assumption
    about: calculation; input; place; mix
    examples:
      own sheet: ["Put assumptions on their own sheet."]
      same sheet: ["Keep assumptions on the same sheet as the calculations."]

  - id: sheet.delivery
    title: File format for tables
    type: format
    choice:
      CSV: >-
        (~deliver|~export|~save|~output|~return|hand over) ... (as|in|to) .? csv; hand over csv;
        (export|deliverable|output) ... be .? csv
      Excel: >-
        (~deliver|~export|~save|~output|~return|hand over) ... (as|in|to) .? (excel|xlsx); hand over excel;
        (export|deliverable|output) ... be .? (xlsx|excel); (~deliver|~save) ... as workbook
    near: tabular; table; deliver; deliverable; hand over; export
    about: data; file; workbook; result; format
    examples:
      CSV: ["Deliver tabular data as CSV."]
      Excel: ["Deliver tabular data as Excel."]

  - id: sheet.freeze-header
    title: Frozen header rows
    type: format
    only: required
    act:
      do: ~freeze (header|top|first) row; ~freeze pane
    about: $sheet
    examples:
      required: ["Freeze the header row."]

  - id: sheet.gridlines
    title: Gridlines in sheets
    type: format
    act:
      do: gridline; grid line
      dont: (~hide|turn off) (gridline|grid line)
    topic: $sheet
    about: $sheet; show; visible
    examples:
      forbidden: ["Hide gridlines on every sheet."]
      required: ["Show gridlines on every sheet."]

  - id: sheet.formula-errors
    title: Formula errors
    type: quality
    only: forbidden
    act:
      do: formula error
      dont: zero formula error
    about: $sheet; deliver; model
    examples:
      forbidden: ["Deliver the workbook with no formula errors."]

  - id: word.library
    title: Library for Word documents
    type: tool
    choice:
      python-docx: python-docx
      docx-js: docx-js; docx.js
    about: word; document; docx; file; create; generate; edit; library
    unless: install; missing; pillow
    examples:
      python-docx: ["Use python-docx to create Word documents."]
      docx-js: ["Create documents with docx-js."]

  - id: word.tracked-changes
    title: Tracked changes
    act:
      do: tracked change; track changes mode; redline; redlining; (turn on|~enable) track change
    topic: word; docx; document; contract; redline
    about: word; document; edit; file; text; docx
    unless: accept; reject; preserve; git; author; analogy
    examples:
      required: ["Edit Word documents with tracked changes."]
      forbidden: ["Don't use tracked changes in Word documents."]

  - id: word.page-size
    title: Paper size
    type: format
    choice:
      US Letter: us letter; letter (size|paper|page); 8.5 (x|×|by) 11
      A4: a4; 210 (x|×|by) 297
    near: (page|paper) size; (use|on|never|not) ... (a4|letter)
    about: page; paper; size; document; format
    unless: poster; default to a4; canvas; landscape; under; px
    examples:
      US Letter: ["Use US Letter pages."]
      A4: ["Page size: A4"]

  - id: word.alignment
    title: Alignment of body text
    type: format
    choice:
      justified: >-
        ~justify (body)? (text|paragraph); (justified|fully justified) (body)? (text|paragraph|alignment);
        full justification
      left: >-
        left align (body)? (text|paragraph); left aligned (body|paragraph); ragged right;
        (body text|paragraph) ... left align; paragraph ... ragged right
      centred: (~center|centered) (body text|paragraph)
    about: $docs; body; edge; list
    unless: column; cell; table
    examples:
      justified: ["Justify body text."]
      left: ["Left-align body text."]

  - id: word.line-spacing
    title: Line spacing
    type: format
    choice:
      single: single (spacing|spaced|line spacing)
      double: double (spacing|spaced|line spacing); double space (text|document|manuscript)
    about: $docs; text; body; manuscript; line
    examples:
      single: ["Use single spacing."]
      double: ["Use double spacing for body text."]

  - id: word.margins
    title: Page margins
    type: format
    bound: {of: margin, unit: point}
    about: page; side; four; set; document
    unless: slide; poster; css
    examples:
      =72: ["Set margins to 1 inch."]

  - id: word.body-size
    title: Size of body text
    type: format
    soft: true
    bound: {of: 'body (text|font|copy)?', unit: point}
    about: font; size; text; set
    unless: poster; poster
    examples:
      =11: ["Set body text to 11 pt."]

  - id: word.typeface
    title: Typeface
    type: format
    choice:
      Arial: arial
      Calibri: calibri
      Times New Roman: times new roman
      Helvetica: helvetica
      Georgia: ^georgia
      Garamond: garamond
      Inter: ^inter
      Roboto: roboto
      Aptos: aptos
    near: >-
      (use|set|never|avoid) ... (arial|calibri|times|helvetica|georgia|garamond|inter|roboto|aptos);
      font \: (arial|calibri|times|helvetica|georgia|garamond|inter|roboto|aptos);
      (arial|calibri|helvetica|roboto) only; use inter
    topic: font; typeface; typography; text; arial; roboto
    about: font; typeface; text; body; document; generic; overused; family
    unless: fallback; heading; pair; such as; e.g.; like
    examples:
      Arial: ["Use Arial for all text."]
      not Inter: ["Never use Inter or Roboto."]

  - id: pdf.generator
    title: How PDFs are made
    type: tool
    choice:
      HTML: (from|convert) html; html converter; weasyprint; wkhtmltopdf
      ReportLab: reportlab
      LaTeX: latex; pdflatex; xelatex
      fpdf: fpdf; fpdf2
      Typst: typst
    near: >-
      (generate|create|build|produce|make|render) ... pdf; for pdf; pdf (generation|creation);
      pdf ... be (generated|built|rendered|created|made|produced)
    about: pdf; generate; build; produce; render; typeset; file; document
    examples:
      ReportLab: ["Generate PDFs with ReportLab."]
      HTML: ["Generate PDFs from HTML."]

  - id: slides.library
    title: Library for slides
    type: tool
    choice:
      python-pptx: python-pptx
      PptxGenJS: pptxgenjs
      Marp: marp
      reveal.js: reveal.js; revealjs
      Slidev: slidev
      Beamer: beamer
    about: $deck; create; generate; library; file
    unless: install; missing; pillow
    examples:
      python-pptx: ["Build decks with python-pptx."]
      not python-pptx: ["Do not use python-pptx."]

  - id: slides.density
    title: Text on slides
    type: format
    lean:
      sparse: >-
        (minimal|little|less) text; ~minimize text; sparse slide; one (main|key)? (idea|message|point) per slide;
        text (minimal|to minimum); (few|handful of) word; ~keep slide (sparse|simple|minimal|clean);
        short (phrase|keyword)
      dense: >-
        text heavy; (dense|detailed|text only) slide; slide (detailed|dense|self contained); wall of text;
        slide ... (stand alone|read without); full (argument|sentence|paragraph) (on|in); readable without presenter
    topic: $deck
    about: $deck; keyword
    unless: split
    examples:
      sparse: ["Minimal text on slides.", "Avoid text-heavy slides."]
      dense: ["Make slides detailed enough to read alone."]

  - id: slides.titles
    title: Slide titles
    type: format
    choice:
      takeaway:
        say: (action|assertion) (title|headline)
        weak: >-
          state (takeaway|conclusion|insight|claim|finding); (full|complete) sentence;
          (takeaway|conclusion|insight|claim|message)
      topic label: {weak: topic (label|title); short (label|noun phrase); noun phrase; topic}
    near: slide (title|headline)
    about: $deck; title; short; key
    examples:
      takeaway: ["Slide titles state the takeaway."]
      topic label: ["Slide titles are short topic labels."]

  - id: slides.notes
    title: Speaker notes
    type: format
    act:
      do: (speaker|presenter) note; note pane; presenter script
    about: $deck
    examples:
      required: ["Add speaker notes to every slide."]
      forbidden: ["No speaker notes."]

  - id: slides.aspect
    title: Shape of slides
    type: format
    choice:
      widescreen: 16:9; widescreen
      standard: '4:3'
    topic: $deck
    about: $deck; aspect; ratio; layout; format; size
    unless: image; video; photo
    examples:
      widescreen: ["Slides are 16:9."]
      standard: ["Build 4:3 presentations."]

  - id: slides.charts
    title: Charts in slides
    type: format
    choice:
      native: (native|editable|built in) ,? (editable|powerpoint)? chart object?
      images: chart ... as (image|picture|png|screenshot); chart image
    topic: $deck
    about: $deck; insert; paste; embed
    examples:
      native: ["Use native, editable charts in decks."]
      images: ["Insert charts into decks as images."]

  - id: slides.bullets
    title: Bullets on a slide
    type: format
    bound: {of: slide, unit: bullet, bare: max}
    about: bullet; point; limit; per
    unless: font; size; text; pt; smaller; larger
    examples:
      <=6: ["No more than 6 bullets per slide."]

  - id: slides.count
    title: Slides in a deck
    type: format
    bound: {of: deck; presentation, unit: slide}
    about: length; limit; total; long
    unless: minute; section
    examples:
      <=10: ["Keep the deck to at most 10 slides."]

  - id: slides.animation
    title: Slide transitions and animation
    type: format
    act:
      do: animation; transition
    near: slide deck; deck; presentation; powerpoint; =slides
    about: $deck; effect; between
    unless: excessive; sparingly; distracting; topic; verbal
    examples:
      forbidden: ["No animations on slides."]
      required: ["Add transitions between slides."]

  - id: sheet.input-color
    title: Colour of input cells
    type: format
    choice:
      blue: blue (font|text)?
      yellow: yellow (font|text)
      green: green (font|text)
    near: (for|as) (hardcoded)? input; input cell
    topic: $sheet; financial model
    about: input; hardcoded; cell; color; font
    examples:
      blue: ["Spreadsheets >> Use blue text for inputs."]

  - id: slides.text-size
    title: Size of text on slides
    type: format
    bound: {of: '(slide|body)? (text|font) size?', unit: point, bare: min}
    near: $deck
    about: $deck; size; body; minimum
    unless: title; heading; caption; footer; label
    examples:
      '>=24': ["Slide text must be at least 24 pt."]

  - id: slides.visuals
    title: A visual on every slide
    type: format
    only: required
    act:
      do: slide ... (need|have|include) ... (visual|image) element?; (visual|image) (on|for|per) slide
    about: $deck; element
    examples:
      required: ["Every slide needs a visual."]

  - id: word.page-numbers
    title: Page numbers
    type: format
    act:
      do: (~add|~include|~insert|~show) page number; ~number page
    about: footer; document; header; bottom
    unless: citation; cite; quote; reference; api; response
    examples:
      required: ["Add page numbers to the footer."]
      forbidden: ["Do not include page numbers."]

  - id: slides.bullet-lists
    title: Bullet lists on slides
    type: format
    soft: true
    act:
      do: bullet (=points|=lists); =bullets
    topic: $deck
    about: $deck; key; idea; point; plain
    unless: more than; per; max; maximum; at most; unicode; nested; limit; only; too many; long; too much
    examples:
      required: ["Slides >> Use bullet points for key ideas."]
      forbidden: ["No bullet lists on slides."]

  - id: sheet.lookup
    title: Lookup function
    type: tool
    choice:
      VLOOKUP: vlookup
      XLOOKUP: xlookup
      INDEX and MATCH: index (/|-|+|and) match
    about: lookup; formula; function; $sheet
    examples:
      XLOOKUP: ["Use XLOOKUP for lookups."]
      not VLOOKUP: ["Avoid VLOOKUP."]
