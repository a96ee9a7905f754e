description: Every assertion that needs a model
prompts: ["{{text}}"]
providers: [openai:chat:gpt-4o-mini]
defaultTest:
  vars: { text: [A quick brown fox jumps over the lazy dog, Mississippi is in Mississippi, zzz zzz zzz] }
tests:
  - assert: [{ type: similar, value: The lazy dog sleeps under a brown fox }]
  - assert: [{ type: "similar:cosine", value: [zzz, Miss it], threshold: 0.9 }]
  - assert: [{ type: not-similar, value: [zzz, Miss it], threshold: 0.9 }]
  - assert: [{ type: "similar:dot", value: sis, threshold: 15 }]
  - assert: [{ type: "similar:euclidean", value: an answer zzz zzz zzz good, threshold: 9 }]
  - assert: [{ type: "not-similar:euclidean", value: an answer zzz zzz zzz good, threshold: 9 }]
  - options: { provider: { embedding: "openai:embedding:text-embedding-3-small" } }
    threshold: 0.7
    assert: [{ type: similar, value: Miss it, threshold: 0.99 }, { type: contains, value: answer }]
  - assert: [{ type: llm-rubric, value: It is good }]
  - assert: [{ type: not-llm-rubric, value: It is good, provider: "openai:chat:gpt-4o" }]
