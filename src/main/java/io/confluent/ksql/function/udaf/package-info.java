/**
 * What users' aggregate functions implement, under the names that jars were compiled against. Uses
 * only its sibling packages.
 */
@NullMarked
package io.confluent.ksql.function.udaf;

import org.jspecify.annotations.NullMarked;
