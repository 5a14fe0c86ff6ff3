/** The JSON format, read and written as bytes with no tree between. Uses types. */
@NullMarked
package io.ksqlnode.format.json;

import org.jspecify.annotations.NullMarked;
