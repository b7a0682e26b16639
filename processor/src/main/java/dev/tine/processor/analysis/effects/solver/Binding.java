package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a callee's places into its caller's, for one list of arguments. */
final class Binding {
  private final Heap heap;
  private final Evaluation caller;
  private final int site;
  private final List<Argument> arguments;
  private final boolean forks;
  private final Map<Place, Set<Place>> known = new HashMap<>();

  Binding(Heap heap, Evaluation caller, int site, List<Argument> arguments, boolean forks) {
    this.forks = forks;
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

  /** Retells a choice by the callee's parameters as one by the calling instruction's operands. */
  Choice operands(Choice inCallee) {
    return new Choice(
        operands(inCallee.inputs()), operands(inCallee.positions()), inCallee.ranged());
  }

  private long operands(long parameters) {
    long operands = 0;
    for (int position = 0; position < arguments.size(); position++) {
      operands |= Choice.has(parameters, position) ? arguments.get(position).operands() : 0;
    }
    return operands;
  }

  private Set<Place> follow(Place inCallee) {
    Argument start = start(inCallee.root());
    // Whatever an annotated call is given names its own part, however the caller picked it.
    Set<Place> roots =
        forks
            ? start.map(place -> place.selectedBy(place.choice().inputs())).places()
            : start.places();
    Set<Place> reached = heap.follow(roots, inCallee.path());
    Choice byOperands = operands(inCallee.choice());
    Choice choice = caller.choice(site, byOperands.and(new Choice(0, 0, forks)));
    return start
        .narrowedTo(reached)
        .map(place -> place.selectedBy(choice).vouchedIf(inCallee.vouched()))
        .places();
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
