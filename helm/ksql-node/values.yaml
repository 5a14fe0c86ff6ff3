# docs/kubernetes.md explains these values, and values.schema.json checks them.

# The Kafka brokers, as host:port with commas between. The only required value.
bootstrapServers: ""

# Pods with the same service id share the work. By default, the release's name.
serviceId: ""

# SQL by file name, run in name order. It is never treated as a template:
#   --set-file 'queries.etl\.sql=queries/etl.sql'
queries: {}

# In place of queries: a ConfigMap of yours, whose *.sql keys are run.
existingConfigMap: ""

# SQL variables: ${name} in a query.
variables: {}

# Any other setting, as in a node's YAML file.
config: {}

# Shown in /status and ksql_node_info: say, a Git commit.
label: ""

# Names of Secrets. Each is mounted at /etc/ksql-node/secrets/<name>, for ${file:…} in config.
secrets: []

# As in a container: for ${NAME} in config, KSQL_* settings and JAVA_OPTS.
env: []
envFrom: []

# Function jars: a directory in an image that has cp, or any volume.
functionJars:
  image: ""
  path: /jars
  volume: {}

# Run `ksql-node plan` before an upgrade or a rollback, so that a breaking change fails the release.
plan:
  enabled: true
  timeoutSeconds: 240

replicas: 1

image:
  repository: ksql-node
  # By default, the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The heap and the caches follow the memory limit.
resources:
  requests:
    cpu: 500m
    memory: 2Gi
  limits:
    memory: 2Gi

# Without a volume, each new pod restores its state from Kafka.
persistence:
  enabled: true
  size: 10Gi
  storageClass: ""

httpPort: 8088

# A few seconds more than ksql.shutdown.timeout.ms.
terminationGracePeriodSeconds: 30

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# Needs the Prometheus Operator.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile:
    type: RuntimeDefault

# An account of yours, as for a cloud identity. The node never calls Kubernetes.
serviceAccountName: ""

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
