vars: { language: English, system: "file://system.md" }
assert: [{ type: not-contains, value: forbidden }, { type: not-contains, value: "file://literal.txt" }]
