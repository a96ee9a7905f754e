description: Every source of tests and variables
prompts: ["{{system}} Answer in {{language}}: {{question}}"]
providers: [openai:chat:gpt-4o-mini]
assertionTemplates:
  paris: { type: contains, value: Paris }
defaultTest: file://default.yaml
tests:
  - file://cases/*.yaml
  - file://cases/table.csv
  - file://cases/literal.csv
  - file://cases/lines.jsonl
  - vars: { question: [Is it Paris?, Is it Rome?], language: [French, German] }
    assert: [{ $ref: "#/assertionTemplates/paris" }]
  - vars: { question: "file://docs/*.txt" }
    assert: [{ type: contains, value: "file://expected.txt" }]
  - vars: { question: Is a file a template? }
    assert: [{ type: contains, value: "file://literal.txt" }]
  - vars: { question: Is a listed file a template? }
    assert: [{ type: contains-any, value: ["file://literal.txt"] }]
  - vars: { question: [Paris, Oslo] }
    options: { disableVarExpansion: true, prefix: "Before. ", suffix: " After {{language}}." }
    assert: [{ type: contains, value: "Paris,Oslo After English" }]
  - vars: { city: Lima, question: "Where is {{city}}?" }
    assert: [{ type: contains, value: "is {{city}}" }]
  - vars: { question: Anything forbidden? }
    options: { disableDefaultAsserts: true }
    assert: [{ type: contains, value: Anything }]
  - vars: { question: Something forbidden? }
  - vars: { question: Half right }
    threshold: 0.6
    assert: [{ type: contains, value: Half, weight: 2 }, { type: contains, value: wrong }]
scenarios:
  - config: [{ vars: { language: Dutch } }, { vars: { language: Polish } }]
    tests:
      - vars: { question: A scenario }
        assert: [{ type: contains, value: Dutch }]
