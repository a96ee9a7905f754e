vars: {language: English, system: "file://system.md"}
assert: [{type: not-contains, value: forbidden}]
