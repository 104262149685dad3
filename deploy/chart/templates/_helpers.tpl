{{- define "cligate.selector" -}}
app.kubernetes.io/name: cligate
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* The metadata of an object in the release's namespace. */}}
{{- define "cligate.metadata" -}}
name: {{ .Release.Name | quote }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "cligate.selector" . | nindent 2 }}
{{- end }}

{{/* The name of an object outside that namespace, where another release may have the same name. */}}
{{- define "cligate.global" -}}
cligate:{{ .Release.Namespace }}:{{ .Release.Name }}
{{- end }}

{{- define "cligate.subjects" -}}
subjects: [{kind: ServiceAccount, name: {{ .Release.Name | quote }}, namespace: {{ .Release.Namespace | quote }}}]
{{- end }}

{{/* The config as JSON, once it is known to suit a cluster. */}}
{{- define "cligate.config" -}}
{{- $config := .Values.config | required "give the system config with --set-file config=config.yaml" | fromYaml }}
{{- $ledger := toString $config.ledger }}
{{- if $config.Error }}
  {{- fail (print "the config is not YAML: " $config.Error) }}
{{- else if not (hasPrefix "https://" (dig "serve" "url" "" $config)) }}
  {{- fail "the config needs `serve: {url, issuer, audience, groups}`, with an https url" }}
{{- else if not (regexMatch "^postgres(ql)?://" $ledger) }}
  {{- fail "the config needs a postgres:// `ledger`: replicas share nothing else, and a pod's own files go with it" }}
{{- else if regexMatch "://[^/@]*:[^/@]*@|[?&]password=" $ledger }}
  {{- fail "the ledger's password would be in a ConfigMap: put it in the Secret, as PGPASSWORD" }}
{{- end }}
{{- toJson $config }}
{{- end }}
