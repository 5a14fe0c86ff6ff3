apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "ksql-node.metadata" . | nindent 2 }}
data:
  {{- include "ksql-node.files" . | nindent 2 }}
