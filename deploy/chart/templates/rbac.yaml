{{- $name := include "cligate.global" . -}}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "cligate.metadata" . | nindent 2 }}
  annotations: {{ toJson .Values.serviceAccountAnnotations }}
{{- $roles := .Values.clusterRoles }}

{{- if .Values.impersonate.enabled }}
{{- $roles = append $roles $name }}
{{- $groups := list }}
{{- range $group, $_ := (include "cligate.config" . | fromJson).serve.groups }}
{{- $parts := splitList ":" $group }}
{{- if regexMatch "^system:(serviceaccount:[^:]+:[^:]+|serviceaccounts:[^:]+)$" $group }}
{{- $role := print $name ":" (slice $parts 2 | join ":") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: {{ quote $role }}, namespace: {{ index $parts 2 | quote }}}
rules: [{apiGroups: [""], verbs: [impersonate], resources: [serviceaccounts], resourceNames: {{ slice $parts 3 | toJson }}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: {{ quote $role }}, namespace: {{ index $parts 2 | quote }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ quote $role }}}
{{ include "cligate.subjects" $ }}
{{- else if hasPrefix "system:" $group }}
{{- fail (print "the server is not to act as the cluster's own group " $group ": name a group of people, a service account or a namespace's") }}
{{- else }}
{{- $groups = append $groups $group }}
{{- end }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: {{ quote $name }}}
{{- if $groups }}{{/* with no names, a rule would be for every group */}}
rules:
  - {apiGroups: [""], verbs: [impersonate], resources: [users], resourceNames: {{ toJson .Values.impersonate.users }}}
  - {apiGroups: [""], verbs: [impersonate], resources: [groups], resourceNames: {{ toJson $groups }}}
{{- end }}
{{- end }}

{{- range $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: {{ eq . $name | ternary $name (print $name ":" .) | quote }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ quote . }}}
{{ include "cligate.subjects" $ }}
{{- end }}
