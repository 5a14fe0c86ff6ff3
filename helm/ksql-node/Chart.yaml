apiVersion: v2
name: ksql-node
description: Runs the KSQL files in a Git repository as Kafka Streams applications.
type: application
version: 0.1.0
appVersion: 0.1.0
