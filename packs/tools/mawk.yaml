include: [tools/awk.yaml]
