include: [tools/shared/checksum.yaml]
