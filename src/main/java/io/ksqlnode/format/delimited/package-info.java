/** The DELIMITED format: one line of CSV per record, through FastCSV. Uses types. */
@NullMarked
package io.ksqlnode.format.delimited;

import org.jspecify.annotations.NullMarked;
