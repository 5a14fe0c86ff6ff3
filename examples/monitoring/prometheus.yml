global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

# The dashboard and the alerts tell services apart by job, so give each its own.
scrape_configs:
  - job_name: ksql-node
    static_configs:
      - targets: [ksql-node:8088]
