description: Providers, their settings and filters
prompts:
  - { id: plain, label: plain, raw: "Repeat this.\n\n  {{word}}\n" }
  - id: chat
    label: chat
    raw: '[{"role": "system", "content": "Be brief."}, {"role": "user", "content": "{{word}}"}]'
    config: { temperature: 0.3 }
providers:
  - openai:gpt-4o-mini
  - id: openai:chat:gpt-4.1
    label: tuned
    config:
      {
        temperature: 0.7,
        max_tokens: 50,
        top_p: 0.9,
        seed: 1,
        stop: [END],
        response_format: { type: json_object },
      }
  - openai:chat:o3-mini: { config: { reasoning_effort: low, max_completion_tokens: 900 } }
  - openai:gpt-5.1
  - id: openai:gpt-4o
    config:
      tool_choice: auto
      tools:
        [
          {
            type: function,
            function: { name: look, description: Looks., parameters: { type: object, properties: {} } },
          },
        ]
  - id: openai:responses:gpt-4o
    prompts: [plain]
  - anthropic:messages:claude-sonnet-4-20250514
  - id: anthropic:messages:claude-haiku-4-5
    config: { max_tokens: 300, temperature: 0.5 }
tests:
  - vars: { word: apple }
    assert: [{ type: contains, value: apple }]
  - vars: { word: plum }
    assert: [{ type: llm-rubric, value: Names a fruit, provider: "openai:chat:grader" }]
  - vars: { word: pear }
    providers: [tuned, "anthropic:*"]
    assert: [{ type: contains, value: apple }]
