apiVersion: v1
kind: Service
metadata:
  {{- include "ksql-node.metadata" . | nindent 2 }}
spec:
  clusterIP: None
  {{- /* A node that is not ready is the one whose status and metrics you want. */}}
  publishNotReadyAddresses: true
  selector:
    {{- include "ksql-node.nodeLabels" . | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.httpPort }}, targetPort: http}
