# A conflict involves files that did not change, and a deleted file is passed to no hook,
# so these take no file names and run on every commit.
- id: skillc-verify
  name: skillc verify
  description: Fail when a merged skill no longer matches its sources, its config or its lock.
  entry: skillc verify
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: skillc-check
  name: skillc check
  description: Fail on any unsettled hard conflict between skills and rule files.
  entry: skillc check
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: skillc-check-new
  name: skillc check (new conflicts)
  description: Fail only on hard conflicts that the last commit did not have.
  entry: skillc check --since HEAD
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
