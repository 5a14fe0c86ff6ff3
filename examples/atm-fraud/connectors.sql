-- Appends each alert to a file on the Connect worker. This connector comes with Apache Kafka.
DEFINE alerts_file = '/tmp/atm-alerts.txt';

CREATE SINK CONNECTOR atm_alerts_to_file WITH (
  'connector.class' = 'org.apache.kafka.connect.file.FileStreamSinkConnector',
  'topics' = 'atm.alerts',
  'file' = '${alerts_file}',
  'key.converter' = 'org.apache.kafka.connect.storage.StringConverter',
  'value.converter' = 'org.apache.kafka.connect.storage.StringConverter',
  'consumer.override.isolation.level' = 'read_committed'
);
