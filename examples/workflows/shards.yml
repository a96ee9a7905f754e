# A large suite, split over four jobs. Make the job `gate` the required check, and not the shards.
name: Prompts

on:
  pull_request:
    # A change of base branch fires only the last of these.
    types: [opened, synchronize, reopened, edited]
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      # One shard's failure must not cancel the others, or their cases go unevaluated.
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - id: stepgate
        uses: your-org/stepgate@main
        with:
          api-key: ${{ secrets.OPENAI_API_KEY }}
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      - if: ${{ !cancelled() && steps.stepgate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: stepgate-shard-${{ matrix.shard }}
          path: ${{ steps.stepgate.outputs.report-dir }}/report.json
          overwrite: true

  gate:
    needs: shard
    # Without this, a failed shard would skip the job, and a skipped job passes.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
      checks: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: stepgate-shard-*
          path: shards
      - id: stepgate
        if: always()
        uses: your-org/stepgate@main
        with:
          merge: shards
      - if: ${{ !cancelled() && steps.stepgate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        # The upload fails on Enterprise Server and when storage is full, which says nothing of the change.
        continue-on-error: true
        with:
          name: stepgate-report
          path: ${{ steps.stepgate.outputs.report-dir }}
          overwrite: true
