apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "ksql-node.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  serviceName: {{ include "ksql-node.name" . }}
  {{- /* Nodes have no order, and a pod that is not ready must not hold up the release that mends it. */}}
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      {{- include "ksql-node.nodeLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "ksql-node.nodeLabels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- merge (dict "checksum/files" (include "ksql-node.checksum" .)) .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      {{- include "ksql-node.pod" . | nindent 6 }}
      {{- range $field := list "terminationGracePeriodSeconds" "affinity" "topologySpreadConstraints" }}
      {{- with get $.Values $field }}
      {{- dict $field . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
        - name: ksql-node
          args:
            {{- include "ksql-node.args" . | nindent 12 }}
            - --http-host=0.0.0.0
            - --http-port={{ .Values.httpPort }}
            {{- with .Values.label }}
            - {{ print "--label=" (include "ksql-node.text" .) | quote }}
            {{- end }}
          ports:
            - {name: http, containerPort: {{ .Values.httpPort }}}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          {{- include "ksql-node.container" . | nindent 10 }}
      volumes:
        - {name: files, configMap: {name: {{ include "ksql-node.name" . }}}}
        {{- if not .Values.persistence.enabled }}
        - {name: state, emptyDir: {}}
        {{- end }}
        {{- include "ksql-node.volumes" . | nindent 8 }}
  {{- if .Values.persistence.enabled }}
  volumeClaimTemplates:
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.persistence.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ toJson .Values.persistence.size }}
  {{- end }}
