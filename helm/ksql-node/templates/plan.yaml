{{- if .Values.plan.enabled }}
{{- $name := printf "%s-plan" (include "ksql-node.name" .) }}
{{- /* Hooks run before the release's ConfigMap changes, so the plan has a copy of the new files. */}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "ksql-node.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-upgrade,pre-rollback
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
data:
  {{- include "ksql-node.files" . | nindent 2 }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "ksql-node.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-upgrade,pre-rollback
    helm.sh/hook-delete-policy: before-hook-creation
    helm.sh/hook-output-log-policy: hook-failed
spec:
  {{- /* A slow broker is worth another try. Invalid input and a breaking change are not. */}}
  backoffLimit: 2
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes: {containerName: plan, operator: In, values: [2, 3]}
  activeDeadlineSeconds: {{ .Values.plan.timeoutSeconds }}
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      labels:
        {{- merge (dict "app.kubernetes.io/component" "plan") (include "ksql-node.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      restartPolicy: Never
      {{- include "ksql-node.pod" . | nindent 6 }}
      containers:
        - name: plan
          args:
            - plan
            {{- include "ksql-node.args" . | nindent 12 }}
          {{- include "ksql-node.container" . | nindent 10 }}
      volumes:
        - {name: files, configMap: {name: {{ $name }}}}
        - {name: state, emptyDir: {}}
        {{- include "ksql-node.volumes" . | nindent 8 }}
{{- end }}
