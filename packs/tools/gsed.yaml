include: [tools/sed.yaml]
