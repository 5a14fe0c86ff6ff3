package io.ksqlnode.proof;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** What goes wrong in a pool. Each leaves the victim running again. */
enum Fault {
  KILL {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws IOException {
      victim.kill();
      victim.start();
    }
  },
  FREEZE {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws InterruptedException {
      victim.signal("STOP");
      Thread.sleep(Pool.GIVEN_UP.toMillis());
      victim.signal("CONT");
    }
  },
  BROKER_RESTART {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws InterruptedException {
      pool.restartBroker(Duration.ofMillis(random.nextInt(3_000)));
    }
  },
  WIPE {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws IOException {
      victim.kill();
      victim.wipe();
      victim.start();
    }
  },
  /** Under a light load a store seldom writes, so another node hands its stores over meanwhile. */
  FULL_DISK {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws IOException, InterruptedException {
      Machine other =
          pool.up().stream().filter(machine -> machine != victim).findFirst().orElseThrow();
      victim.fillDisk();
      other.stop();
      other.start();
      Thread.sleep(Pool.GIVEN_UP.toMillis());
      victim.freeDisk();
    }
  },
  SCALE_UP {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws IOException {
      List<Machine> spare = pool.machines().stream().filter(machine -> !machine.isUp()).toList();
      spare.get(random.nextInt(spare.size())).start();
    }
  },
  /** This alone leaves it stopped. */
  SCALE_DOWN {
    @Override
    void strike(Pool pool, Machine victim, Random random) throws InterruptedException {
      victim.stop();
    }
  };

  abstract void strike(Pool pool, Machine victim, Random random)
      throws IOException, InterruptedException;
}
