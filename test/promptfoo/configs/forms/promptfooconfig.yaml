description: Every form of prompt
prompts:
  - "Say {{ word | upper }}"
  - { id: loop, label: loop, raw: "Say:\n{% for n in counts %}{{ n }} {{ word }}\n{% endfor %}" }
  - file://prompts/two.txt
  - file://prompts/*.md
  - file://prompts/chat.json
  - file://prompts/chat.yaml
  - file://prompts/lines.jsonl
  - file://prompts/rows.csv
  - |
    - role: system
      content: Be kind.
    - role: user
      content: {{ word | dump }}
providers: [openai:gpt-4o-mini]
defaultTest:
  vars: { counts: [1, 2] }
  assert: [{ type: icontains, value: apple }]
tests:
  - vars: { word: apple }
  - vars: { word: 'a "quoted" <pear>' }
