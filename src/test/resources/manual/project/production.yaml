ksql:
  service.id: etl
