# promtool test rules alerts.test.yml. Each series has one sample a minute.
rule_files: [alerts.yml]

tests:
  - name: a service whose only node stops answering
    interval: 1m
    input_series:
      - {series: 'up{job="shop",instance="a"}', values: 1+0x4 0+0x20}
      - {series: 'ksql_node_ready{job="shop",instance="a"}', values: 1+0x4 stale}
      - {series: 'up{job="another-program",instance="b"}', values: 0+0x25}
    alert_rule_test:
      - {eval_time: 8m, alertname: KsqlNodeServiceGone}
      - {eval_time: 8m, alertname: KsqlNodeDown}
      - eval_time: 11m
        alertname: KsqlNodeServiceGone
        exp_alerts:
          - exp_labels: {severity: critical, job: shop}
            exp_annotations: {summary: No node of shop answers.}
      - eval_time: 11m
        alertname: KsqlNodeDown
        exp_alerts:
          - exp_labels: {severity: warning, job: shop, instance: a}
            exp_annotations: {summary: a does not answer.}

  - name: a slow start and a scale-down are no fault, and a node that stays unready is
    interval: 1m
    input_series:
      - {series: 'ksql_node_ready{job="shop",instance="a"}', values: 0+0x5 1 stale}
      - {series: 'ksql_node_ready{job="shop",instance="b"}', values: 0+0x20}
    alert_rule_test:
      - {eval_time: 5m, alertname: KsqlNodeNotReady}
      - {eval_time: 15m, alertname: KsqlNodeServiceGone}
      - eval_time: 15m
        alertname: KsqlNodeNotReady
        exp_alerts:
          - exp_labels: {severity: critical, job: shop, instance: b}
            exp_annotations: {summary: b is not ready. Its /readyz says why.}

  - name: a query fails if it loops or is held, and not for one restart
    interval: 1m
    input_series:
      - {series: 'ksql_node_query_restarts_total{job="shop",query="LOOPS"}', values: 0+2x10}
      - {series: 'ksql_node_query_state{job="shop",query="HELD",state="FAILED"}', values: 1+0x10}
      - {series: 'ksql_node_query_restarts_total{job="shop",query="ONCE"}', values: 0 0 1+0x8}
      - {series: 'ksql_node_query_state{job="shop",query="ONCE",state="FAILED"}', values: 0 1 0+0x8}
    alert_rule_test:
      - eval_time: 7m
        alertname: KsqlNodeQueryFailing
        exp_alerts:
          - exp_labels: {severity: critical, job: shop, query: LOOPS}
            exp_annotations: {summary: LOOPS keeps failing. See lastError in /status.}
          - exp_labels: {severity: critical, job: shop, query: HELD}
            exp_annotations: {summary: HELD keeps failing. See lastError in /status.}

  - name: lag counts once for all nodes, and not while it falls or the query is paused
    interval: 1m
    input_series:
      - {series: 'ksql_node_query_lag_records{job="shop",instance="a",query="SLOW"}', values: 20000+1000x20}
      - {series: 'ksql_node_query_lag_records{job="shop",instance="b",query="SLOW"}', values: 20000+1000x20}
      - {series: 'ksql_node_query_lag_records{job="shop",instance="a",query="BACKFILL"}', values: 900000-1000x20}
      - {series: 'ksql_node_query_lag_records{job="shop",instance="a",query="RESTING"}', values: 20000+1000x20}
      - {series: 'ksql_node_query_state{job="shop",instance="a",query="RESTING",state="PAUSED"}', values: 1+0x20}
    alert_rule_test:
      - eval_time: 20m
        alertname: KsqlNodeQueryFallingBehind
        exp_alerts:
          - exp_labels: {severity: warning, job: shop, query: SLOW}
            exp_annotations: {summary: "SLOW is 40k records behind, and not catching up."}

  - name: one dead letter is reported for ten minutes
    interval: 1m
    input_series:
      - {series: 'ksql_node_query_dead_letters_total{job="shop",query="Q",reason="late"}', values: 0 0 1+0x20}
      - {series: 'ksql_node_query_dead_letters_total{job="shop",query="Q",reason="limit"}', values: 0+0x22}
    alert_rule_test:
      - eval_time: 3m
        alertname: KsqlNodeDeadLetters
        exp_alerts:
          - exp_labels: {severity: warning, job: shop, query: Q, reason: late}
            exp_annotations: {summary: Q has written late dead letters.}
      - {eval_time: 15m, alertname: KsqlNodeDeadLetters}

  - name: files may differ between namespaces, and within one only for a while
    interval: 1m
    input_series:
      - {series: 'ksql_node_info{namespace="live",job="shop",instance="a",files_hash="1"}', values: 1+0x40}
      - {series: 'ksql_node_info{namespace="live",job="shop",instance="b",files_hash="2"}', values: 1+0x40}
      - {series: 'ksql_node_info{namespace="trial",job="shop",instance="c",files_hash="3"}', values: 1+0x40}
      - {series: 'ksql_node_info{namespace="trial",job="shop",instance="d",files_hash="3"}', values: 1+0x40}
    alert_rule_test:
      - {eval_time: 20m, alertname: KsqlNodeRolloutStuck}
      - eval_time: 31m
        alertname: KsqlNodeRolloutStuck
        exp_alerts:
          - exp_labels: {severity: warning, namespace: live, job: shop}
            exp_annotations: {summary: The nodes of shop run different files.}

  - name: a connector that stays down
    interval: 1m
    input_series:
      - {series: 'ksql_node_connector_running{job="shop",connector="DOWN"}', values: 0+0x10}
      - {series: 'ksql_node_connector_running{job="shop",connector="UP"}', values: 0 1+0x9}
    alert_rule_test:
      - eval_time: 6m
        alertname: KsqlNodeConnectorDown
        exp_alerts:
          - exp_labels: {severity: critical, job: shop, connector: DOWN}
            exp_annotations: {summary: The connector DOWN is not running.}
