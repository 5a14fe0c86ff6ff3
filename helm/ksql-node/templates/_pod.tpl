{{/* What the nodes and the plan share, so that the plan sees exactly what the nodes will. */}}

{{/* A value as part of an argument. Kubernetes would expand $(NAME), and Helm print 1e+06. */}}
{{- define "ksql-node.text" -}}
{{- ternary . (toJson .) (kindIs "string" .) | replace "$" "$$" }}
{{- end }}

{{- define "ksql-node.args" -}}
- --config=/etc/ksql-node/files/node.yaml
- --queries-file=/etc/ksql-node/{{ if .Values.existingConfigMap }}queries{{ else }}files{{ end }}
- {{ print "--bootstrap-servers=" .Values.bootstrapServers | quote }}
- {{ print "--service-id=" (.Values.serviceId | default .Release.Name) | quote }}
- --state-dir=/var/lib/ksql-node/state
{{- if or .Values.functionJars.image .Values.functionJars.volume }}
- --set=ksql.extension.dir=/etc/ksql-node/functions
{{- end }}
{{- range $name, $value := .Values.variables }}
- {{ print "--define=" $name "=" (include "ksql-node.text" $value) | quote }}
{{- end }}
{{- end }}

{{- define "ksql-node.restrictions" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end }}

{{- define "ksql-node.container" -}}
image: {{ print .Values.image.repository ":" (include "ksql-node.text" (.Values.image.tag | default .Chart.AppVersion)) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
{{ include "ksql-node.restrictions" . }}
{{- range $field := list "env" "envFrom" "resources" }}
{{- with get $.Values $field }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
volumeMounts:
  - {name: state, mountPath: /var/lib/ksql-node}
  - {name: tmp, mountPath: /tmp}
  - {name: files, mountPath: /etc/ksql-node/files, readOnly: true}
  {{- if .Values.existingConfigMap }}
  - {name: queries, mountPath: /etc/ksql-node/queries, readOnly: true}
  {{- end }}
  {{- if or .Values.functionJars.image .Values.functionJars.volume }}
  - {name: functions, mountPath: /etc/ksql-node/functions, readOnly: true}
  {{- end }}
  {{- range $index, $name := .Values.secrets }}
  - {name: secret-{{ $index }}, mountPath: /etc/ksql-node/secrets/{{ $name }}, readOnly: true}
  {{- end }}
{{- end }}

{{- define "ksql-node.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  {{- toYaml .Values.podSecurityContext | nindent 2 }}
{{- range $field := list "serviceAccountName" "imagePullSecrets" "nodeSelector" "tolerations" }}
{{- with get $.Values $field }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
{{- with .Values.functionJars.image }}
initContainers:
  - name: function-jars
    image: {{ quote . }}
    command: [cp, -R, {{ print $.Values.functionJars.path "/." | quote }}, /etc/ksql-node/functions]
    {{- include "ksql-node.restrictions" $ | nindent 4 }}
    resources:
      {{- toYaml $.Values.resources | nindent 6 }}
    volumeMounts:
      - {name: functions, mountPath: /etc/ksql-node/functions}
{{- end }}
{{- end }}

{{/* All but state and files, in which the nodes and the plan differ. */}}
{{- define "ksql-node.volumes" -}}
- {name: tmp, emptyDir: {}}
{{- with .Values.existingConfigMap }}
- {name: queries, configMap: {name: {{ quote . }}}}
{{- end }}
{{- with .Values.functionJars }}
{{- if and .image .volume }}
{{- fail "functionJars: give either image or volume, not both" }}
{{- else if .image }}
- {name: functions, emptyDir: {}}
{{- else if .volume }}
- name: functions
  {{- toYaml .volume | nindent 2 }}
{{- end }}
{{- end }}
{{- range $index, $name := .Values.secrets }}
- {name: secret-{{ $index }}, secret: {secretName: {{ quote $name }}}}
{{- end }}
{{- end }}
