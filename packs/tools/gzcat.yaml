include: [tools/zcat.yaml]
