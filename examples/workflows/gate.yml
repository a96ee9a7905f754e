# Make the job `gate` a required check. Add no `paths:` filter: a skipped workflow blocks the merge,
# and stepgate passes at once when nothing that it tests has changed.
name: Prompts

on:
  pull_request:
    # A change of base branch fires only the last of these.
    types: [opened, synchronize, reopened, edited]
  merge_group:
  # Trials cached on the default branch serve every pull request.
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 70
    steps:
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
