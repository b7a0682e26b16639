package dev.tine.processor.analysis.effects.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Keeps a growing family of places small. Past a few from one origin, it gives one place that
 * stands for all that the origin leads to.
 */
public final class Places {
  private static final Choice EVERY_INPUT = new Choice(-1L, -1L, true);

  private final int mostExact;
  private final Map<Place, Set<Place>> byOrigin = new HashMap<>();

  public Places(int mostExact) {
    this.mostExact = mostExact;
  }

  /** The place itself, or a vaguer one. */
  public Place bounded(Place place) {
    Place origin = place.origin();
    int depth = place.path().size() - origin.path().size();
    if (depth <= 1 && place.choice().inputs() == 0) {
      return place;
    }
    Set<Place> exact = byOrigin.computeIfAbsent(origin, unused -> new HashSet<>());
    return exact.contains(place) || (exact.size() < mostExact && exact.add(place))
        ? place
        : widened(place);
  }

  /** The one place that stands for all that are picked from the same origin. */
  public static Place widened(Place place) {
    Place origin = place.origin();
    Place vague = origin.path().size() == place.path().size() ? origin : origin.then(Link.ANY);
    return vague
        .selectedBy(place.choice().inputs() == 0 ? Choice.NONE : EVERY_INPUT)
        .vouchedIf(place.vouched());
  }
}
