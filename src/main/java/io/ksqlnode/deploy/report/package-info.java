/** Programs and plans as text, JSON, Markdown and Mermaid. Uses {@code deploy}. */
@NullMarked
package io.ksqlnode.deploy.report;

import org.jspecify.annotations.NullMarked;
