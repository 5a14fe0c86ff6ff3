apiVersion: 1
providers:
  - name: ksql-node
    type: file
    options:
      path: /etc/grafana/dashboards
