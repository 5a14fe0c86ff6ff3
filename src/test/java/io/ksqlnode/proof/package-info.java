/**
 * Whole nodes under faults, bad records and many queries: what scripts/chaos and
 * scripts/many-queries run, and their short forms. May use anything.
 */
package io.ksqlnode.proof;
