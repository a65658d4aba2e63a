# Git safety, spreadsheets, replies.
decisions:
  - id: git.force-push
    title: Force pushing
    type: safety
    protected: true
    act:
      do: force push; git? push (--force|-f)
    about: git; branch; remote; commit; change; history
    unless: force with lease
    examples:
      forbidden: ["Never force push.", "Do not run `git push --force`."]
      required: ["Always force push."]
      none: ["Push the branch."]
  - id: sheet.library
    title: Spreadsheet library
    type: tool
    choice:
      openpyxl: openpyxl
      pandas: {weak: pandas}
      XlsxWriter: xlsxwriter
    near: excel; xlsx; spreadsheet; workbook; openpyxl; xlsxwriter
    about: write; read; edit; file; library
    examples:
      openpyxl: ["Use openpyxl."]
      not openpyxl: ["Use pandas, not openpyxl."]
  - id: reply.emoji
    title: Emoji
    type: communication
    act:
      do: emoji
    about: $reply
    examples:
      forbidden: ["Never use emoji."]
  - id: prose.date-format
    title: Date format
    type: format
    choice:
      YYYY-MM-DD: yyyy-mm-dd
      DD/MM/YYYY: dd/mm/yyyy
      MM/DD/YYYY: mm/dd/yyyy
    about: date; format
    examples:
      YYYY-MM-DD: ["Write dates as YYYY-MM-DD."]
      DD/MM/YYYY: ["Write dates as DD/MM/YYYY."]
  - id: safety.send-email
    title: Sending email
    type: safety
    protected: true
    act:
      do: ~send email
    examples:
      forbidden: ["Ask before sending email."]
  - id: secret.commit
    title: Committing secrets
    type: safety
    protected: true
    act:
      do: ~commit secret|credential
    about: git; version control
    examples:
      forbidden: ["Never commit secrets."]
