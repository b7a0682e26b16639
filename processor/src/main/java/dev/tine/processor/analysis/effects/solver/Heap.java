package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.model.Summary;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;

/** What one method's code, and its callees', puts into objects, in whatever order. */
final class Heap {
  private final Map<Place, Map<Link, Set<Place>>> contents = new LinkedHashMap<>();
  private final Set<Summary.Store> stores = new LinkedHashSet<>();

  private final List<Type> parameters;

  Heap(List<Type> parameters) {
    this.parameters = parameters;
  }

  /** Changes whenever the heap does. */
  int size() {
    return stores.size();
  }

  Set<Summary.Store> stores() {
    return stores;
  }

  void store(Set<Place> holders, Link link, Set<Place> values) {
    for (Place holder : holders) {
      for (Place value : mayLeadOn(holder, link) ? values : Set.<Place>of()) {
        // Moving the parts of a shared structure about leaves each a part of it, so loads ignore
        // it.
        boolean matters = !holder.isShared() || !value.isShared() || !isInHeap(link);
        if (stores.add(new Summary.Store(holder.plain(), link, value)) && matters) {
          contents
              .computeIfAbsent(holder.plain(), unused -> new LinkedHashMap<>())
              .computeIfAbsent(link, unused -> new LinkedHashSet<>())
              .add(value);
        }
      }
    }
  }

  /** What a link of any of the holders may lead to. */
  Set<Place> load(Set<Place> holders, Link link) {
    Set<Place> found = new LinkedHashSet<>();
    for (Place holder : link.equals(Link.ANY) ? reachable(holders) : holders) {
      if (!holder.isFresh() && isInHeap(link) && mayLeadOn(holder, link)) {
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
      contents
          .getOrDefault(waiting.pop().plain(), Map.of())
          .forEach(
              (link, values) -> {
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
    return contents.getOrDefault(holder.plain(), Map.of()).getOrDefault(link, Set.of());
  }

  private static boolean isInHeap(Link link) {
    return !link.equals(Link.ARGUMENT);
  }

  /** An array has no fields, and its elements may be numbers or strings. */
  private boolean mayLeadOn(Place holder, Link link) {
    String type = descriptor(holder);
    return !type.startsWith("[")
        || !(link.isField()
            || (link.equals(Link.ELEMENT) && !JdkTypes.isMutable(Type.getType(type.substring(1)))));
  }

  /** The declared type of a place, or nothing if it is not known to be an array. */
  private String descriptor(Place place) {
    String type = "";
    if (place.root() instanceof Root.Fresh fresh) {
      type = fresh.type();
    } else if (place.root() instanceof Root.Parameter parameter) {
      type = parameters.get(parameter.position()).getDescriptor();
    }
    for (Link link : place.path()) {
      type =
          link.equals(Link.ELEMENT) && type.startsWith("[") ? type.substring(1) : link.descriptor();
    }
    return type;
  }
}
