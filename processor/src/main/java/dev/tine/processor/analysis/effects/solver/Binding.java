package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Dependencies;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a callee's places into its caller's, for one list of arguments. */
final class Binding {
  private final Heap heap;
  private final Evaluation caller;
  private final int site;
  private final List<Argument> arguments;
  private final Map<Place, Set<Place>> known = new HashMap<>();

  Binding(Heap heap, Evaluation caller, int site, List<Argument> arguments) {
    this.heap = heap;
    this.caller = caller;
    this.site = site;
    this.arguments = arguments;
  }

  Set<Place> places(Place inCallee) {
    return known.computeIfAbsent(inCallee, this::follow);
  }

  /** The places, with the way to them from the call's operands. */
  Argument reach(Place inCallee) {
    return start(inCallee.root()).then(inCallee.path(), places(inCallee));
  }

  /** The operands of the calling instruction that some of the callee's parameters come from. */
  long operands(long parameters) {
    long operands = 0;
    for (int position = 0; position < arguments.size(); position++) {
      if ((parameters & Dependencies.bit(position)) != 0) {
        operands |= arguments.get(position).operands();
      }
    }
    return operands;
  }

  private Set<Place> follow(Place inCallee) {
    Set<Place> reached = start(inCallee.root()).places();
    for (Link link : inCallee.path()) {
      reached = heap.load(reached, link);
    }
    long selectors = caller.dependencies(site, operands(inCallee.selectors()));
    Set<Place> places = new LinkedHashSet<>();
    reached.forEach(place -> places.add(place.selectedBy(selectors).vouchedIf(inCallee.vouched())));
    return places;
  }

  private Argument start(Root root) {
    if (root instanceof Root.Parameter parameter) {
      int position = parameter.position();
      return position < arguments.size() ? arguments.get(position) : Argument.NOTHING;
    }
    Root inCaller = root instanceof Root.Fresh fresh ? fresh.at(site) : root;
    return Argument.NOTHING.narrowedTo(Set.of(Place.of(inCaller)));
  }
}
