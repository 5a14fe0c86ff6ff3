/** The PROTOBUF and PROTOBUF_NOSR formats. Uses the binary and registry packages. */
@NullMarked
package io.ksqlnode.format.protobuf;

import org.jspecify.annotations.NullMarked;
