{{- $host := (include "cligate.config" . | fromJson).serve.url | urlParse | pluck "host" | first | splitList ":" | first -}}
apiVersion: v1
kind: Service
metadata: {{- include "cligate.metadata" . | nindent 2 }}
spec:
  selector: {{- include "cligate.selector" . | nindent 4 }}
  sessionAffinity: ClientIP # an older client's open prompt lives on one replica
  ports: [{name: http, port: 80, targetPort: http}]
{{- if .Values.ingress.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{- include "cligate.metadata" . | nindent 2 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote $host }}]
      {{- with .Values.ingress.tlsSecret }}
      secretName: {{ quote . }}
      {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths: # all but /metrics, which needs no token
          {{- range list "/" "/mcp" "/requests" "/callback" "/logout" "/style.css" "/.well-known" }}
          - path: {{ . }}
            pathType: {{ eq . "/" | ternary "Exact" "Prefix" }}
            backend: {service: {name: {{ $.Release.Name | quote }}, port: {name: http}}}
          {{- end }}
{{- end }}
