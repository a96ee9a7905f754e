# stepgate on its own judge prompts. It needs the variable STEPGATE_MODEL, and the secret OPENAI_API_KEY
# or the variable OPENAI_BASE_URL. A change that leaves the prompts and evals/ alone needs none of them.
name: Gate

on:
  pull_request:
    # A change of base branch fires only the last of these.
    types: [opened, synchronize, reopened, edited]
  merge_group:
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
    steps:
      - uses: actions/checkout@v7
      - id: stepgate
        uses: ./
        with:
          # The suites under fixtures/ are test data, and some fail on purpose.
          working-directory: evals
          model: ${{ vars.STEPGATE_MODEL }}
          base-url: ${{ vars.OPENAI_BASE_URL }}
          api-key: ${{ secrets.OPENAI_API_KEY }}
      - if: ${{ !cancelled() && steps.stepgate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        # The upload fails on Enterprise Server and when storage is full, which says nothing of the change.
        continue-on-error: true
        with:
          name: stepgate-report
          path: ${{ steps.stepgate.outputs.report-dir }}
          overwrite: true
