include: [tools/grep.yaml]
