package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.RecordFormatException;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import org.apache.kafka.clients.admin.Admin;

/** One service's place on a cluster. The admin client stays its caller's to close. */
record Site(Settings settings, Topics topics, Groups groups, RecordTopic recordTopic)
    implements AutoCloseable {

  Site(Settings settings, Admin admin) {
    this(
        settings,
        new Topics(admin),
        new Groups(admin),
        new RecordTopic(settings, new Topics(admin)));
  }

  String service() {
    return settings.get(Keys.SERVICE_ID);
  }

  String group(Revision revision) {
    return revision.applicationId(service());
  }

  /** The record as it stands. Throws {@link RefusedException} if this version cannot read it. */
  DeploymentRecord record() {
    try {
      return recordTopic.read();
    } catch (RecordFormatException e) {
      throw new RefusedException(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    recordTopic.close();
  }
}
