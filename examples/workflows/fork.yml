# Evaluates pull requests from forks, which get no key in gate.yml. It reads the fork's files as data and
# runs none of its code. Set it up as docs/security.md says: the required check becomes the commit status
# `stepgate/verdict`, which gate.yml posts for every other pull request and for merge groups.
name: Prompts from forks

on:
  workflow_run:
    # The `name` of gate.yml.
    workflows: [Prompts]
    types: [completed]

permissions: {}

jobs:
  fork-gate:
    # A first run that still awaits a maintainer's approval, or was replaced by a newer one, spends nothing.
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name != github.repository &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    timeout-minutes: 70
    permissions:
      contents: read
      pull-requests: write
      checks: write
      statuses: write
    concurrency:
      group: fork-gate-${{ github.event.workflow_run.head_repository.full_name }}-${{ github.event.workflow_run.head_branch }}
      cancel-in-progress: true
    steps:
      # The default branch. Never check out the fork here, or download the first run's artifacts.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: stepgate
        uses: your-org/stepgate@main
        with:
          api-key: ${{ secrets.OPENAI_API_KEY }}
      - if: ${{ !cancelled() && steps.stepgate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        # The upload fails on Enterprise Server and when storage is full, which says nothing of the change.
        continue-on-error: true
        with:
          name: stepgate-report
          path: ${{ steps.stepgate.outputs.report-dir }}
          overwrite: true
