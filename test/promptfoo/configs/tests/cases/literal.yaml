- vars: { question: Is it one in a file of tests? }
  assert: [{ type: contains, value: "file://literal.txt" }]
