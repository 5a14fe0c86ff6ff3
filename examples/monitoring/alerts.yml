# A service is one job, in one namespace if there are any. docs/monitoring.md says what to do about each alert.
groups:
  - name: ksql-node
    rules:
      - alert: KsqlNodeServiceGone
        expr: |
          group by (namespace, job) (last_over_time(ksql_node_ready[1h]))
            unless group by (namespace, job) (ksql_node_ready)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No node of {{ $labels.job }} answers.

      - alert: KsqlNodeDown
        expr: up == 0 and on (namespace, job) last_over_time(ksql_node_ready[1d])
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: KsqlNodeNotReady
        expr: ksql_node_ready == 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} is not ready. Its /readyz says why."

      # Between failures a query is STARTING, and one that is held is FAILED with no restarts.
      - alert: KsqlNodeQueryFailing
        expr: |
          group by (namespace, job, query) (
            increase(ksql_node_query_restarts_total[5m]) > 2 or ksql_node_query_state{state="FAILED"} == 1
          )
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.query }} keeps failing. See lastError in /status."

      # Every node reports the whole service's lag, hence max.
      - alert: KsqlNodeQueryFallingBehind
        expr: |
          max by (namespace, job, query) (ksql_node_query_lag_records) > 10000
            and max by (namespace, job, query) (deriv(ksql_node_query_lag_records[10m])) >= 0
            unless on (namespace, job, query) ksql_node_query_state{state="PAUSED"} == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.query }} is {{ $value | humanize }} records behind, and not catching up."

      - alert: KsqlNodeDeadLetters
        expr: sum by (namespace, job, query, reason) (increase(ksql_node_query_dead_letters_total[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.query }} has written {{ $labels.reason }} dead letters."

      - alert: KsqlNodeRolloutStuck
        expr: count by (namespace, job) (group by (namespace, job, files_hash) (ksql_node_info)) > 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The nodes of {{ $labels.job }} run different files.

      - alert: KsqlNodeConnectorDown
        expr: max by (namespace, job, connector) (ksql_node_connector_running) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The connector {{ $labels.connector }} is not running.
