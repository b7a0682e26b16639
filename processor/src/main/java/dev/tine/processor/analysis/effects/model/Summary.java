package dev.tine.processor.analysis.effects.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a method does that its caller could notice. It only ever grows. */
public final class Summary {
  private static final int MOST_EXACT = 8;

  private final List<Map.Entry<Access, Cause>> accesses = new ArrayList<>();
  private final List<Map.Entry<Access, Cause>> invokes = new ArrayList<>();
  private final Set<Access> known = new HashSet<>();
  private final Set<Store> stores = new LinkedHashSet<>();
  private final Set<Place> returned = new LinkedHashSet<>();
  private final Map<Object, Places> families = new HashMap<>();

  /** A reference that the method puts into an object. */
  public record Store(Place holder, Link link, Place value) {}

  /** What makes an access: a line with its chain of calls, or else a library method. */
  public record Cause(@Nullable Trace trace, String offence) {}

  /** The calls to unseen code, which a caller may know. */
  public List<Map.Entry<Access, Cause>> invokes() {
    return Collections.unmodifiableList(invokes);
  }

  /** Every other access, in the order in which they were added. */
  public List<Map.Entry<Access, Cause>> accesses() {
    return Collections.unmodifiableList(accesses);
  }

  public Set<Store> stores() {
    return Collections.unmodifiableSet(stores);
  }

  public Set<Place> returned() {
    return Collections.unmodifiableSet(returned);
  }

  /** Changes whenever the summary does. */
  public int size() {
    return known.size() + stores.size() + returned.size();
  }

  public void add(Access access, Cause cause) {
    if (!known.contains(access)) {
      Access told = access.at(bounded(access.place(), access.at(Place.STATICS)));
      if (known.add(told)) {
        (told.kind() == Access.Kind.INVOKE ? invokes : accesses).add(Map.entry(told, cause));
      }
    }
  }

  public void store(Place holder, Link link, Place value) {
    stores.add(new Store(holder, link, value));
  }

  public void returns(Place place) {
    returned.add(bounded(place, "returned"));
  }

  private Place bounded(Place place, Object family) {
    return families.computeIfAbsent(family, unused -> new Places(MOST_EXACT)).bounded(place);
  }
}
