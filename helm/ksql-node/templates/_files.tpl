{{/* The SQL by file name, as YAML. Every name ends in .sql, since a node reads no other. */}}
{{- define "ksql-node.queries" -}}
{{- $files := dict }}
{{- range $key, $sql := .Values.queries }}
{{- $name := printf "%s.sql" (trimSuffix ".sql" $key) }}
{{- if hasKey $files $name }}
{{- fail (printf "queries: %s is given twice" $name) }}
{{- end }}
{{- /* Helm reads --set-file queries.etl.sql=…, with its dot unescaped, as a nested key. */}}
{{- if kindIs "map" $sql }}
{{- $sql = $sql.sql }}
{{- end }}
{{- $_ := set $files $name $sql }}
{{- end }}
{{- $files | default (dict "none.sql" "-- This release was given no queries.\n") | toYaml }}
{{- end }}

{{/* The data of the release's ConfigMap. */}}
{{- define "ksql-node.files" -}}
{{- if and .Values.existingConfigMap .Values.queries }}
{{- fail "existingConfigMap: give either this or queries, not both" }}
{{- end -}}
node.yaml: {{ toYaml (.Values.config | default dict) | quote }}
{{- if not .Values.existingConfigMap }}
{{ include "ksql-node.queries" . }}
{{- end }}
{{- end }}

{{/* Changes with the files, which rolls the pods. Without a cluster, lookup finds nothing. */}}
{{- define "ksql-node.checksum" -}}
{{- $existing := dict }}
{{- with .Values.existingConfigMap }}
{{- $existing = lookup "v1" "ConfigMap" $.Release.Namespace . }}
{{- end }}
{{- list (include "ksql-node.files" .) $existing.data | toJson | sha256sum }}
{{- end }}
