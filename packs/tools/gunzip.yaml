include: [tools/gzip.yaml]
