package io.ksqlnode.cli;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.settings.Keys.LogFormat;
import io.ksqlnode.settings.Secrets;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.event.KeyValuePair;

/** One log line, plain or JSON, with the id of the query that it is about and without secrets. */
final class LogLayout extends LayoutBase<ILoggingEvent> {
  private static final String QUERY = "query";
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}+");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'").withZone(ZoneOffset.UTC);

  private final LogFormat format;
  private final Secrets secrets;

  LogLayout(LogFormat format, Secrets secrets) {
    this.format = format;
    this.secrets = secrets;
  }

  @Override
  public String doLayout(ILoggingEvent event) {
    String message = secrets.redact(String.valueOf(event.getFormattedMessage()));
    Optional<String> trace =
        Optional.ofNullable(event.getThrowableProxy())
            .map(ThrowableProxyUtil::asString)
            .map(secrets::redact);
    return format == LogFormat.JSON ? json(event, message, trace) : plain(event, message, trace);
  }

  private static String plain(ILoggingEvent event, String message, Optional<String> trace) {
    String text = query(event).map(id -> "[" + id + "] ").orElse("") + message;
    return "%s %-5s %s\n%s"
        .formatted(
            TIME.format(event.getInstant()),
            event.getLevel(),
            CONTROL.matcher(text).replaceAll(" "),
            trace.orElse(""));
  }

  private static String json(ILoggingEvent event, String message, Optional<String> trace) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    line.put("time", TIME.format(event.getInstant()));
    line.put("level", event.getLevel().toString());
    query(event).ifPresent(id -> line.put(QUERY, id));
    line.put("message", message);
    line.put("logger", event.getLoggerName());
    trace.ifPresent(text -> line.put("exception", text));
    return line + "\n";
  }

  private static Optional<String> query(ILoggingEvent event) {
    return Objects.requireNonNullElse(event.getKeyValuePairs(), List.<KeyValuePair>of()).stream()
        .filter(pair -> pair.key.equals(QUERY))
        .map(pair -> String.valueOf(pair.value))
        .findFirst()
        .or(() -> Optional.ofNullable(event.getMDCPropertyMap().get(QUERY)));
  }
}
