package io.ksqlnode.cli;

import io.ksqlnode.node.Broker;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.settings.Settings;
import java.time.Duration;
import org.apache.kafka.clients.admin.Admin;

/** Valid query files and the cluster that they are for, as plan, prune and adopt need them. */
record Connection(Cluster cluster, Compilation compilation, Admin admin) implements AutoCloseable {
  /** Plans the files before it looks for a broker, so that their mistakes come first. */
  static Connection open(SharedFlags flags, Settings settings) throws InterruptedException {
    Cluster cluster = flags.cluster(settings);
    try {
      Compilation compilation = Compilation.deployable(cluster.settings(), flags.files(settings));
      flags.warn(compilation.program().warnings());
      return new Connection(cluster, compilation, Broker.await(cluster.settings()));
    } catch (RuntimeException | InterruptedException e) {
      cluster.close();
      throw e;
    }
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
    cluster.close();
  }
}
