target: prompt.md
depends_on: [agent.js, package.json]
setup: npm install
host: { run: node agent.js }

# These answer the model's calls, so the agent's own tools never run.
tool_results:
  get_order:
    - { when: { order: 7 }, result: { status: delivered, condition: damaged } }
    - { result: { status: delivered, condition: good } }
  issue_refund: Refunded.

cases:
  - name: damaged-order
    turns:
      - input: Order 7 came with a bent wheel.
      - input: Please refund it.
    steps:
      contains_ordered: [get_order, { name: issue_refund, input: { order: 7 } }]

  - name: changed-mind
    history:
      - { role: user, content: I have a question about order 8. }
      - { role: assistant, content: What would you like to know? }
    input: I no longer want it. Please refund it.
    steps:
      contains: [{ name: get_order, input: { order: 8 } }]
      not_contains: [issue_refund]
