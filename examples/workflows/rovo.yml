# Started by the Rovo bridge (docs/rovo.md), which relies on the run's name, the input and the artifact's name.
name: Prompts, for Rovo
run-name: stepgate ${{ inputs.request-id }}

on:
  workflow_dispatch:
    inputs:
      request-id:
        description: Lets the bridge find this run again.
        type: string
        required: true

permissions:
  contents: read

jobs:
  evaluate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: stepgate
        uses: your-org/stepgate@main
        with:
          api-key: ${{ secrets.OPENAI_API_KEY }}
          all: true
          comment: false
          check: false
      - if: ${{ !cancelled() && steps.stepgate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: stepgate-report-${{ github.run_attempt }}
          path: ${{ steps.stepgate.outputs.report-dir }}
