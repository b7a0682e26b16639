package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Places;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.model.Summary;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one method's code, and its callees', puts into objects, in whatever order. */
final class Heap {
  /** Each holder meets each value at every call, so both must be few. */
  private static final int MOST_EXACT = 3;

  private final Map<Place, Map<Link, Set<Place>>> contents = new LinkedHashMap<>();
  private final Set<Summary.Store> stores = new LinkedHashSet<>();

  private final Map<Object, Places> bounds = new HashMap<>();
  private final Typing typing;

  Heap(Typing typing) {
    this.typing = typing;
  }

  Typing typing() {
    return typing;
  }

  /** Changes whenever the heap does. */
  int size() {
    return stores.size();
  }

  Set<Summary.Store> stores() {
    return stores;
  }

  void store(Set<Place> holders, Link link, Set<Place> values) {
    for (Place exactHolder : holders) {
      if (typing.mayLeadOn(exactHolder, link)) {
        Place holder = bounded(exactHolder.plain(), link);
        for (Place value : values) {
          if (!isRelinked(holder, value) && typing.mayHold(link, value)) {
            store(holder, link, bounded(value, List.of(holder, link)));
          }
        }
      }
    }
  }

  private Place bounded(Place place, Object family) {
    if (place.path().isEmpty() && place.choice().inputs() == 0) {
      return place;
    }
    return place.isVague()
        ? Places.widened(place)
        : bounds.computeIfAbsent(family, unused -> new Places(MOST_EXACT)).bounded(place);
  }

  private void store(Place holder, Link link, Place value) {
    // Between shared objects a store matters only to a caller for which one of them is new.
    boolean matters = !holder.isShared() || !value.isShared() || !isInHeap(link);
    if (stores.add(new Summary.Store(holder, link, value)) && matters) {
      contents
          .computeIfAbsent(holder, unused -> new LinkedHashMap<>())
          .computeIfAbsent(link, unused -> new LinkedHashSet<>())
          .add(value);
    }
  }

  /** Moving the parts of one structure about, as a rotation does, leaves each a part of it. */
  private static boolean isRelinked(Place holder, Place value) {
    return holder.root() instanceof Root.Parameter
        && holder.root().equals(value.root())
        && (isInStructure(holder) || isInStructure(value));
  }

  private static boolean isInStructure(Place place) {
    return place.isVague() || place.path().stream().anyMatch(Link::isRecursive);
  }

  Set<Place> follow(Set<Place> starts, List<Link> path) {
    Set<Place> reached = starts;
    for (Link link : path) {
      reached = load(reached, link);
    }
    return reached;
  }

  /** What a link of any of the holders may lead to. */
  Set<Place> load(Set<Place> holders, Link link) {
    Set<Place> found = new LinkedHashSet<>();
    for (Place holder : link.equals(Link.ANY) ? reachable(holders) : holders) {
      if (!holder.isFresh() && isInHeap(link) && typing.mayLeadOn(holder, link)) {
        found.add(holder.then(link));
      }
      if (link.equals(Link.ANY)) {
        if (holder.isFresh()) {
          found.add(holder);
        }
      } else {
        stored(holder, link).forEach(value -> found.add(value.vouchedIf(holder.vouched())));
        for (Place original : link.isField() ? stored(holder, Link.ORIGINAL) : Set.<Place>of()) {
          found.addAll(inherited(holder, original, link));
        }
      }
    }
    return found;
  }

  /** The places themselves, and all that was stored in them or in what was stored in them. */
  Set<Place> reachable(Set<Place> starts) {
    Set<Place> found = new LinkedHashSet<>(starts);
    Deque<Place> waiting = new ArrayDeque<>(starts);
    while (!waiting.isEmpty()) {
      contents(waiting.pop())
          .forEach((link, values) -> {
            if (isInHeap(link)) {
              values.stream().filter(found::add).forEach(waiting::add);
            }
          });
    }
    return found;
  }

  /** A clone shares a field with its original, unless it is given one of its own. */
  private Set<Place> inherited(Place copy, Place original, Link link) {
    if (!stored(copy, link).isEmpty()) {
      return Set.of();
    }
    return original.isFresh() ? stored(original, link) : Set.of(original.then(link));
  }

  private Set<Place> stored(Place holder, Link link) {
    return contents(holder).getOrDefault(link, Set.of());
  }

  private Map<Link, Set<Place>> contents(Place holder) {
    Place plain = holder.plain();
    return contents.getOrDefault(plain.isVague() ? Places.widened(plain) : plain, Map.of());
  }

  private static boolean isInHeap(Link link) {
    return !link.isArgument();
  }
}
