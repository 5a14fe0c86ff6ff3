{{/* Short enough for the suffixes that a StatefulSet adds to its pods' labels. */}}
{{- define "ksql-node.name" -}}
{{- $name := .Release.Name | replace "." "-" }}
{{- if not (contains .Chart.Name $name) }}
{{- $name = printf "%s-%s" $name .Chart.Name }}
{{- end }}
{{- if gt (len $name) 52 }}
{{- $name = printf "%s-%s" (trunc 43 $name) (sha256sum .Release.Name | trunc 8) }}
{{- end }}
{{- $name }}
{{- end }}

{{- define "ksql-node.labels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* The component keeps the plan's pod out of the Service and the disruption budget. */}}
{{- define "ksql-node.nodeLabels" -}}
{{ include "ksql-node.labels" . }}
app.kubernetes.io/component: node
{{- end }}

{{- define "ksql-node.metadata" -}}
name: {{ include "ksql-node.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "ksql-node.nodeLabels" . | nindent 2 }}
{{- end }}
