package dev.tine.runtime.scheduler;

import dev.tine.runtime.Stats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The workers that a pool knows of: its own threads, and recent callers. */
final class Roster {
  /**
   * Written under the lock, and volatile so that a change can be published by writing it again. A
   * worker never moves, so a scan without the lock meets everyone who was there throughout.
   */
  private volatile @Nullable Worker[] places = new Worker[4];

  private int count;
  private int searchFrom;

  /** By worker id. The first sums up the callers. */
  private final List<Counters> counters = new ArrayList<>();

  Roster() {
    counters.add(new Counters(0));
  }

  @Nullable Worker[] places() {
    return places;
  }

  synchronized boolean hasCallers() {
    for (Worker worker : places) {
      if (worker != null && worker.counters.id == 0) {
        return true;
      }
    }
    return false;
  }

  synchronized void add(Worker worker) {
    if (worker.place < 0) {
      @Nullable Worker[] array =
          count < places.length ? places : Arrays.copyOf(places, 2 * places.length);
      while (array[searchFrom] != null) {
        searchFrom++;
      }
      array[searchFrom] = worker;
      worker.place = searchFrom;
      count++;
      places = array;
    }
  }

  synchronized void remove(Worker worker) {
    if (worker.place >= 0) {
      worker.listed = false;
      places[worker.place] = null;
      searchFrom = Math.min(searchFrom, worker.place);
      worker.place = -1;
      if (--count == 0 && places.length > 4) {
        places = new Worker[4];
      }
    }
    worker.counters.taken = false;
    if (worker.counters.id == 0) {
      worker.counters.moveTo(counters.get(0));
    }
  }

  /** Forgets a caller, unless it has shown since the last beat that it is in use. */
  synchronized void removeIfUnused(Worker caller) {
    if (!caller.listed && caller.attachments == 0) {
      remove(caller);
    }
  }

  /** Gives a new thread the lowest free id. */
  synchronized Counters takeId() {
    int id = 1;
    while (id < counters.size() && counters.get(id).taken) {
      id++;
    }
    if (id == counters.size()) {
      counters.add(new Counters(id));
    }
    counters.get(id).taken = true;
    return counters.get(id);
  }

  synchronized List<Stats.Worker> stats() {
    List<Stats.Worker> all = new ArrayList<>();
    for (Counters each : counters) {
      long forks = each.forks;
      long steals = each.steals;
      long parks = each.parks;
      for (int i = 0; each.id == 0 && i < places.length; i++) {
        Worker caller = places[i];
        if (caller != null && caller.counters.id == 0) {
          forks += caller.counters.forks;
          steals += caller.counters.steals;
          parks += caller.counters.parks;
        }
      }
      all.add(new Stats.Worker(each.id, forks, steals, parks));
    }
    return all;
  }
}
