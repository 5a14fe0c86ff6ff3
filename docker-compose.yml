# For trying things: `docker compose up --build`. Nothing has a password, and `down` deletes all data.
name: ksql-node

x-ksql-node: &ksql-node
  build: .
  read_only: true
  environment:
    KSQL_BOOTSTRAP_SERVERS: kafka:19092
    KSQL_KSQL_QUERIES_FILE: /queries
    KSQL_KSQL_SCHEMA_REGISTRY_URL: http://registry:8080/apis/ccompat/v6
  volumes:
    - ./queries:/queries:ro

services:
  kafka:
    image: apache/kafka:4.4.0
    ports: ["127.0.0.1:9092:9092"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,NETWORK://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,NETWORK://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,NETWORK:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: NETWORK
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1

  registry:
    image: apicurio/apicurio-registry-mem:2.3.1.Final
    ports: ["127.0.0.1:8081:8080"]

  ksql-node:
    <<: *ksql-node
    ports: ["127.0.0.1:8088:8088"]
    depends_on: [kafka, registry]
    stop_grace_period: 30s
    healthcheck:
      # The image need not have curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8088 && printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3 && head -1 <&3 | grep ' 200 '
      interval: 5s
      start_period: 2m

  sample-data:
    <<: *ksql-node
    command: [datagen, page_views, --rate, "20"]
    depends_on:
      ksql-node: {condition: service_healthy}

  prometheus:
    image: prom/prometheus:v2.42.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./examples/monitoring:/etc/prometheus:ro

  grafana:
    image: grafana/grafana:11.6.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/ksql-node.json
    volumes:
      - ./examples/monitoring/dashboard.json:/etc/grafana/dashboards/ksql-node.json:ro
      - ./examples/monitoring/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/ksql-node.yml:ro
      - ./examples/monitoring/grafana/datasources.yml:/etc/grafana/provisioning/datasources/ksql-node.yml:ro
