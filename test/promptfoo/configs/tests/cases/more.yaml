- description: Variables in a file
  vars: ../vars.yaml
  assert: [{ type: contains, value: Kyiv }]
