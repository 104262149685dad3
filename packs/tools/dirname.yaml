include: [tools/shared/report.yaml]
