hooks: [a]
