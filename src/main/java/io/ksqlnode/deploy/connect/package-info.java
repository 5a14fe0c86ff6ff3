/** Makes Kafka Connect run the connectors that the files declare. Uses sql, settings and format. */
@NullMarked
package io.ksqlnode.deploy.connect;

import org.jspecify.annotations.NullMarked;
