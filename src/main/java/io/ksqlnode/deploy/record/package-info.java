/**
 * The deployment record: what it holds, and its topic. Every record here is a stored format (see
 * docs/deployment-record.md). Uses {@code deploy.cluster}.
 */
@NullMarked
package io.ksqlnode.deploy.record;

import org.jspecify.annotations.NullMarked;
