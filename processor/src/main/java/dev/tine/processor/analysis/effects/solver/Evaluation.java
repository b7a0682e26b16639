package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Places;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.analysis.effects.model.Trace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Which objects each value of one method may be, and what each of its instructions does. */
public final class Evaluation {
  private static final int MOST_EXACT = 8;

  private final Method method;
  private final Body body;
  private final Indexes indexes;
  private final Heap heap;
  private final Map<Integer, Set<Place>> values = new HashMap<>();
  private final Map<Integer, Map<List<Object>, Effect>> effects = new TreeMap<>();
  private final Map<Integer, Places> bounds = new HashMap<>();
  private final List<Retelling> retellings = new ArrayList<>();
  private final List<Effect> unsummed = new ArrayList<>();
  private final Map<Place, Boolean> cyclic = new HashMap<>();
  private int valueCount;

  Evaluation(Method method, Classes classes, Dispatch dispatch, Callees callees) {
    this.method = method;
    this.body = method.body().orElseThrow();
    this.indexes = new Indexes(classes, method);
    List<Type> parameters = method.parameters();
    this.heap = new Heap(new Typing(classes, parameters));
    for (int position = 0; position < parameters.size(); position++) {
      if (JdkTypes.isMutable(parameters.get(position))) {
        Place place = Place.parameter(position).vouchedIf(method.isIndependent(position));
        define(Operand.parameter(position), Set.of(place));
      }
    }
    Transfer transfer = new Transfer(this, classes, dispatch, callees, heap);
    for (int before = -1; before != valueCount + heap.size(); ) {
      before = valueCount + heap.size();
      // Only the last pass knows every receiver, so only its effects are exact.
      effects.clear();
      unsummed.clear();
      retellings.clear();
      callees.budget().spend(body.size());
      for (int index = 0; index < body.size(); index++) {
        transfer.run(index);
      }
    }
  }

  public Method method() {
    return method;
  }

  public Body body() {
    return body;
  }

  public Set<Place> places(Operand operand) {
    Set<Place> places = new LinkedHashSet<>();
    operand.sources().forEach(source -> places.addAll(places(source)));
    return places;
  }

  /** Where a path leads from an operand. */
  public Set<Place> places(Operand operand, List<Link> path) {
    return heap.follow(places(operand), path);
  }

  public Set<Place> places(int source) {
    return values.getOrDefault(source, Set.of());
  }

  /** An operand's places, and all that this method or its callees put into them. */
  public Set<Place> reachable(Operand operand) {
    return heap.reachable(places(operand));
  }

  /** All that this method or its callees put into an object. */
  public Set<Place> storedIn(Place holder) {
    return heap.reachable(Set.of(holder));
  }

  /** An operand's places, and the arrays or streams that they wrap. */
  public Set<Place> withBacking(Operand operand) {
    Set<Place> places = places(operand);
    places.addAll(heap.load(places, Link.BACKING));
    return places;
  }

  /** Whether a place stands for the nodes of a structure, since it holds itself. */
  public boolean leadsToItself(Place place) {
    return cyclic.computeIfAbsent(place, this::isOnCycle);
  }

  private boolean isOnCycle(Place place) {
    Set<Place> within = heap.reachable(Set.of(place));
    return heap.stores().stream()
        .anyMatch(store -> store.value().equals(place) && within.contains(store.holder()));
  }

  public Stream<Effect> effects() {
    return effects.values().stream().flatMap(ofOne -> ofOne.values().stream());
  }

  public Collection<Effect> effects(int index) {
    return effects.getOrDefault(index, Map.of()).values();
  }

  /** The indexes of the instructions that have effects, in order. */
  public Set<Integer> effectful() {
    return effects.keySet();
  }

  /** The parameters that a value is computed from, as a mask. */
  public long dependencies(Operand operand) {
    return indexes.dependencies(operand);
  }

  /** Retells a choice by an instruction's operands as one by the method's parameters. */
  Choice choice(int index, Choice byOperands) {
    return indexes.choice(index, byOperands);
  }

  boolean mayHave(Place object, Link part) {
    return !part.isField() || heap.typing().mayBe(object, part.owner());
  }

  void define(int source, Set<Place> places) {
    Set<Place> known = values.computeIfAbsent(source, unused -> new LinkedHashSet<>());
    for (Place place : places) {
      if (known.add(
          bounds.computeIfAbsent(source, unused -> new Places(MOST_EXACT)).bounded(place))) {
        valueCount++;
      }
    }
  }

  void record(int index, Access access, Argument way, Choice choice, Summary.Cause cause) {
    if ((access.kind() == Kind.OUTSIDE || access.is(Access.Trait.STREAM))
        && body.onlyDescribesFailure(index)) {
      // Libraries of preconditions log when they cannot word a message, by which time the call has
      // failed.
      return;
    }
    Trace trace = new Trace(method, body.line(index), cause.trace(), cause.offence());
    Effect effect =
        new Effect(access, way.via(), way.below(), choice, way.places().size() == 1, trace);
    List<Object> key = List.of(access, way.via(), way.below(), choice);
    if (effects.computeIfAbsent(index, unused -> new LinkedHashMap<>()).putIfAbsent(key, effect)
            == null
        && !access.place().isFresh()) {
      unsummed.add(effect);
    }
  }

  /** Leaves a callee's accesses to be told once every reference is settled. */
  void postpone(Retelling retelling) {
    retellings.add(retelling);
  }

  /** Adds the accesses that callers can notice to the summary, with the callees' latest. */
  void addAccesses(Summary summary) {
    if (method.is(Opcodes.ACC_SYNCHRONIZED)) {
      Place monitor = method.is(Opcodes.ACC_STATIC) ? Place.STATICS : Place.parameter(0);
      Trace trace = new Trace(method, body.firstLine(), null, Trace.SYNCHRONIZED);
      summary.add(
          Access.of(Kind.LOCK, monitor, Link.ANY), new Summary.Cause(trace, trace.offence()));
    }
    retellings.forEach(Retelling::catchUp);
    unsummed.forEach(effect -> summary.add(effect.access(), effect.cause()));
    unsummed.clear();
  }

  /** Adds all that decides where a caller's references go: stores, results and unseen calls. */
  void addReferences(Summary summary) {
    unsummed.stream()
        .filter(effect -> effect.kind() == Kind.INVOKE)
        .forEach(effect -> summary.add(effect.access(), effect.cause()));
    Set<Place> escaping = new LinkedHashSet<>();
    body.results().forEach(result -> escaping.addAll(places(result)));
    escaping.forEach(place -> summary.returns(forCaller(place)));
    heap.stores().stream()
        .filter(store -> !store.holder().isFresh())
        .forEach(store -> escaping.add(store.value()));
    Set<Place> visible =
        heap.reachable(escaping).stream().map(Place::plain).collect(Collectors.toSet());
    for (Summary.Store store : heap.stores()) {
      if (!store.holder().isFresh()
          || (visible.contains(store.holder()) && !store.link().isArgument())) {
        summary.store(forCaller(store.holder()), store.link(), forCaller(store.value()));
      }
    }
  }

  private static Place forCaller(Place place) {
    return place.root() instanceof Root.Fresh fresh ? Place.of(fresh.at(Root.Fresh.CALLEE)) : place;
  }
}
