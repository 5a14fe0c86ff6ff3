bootstrapServers: kafka.kafka.svc:9093
serviceId: orders
replicas: 2

image:
  repository: your-team/ksql-node

variables:
  large_amount: 500

secrets: [kafka-login]
config:
  security.protocol: SASL_SSL
  sasl.mechanism: SCRAM-SHA-512
  sasl.jaas.config: ${file:/etc/ksql-node/secrets/kafka-login/jaas.conf}
  num.standby.replicas: 1
  ksql.log.format: json

serviceMonitor:
  enabled: true
