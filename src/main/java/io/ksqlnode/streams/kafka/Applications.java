package io.ksqlnode.streams.kafka;

import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Objects;
import org.apache.kafka.clients.admin.Admin;

/** Opens the applications of one node, which share its memory and its admin client. */
public final class Applications implements AutoCloseable {
  private final int queries;
  private final Admin admin;
  private final MemoryBudget memory;

  /** For a node that runs so many queries. The admin client stays the caller's to close. */
  public Applications(Settings settings, int queries, Admin admin) {
    this.queries = Math.max(1, queries);
    this.admin = keptOpen(admin);
    memory = new MemoryBudget(settings);
  }

  /** A new application, not yet started, with the settings of its query. It runs once. */
  public Application open(Dataflow dataflow, Settings settings, Controls controls) {
    return new Application(
        new QueryTopology(dataflow, memory),
        Tuning.of(settings, dataflow, queries, memory),
        new Run(dataflow, controls, quietPeriod()),
        admin);
  }

  /** How seldom a query that has nothing to do should wake. */
  public Duration quietPeriod() {
    return Tuning.quietPeriod(queries);
  }

  /** To be called once every application is closed. */
  @Override
  public void close() {
    memory.close();
  }

  /** Streams closes the admin client that it is given. */
  private static Admin keptOpen(Admin shared) {
    return (Admin)
        Proxy.newProxyInstance(
            Admin.class.getClassLoader(),
            new Class<?>[] {Admin.class},
            (proxy, method, arguments) -> {
              try {
                return method.getName().equals("close") ? null : method.invoke(shared, arguments);
              } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
              }
            });
  }
}
