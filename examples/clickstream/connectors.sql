-- Each topic becomes the Elasticsearch index of the same name. Both are only ever added to,
-- so a document is named by its offset, and a record that is sent twice is stored once.
DEFINE elasticsearch = 'http://elasticsearch:9200';

CREATE SINK CONNECTOR clickstream_to_elasticsearch WITH (
  'connector.class' = 'io.confluent.connect.elasticsearch.ElasticsearchSinkConnector',
  'connection.url' = '${elasticsearch}',
  'topics' = 'clickstream.user_views,clickstream.errors_per_minute',
  'key.ignore' = 'true',
  'schema.ignore' = 'true',
  'key.converter' = 'org.apache.kafka.connect.converters.ByteArrayConverter',
  'value.converter' = 'org.apache.kafka.connect.json.JsonConverter',
  'value.converter.schemas.enable' = 'false',
  'consumer.override.isolation.level' = 'read_committed'
);

-- A table: its key names the document, so each update replaces the last.
CREATE SINK CONNECTOR users_to_elasticsearch WITH (
  'connector.class' = 'io.confluent.connect.elasticsearch.ElasticsearchSinkConnector',
  'connection.url' = '${elasticsearch}',
  'topics' = 'clickstream.users',
  'key.ignore' = 'false',
  'schema.ignore' = 'true',
  'behavior.on.null.values' = 'delete',
  'key.converter' = 'org.apache.kafka.connect.converters.IntegerConverter',
  'value.converter' = 'org.apache.kafka.connect.json.JsonConverter',
  'value.converter.schemas.enable' = 'false'
);
