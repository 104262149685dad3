{{- $config := include "cligate.config" . | fromJson -}}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "cligate.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  selector:
    matchLabels: {{- include "cligate.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "cligate.selector" . | nindent 8 }}
      annotations:
        # A running server takes up roles and rules by itself. These two need a new start.
        checksum/config: {{ pick $config "ledger" "serve" | toJson | sha256sum }}
        {{- with .Values.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 15 }}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "cligate.selector" . | nindent 14 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: cligate
          image: {{ .Values.image | required "name an image that is built from the Dockerfile, with --set image=NAME:TAG" | quote }}
          args:
            {{- toYaml .Values.clis | nindent 12 }}
            - --listen=:8080
            - --drain={{ .Values.drainSeconds }}s
            {{- if .Values.impersonate.enabled }}
            - --impersonate
            {{- end }}
            {{- with .Values.args }}{{ toYaml . | nindent 12 }}{{ end }}
          env: [{name: HOME, value: /home/cligate}]
          {{- with .Values.secret }}
          envFrom: [{secretRef: {name: {{ quote . }}}}]
          {{- end }}
          ports: [{name: http, containerPort: 8080}]
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 45}
          readinessProbe: {httpGet: {path: /healthz, port: http}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /healthz, port: http}, timeoutSeconds: 5, failureThreshold: 6}
          lifecycle:
            preStop: {sleep: {seconds: 5}} # until the Service sends it nothing more
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/cligate, readOnly: true}
            - {name: home, mountPath: /home/cligate}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: config, configMap: {name: {{ .Release.Name | quote }}}}
        - {name: home, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "cligate.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "cligate.selector" . | nindent 6 }}
