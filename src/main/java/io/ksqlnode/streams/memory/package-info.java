/** Runs queries in this process's memory, with the operators of production. Uses the dataflow. */
@NullMarked
package io.ksqlnode.streams.memory;

import org.jspecify.annotations.NullMarked;
