package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Effects by what they touch, so that comparing two calls need not try every pair. */
final class EffectIndex {
  private final Collection<Effect> all;
  private final Map<Link, List<Effect>> byPart;

  EffectIndex(Collection<Effect> all) {
    this.all = all;
    this.byPart = all.stream().collect(Collectors.groupingBy(Effect::part));
  }

  /** The effects whose parts overlap this one. */
  Stream<Effect> on(Link part) {
    return part.equals(Link.ANY) ? all.stream() : Stream.concat(only(part), only(Link.ANY));
  }

  private Stream<Effect> only(Link part) {
    return byPart.getOrDefault(part, List.of()).stream();
  }
}
