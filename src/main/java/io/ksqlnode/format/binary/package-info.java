/**
 * What the Avro and Protobuf readers and writers are built from. Uses types and the format
 * interfaces.
 */
@NullMarked
package io.ksqlnode.format.binary;

import org.jspecify.annotations.NullMarked;
