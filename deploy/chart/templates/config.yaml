apiVersion: v1
kind: ConfigMap
metadata: {{- include "cligate.metadata" . | nindent 2 }}
data:
  config.yaml: {{ .Values.config | toJson }}
