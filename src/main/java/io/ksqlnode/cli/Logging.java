package io.ksqlnode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import org.slf4j.LoggerFactory;

/**
 * Sends log lines to standard error. It is code, so that the jar brings embedders no logback.xml.
 */
final class Logging {
  private Logging() {}

  static void configure(Settings settings) {
    if (!(LoggerFactory.getILoggerFactory() instanceof LoggerContext context)) {
      return;
    }
    LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
    encoder.setLayout(new LogLayout(settings.get(Keys.LOG_FORMAT), settings.secrets()));
    encoder.setCharset(UTF_8);
    ConsoleAppender<ILoggingEvent> appender = new ConsoleAppender<>();
    appender.setContext(context);
    appender.setTarget("System.err");
    appender.setEncoder(encoder);
    appender.start();

    Level level = Level.toLevel(settings.get(Keys.LOG_LEVEL));
    Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    root.detachAndStopAllAppenders();
    root.addAppender(appender);
    root.setLevel(level.equals(Level.DEBUG) ? Level.INFO : level);
    context.getLogger("io.ksqlnode").setLevel(level);
    // Kafka repeats itself for each client and each retry. The node says once what matters.
    for (String kafka : new String[] {"org.apache.kafka", "kafka", "state.change.logger"}) {
      context.getLogger(kafka).setLevel(level.equals(Level.DEBUG) ? Level.INFO : Level.OFF);
    }
  }
}
