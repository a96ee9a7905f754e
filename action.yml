name: stepgate
description: Run golden cases against a pull request's prompts and skills, and show which tool step changed.
branding:
  icon: git-pull-request
  color: green

inputs:
  api-key:
    description: Key for the OpenAI-compatible endpoint. Defaults to OPENAI_API_KEY. A custom base URL needs none.
  base-url:
    description: An OpenAI-compatible endpoint. Defaults to OPENAI_BASE_URL, then to OpenAI.
  anthropic-api-key:
    description: Key for Anthropic's API and for Claude Code. Defaults to ANTHROPIC_API_KEY.
  model:
    description: The model for a side whose files name none.
  github-token:
    description: Fetches the baseline, and writes the comment, the check run and the commit status.
    default: ${{ github.token }}
  base:
    description: The baseline, as a branch, tag or commit, or `none` to grade the head alone. Defaults to the event's.
  all:
    description: Run every suite, not only those that the change affects.
    default: "false"
  concurrency:
    description: How many trials run at once.
  cache:
    description: Keep finished trials in the Actions cache.
    default: "true"
  warm:
    description: After gating a push to the default branch, spend up to 5% of the budget on trials for later pull requests.
    default: "true"
  comment:
    description: Keep one comment on the pull request up to date.
    default: "true"
  check:
    description: Write a check run with annotations.
    default: "true"
  status:
    description: Post the commit status `<name>/verdict`. Defaults to true under workflow_run, and to false elsewhere.
  allow-fork-code:
    description: Under pull_request_target and workflow_run, run a fork's code, which can then steal the job's secrets.
    default: "false"
  working-directory:
    description: Where stepgate.yaml and suites are looked for, and where commands run.
    default: .
  name:
    description: Keys the comment, the check run, the commit status and the cache, so that one repository can have several gates.
    default: stepgate
  shard:
    description: Run one part of the cases, written I/N. A shard writes no comment, check run or status.
  merge:
    description: Folders, one a line, that hold the reports of a run's shards. Joins them and runs nothing.

outputs:
  verdict:
    description: PASS, FLAG, FAIL or ERROR.
  regressions:
    description: The number of cases that regressed.
  report-dir:
    description: The folder that holds report.json and the other report files.

runs:
  using: node24
  main: dist/action/index.js
