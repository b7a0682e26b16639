package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Lambda;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.library.Call;
import dev.tine.processor.analysis.effects.library.Library;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.plan.MethodRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

/** Retells the summaries of what one call instruction may run in its caller's terms. */
final class Invocation {
  /** How deep lambdas that call lambdas are followed within one instruction. */
  private static final int DEEPEST = 8;

  private final Evaluation caller;
  private final Dispatch dispatch;
  private final Callees callees;
  private final Heap heap;
  private final int site;
  private final Set<Object> followed = new HashSet<>();

  private int depth;

  private Set<Trait> inherited = Set.of();

  Invocation(Evaluation caller, Dispatch dispatch, Callees callees, Heap heap, int site) {
    this.callees = callees;
    this.caller = caller;
    this.dispatch = dispatch;
    this.heap = heap;
    this.site = site;
  }

  /** Applies the call's effects and gives what it may return. */
  Set<Place> call(Call call, boolean isVirtual, List<Argument> arguments) {
    if (dispatch.isSpawnable(call.method())) {
      forks(call.method(), arguments);
    }
    if (!isVirtual || arguments.isEmpty()) {
      return apply(dispatch.direct(call, callees), arguments);
    }
    Set<Place> results = new LinkedHashSet<>();
    Set<Place> unknown = new LinkedHashSet<>();

    for (Place receiver : arguments.get(0).places()) {
      if (isKnown(receiver)) {
        results.addAll(callKnown(receiver, call, arguments));
      } else {
        unknown.add(receiver);
      }
    }
    if (!unknown.isEmpty() || arguments.get(0).places().isEmpty()) {
      List<Argument> bound = withReceiver(arguments, unknown);
      results.addAll(callSeen(call, bound));
      Summary rest = candidates(call).rest();
      if (rest != null) {
        results.addAll(apply(new Target(rest, null), bound));
      }
    }
    return results;
  }

  /** Runs the methods and lambdas in sight that a call on a receiver of unknown class may reach. */
  private Set<Place> callSeen(Call call, List<Argument> arguments) {
    Set<Place> results = new LinkedHashSet<>();
    candidates(call)
        .methods()
        .forEach(one -> results.addAll(apply(callees.target(one), arguments)));
    candidates(call)
        .lambdas()
        .forEach(lambda -> results.addAll(callLambda(lambda, call, arguments)));
    return results;
  }

  private Dispatch.Candidates candidates(Call call) {
    return dispatch.virtual(call, caller.method().owner().name);
  }

  private void forks(MethodRef annotated, List<Argument> arguments) {
    if (!followed.add(arguments)) {
      return;
    }
    Summary.Cause cause = new Summary.Cause(null, "calls " + Names.of(annotated));
    caller.record(
        site, Access.of(Kind.FORK, Place.STATICS, Link.ANY), Argument.NOTHING, Choice.NONE, cause);
    Argument statics = Argument.NOTHING.narrowedTo(Set.of(Place.STATICS));
    for (Argument argument : Stream.concat(arguments.stream(), Stream.of(statics)).toList()) {
      for (Place place : heap.reachable(argument.places())) {
        if (place.isScratch() || (place.path().isEmpty() && !caller.method().isSpawnable())) {
          caller.record(
              site, Access.of(Kind.FORK, place.plain(), Link.ANY), argument, Choice.NONE, cause);
        }
      }
    }
  }

  private boolean isKnown(Place place) {
    return place.root() instanceof Root.Fresh fresh
        && (fresh.lambda() != null || dispatch.isReadable(fresh.type()));
  }

  private Set<Place> callKnown(Place receiver, Call call, List<Argument> arguments) {
    if (!heap.typing().mayBe(receiver, call.method().owner())) {
      return Set.of();
    }
    Root.Fresh fresh = (Root.Fresh) receiver.root();
    List<Argument> bound = withReceiver(arguments, Set.of(receiver));
    String name = call.method().name();
    MethodRef exact = new MethodRef(fresh.type(), name, call.method().descriptor());
    boolean runsLambda =
        fresh.lambda() != null
            && dispatch.withCode(exact).isEmpty()
            && (name.equals(fresh.lambda().method()) || Library.isFunctionCall(call.method()));
    return runsLambda
        ? callLambda(Objects.requireNonNull(fresh.lambda()), call, bound)
        : apply(dispatch.direct(new Call(exact, false, call.resultUsed()), callees), bound);
  }

  private Set<Place> callLambda(Lambda lambda, Call call, List<Argument> arguments) {
    Set<Place> results = new LinkedHashSet<>();
    if (!followed.add(List.of(lambda, arguments.get(0).places())) || depth > DEEPEST) {
      return results;
    }
    Argument function = arguments.get(0);
    List<Argument> bound = new ArrayList<>();
    Handle target = lambda.target();
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      results.add(Place.of(new Root.Fresh(site, target.getOwner(), null)));
      bound.add(Argument.NOTHING.narrowedTo(Set.copyOf(results)));
    }
    for (int position = 0; position < lambda.captures(); position++) {
      Link capture = Link.capture(position);
      bound.add(function.then(List.of(capture), heap.load(function.places(), capture)));
    }
    bound.addAll(arguments.subList(1, arguments.size()));
    boolean isVirtual =
        target.getTag() == Opcodes.H_INVOKEVIRTUAL || target.getTag() == Opcodes.H_INVOKEINTERFACE;
    boolean resultUsed = call.resultUsed() && !target.getDesc().endsWith(")V");
    Call inner =
        new Call(Names.target(target), target.getTag() == Opcodes.H_INVOKESTATIC, resultUsed);
    depth++;
    results.addAll(call(inner, isVirtual, bound));
    depth--;
    return results;
  }

  private Set<Place> apply(Target target, List<Argument> arguments) {
    if (target.method() != null && target.forks()) {
      forks(target.method().reference(), arguments);
    }
    Binding binding = new Binding(heap, caller, site, arguments, target.forks());
    Summary summary = target.summary();
    for (Summary.Store store : summary.stores()) {
      Set<Place> holders = binding.places(store.holder());
      Set<Place> values = binding.places(store.value());
      callees.budget().spend(1 + holders.size() * (long) values.size());
      heap.store(holders, store.link(), values);
    }
    Retelling retelling =
        new Retelling(caller, site, target, binding, inherited, callees.budget(), this::isKnown);
    caller.postpone(retelling);
    for (Map.Entry<Access, Summary.Cause> invoke : summary.invokes()) {
      retelling.tell(invoke, this::resolve);
    }
    Set<Place> results = new LinkedHashSet<>();
    summary.returned().forEach(place -> results.addAll(binding.places(place)));
    return results;
  }

  /** Runs a function that the callee could not see: the very one if its class is known by now. */
  private void resolve(Access invoke, Argument reached, Choice choice) {
    Place function = invoke.place();
    Link invoked = invoke.part();
    if (depth > DEEPEST || !followed.add(List.of(function, invoked, choice))) {
      return;
    }
    Argument any =
        new Argument(
            heap.load(Set.of(function), invoked.argument()), -1, List.of(), choice.inputs());
    List<Argument> arguments = new ArrayList<>(Collections.nCopies(DEEPEST, any));
    arguments.set(0, reached);
    boolean resultUsed = !invoked.descriptor().endsWith(")V");
    Call call =
        new Call(
            new MethodRef(invoked.owner(), invoked.name(), invoked.descriptor()),
            false,
            resultUsed);
    Set<Trait> outer = inherited;
    inherited = invoke.traits();
    depth++;
    Set<Place> results =
        isKnown(function)
            ? callKnown(function, call, arguments)
            : callSeen(call, withReceiver(arguments, Set.of(function)));
    depth--;
    inherited = outer;
    heap.store(Set.of(function), Link.result(invoked.name()), results);
  }

  private static List<Argument> withReceiver(List<Argument> arguments, Set<Place> receivers) {
    List<Argument> bound = new ArrayList<>(arguments);
    bound.set(0, arguments.get(0).narrowedTo(receivers));
    return bound;
  }
}
