package dev.tine.processor.analysis.effects.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a method does that its caller could notice. It only ever grows. */
public final class Summary {
  /** Past this many paths to one part, further ones are told less exactly. */
  private static final int MOST_PATHS = 12;

  private final Map<Access, Cause> accesses = new LinkedHashMap<>();
  private final Set<Store> stores = new LinkedHashSet<>();
  private final Set<Place> returned = new LinkedHashSet<>();
  private final Map<Object, Integer> paths = new HashMap<>();
  private final Set<Object> offered = new HashSet<>();

  /** A reference that the method puts into an object. */
  public record Store(Place holder, Link link, Place value) {}

  /** What makes an access: a line with its chain of calls, or else a library method. */
  public record Cause(@Nullable Trace trace, String offence) {}

  public Map<Access, Cause> accesses() {
    return Collections.unmodifiableMap(accesses);
  }

  public Set<Store> stores() {
    return Collections.unmodifiableSet(stores);
  }

  public Set<Place> returned() {
    return Collections.unmodifiableSet(returned);
  }

  /** Changes whenever the summary does. */
  public int size() {
    return accesses.size() + stores.size() + returned.size();
  }

  public void add(Access access, Cause cause) {
    if (offered.add(access) && !accesses.containsKey(access)) {
      Object group = List.of(access.kind(), access.part(), access.traits());
      accesses.putIfAbsent(access.at(bounded(access.place(), group)), cause);
    }
  }

  public void store(Place holder, Link link, Place value) {
    if (offered.add(new Store(holder, link, value))) {
      stores.add(new Store(bounded(holder, link), link, bounded(value, List.of(link))));
    }
  }

  public void returns(Place place) {
    if (offered.add(place)) {
      returned.add(bounded(place, "returned"));
    }
  }

  private Place bounded(Place place, Object group) {
    int count = paths.merge(List.of(place.root(), group), 1, Integer::sum);
    if (count <= MOST_PATHS || place.isFresh()) {
      return place;
    }
    Place wide =
        place.widened(count <= 2 * MOST_PATHS || place.root() instanceof Root.Global ? 1 : 0);
    return count <= 3 * MOST_PATHS || wide.choice().inputs() == 0
        ? wide
        : wide.selectedBy(new Choice(-1L, -1L, true));
  }
}
