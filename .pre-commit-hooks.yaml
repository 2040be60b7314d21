- id: cc-os
  name: cc-os
  description: Refuse a commit that breaks links, paths or commands in the docs
  entry: bin/cc-os check --staged
  language: script
  # Moving or deleting any file can break a document that the commit does not touch.
  always_run: true
  pass_filenames: false
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
