question: Is it Kyiv?
