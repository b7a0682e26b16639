package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Site;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import dev.tine.processor.analysis.effects.solver.ReachedCode;
import dev.tine.processor.analysis.effects.solver.Solver;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One annotated method, with what the rules ask about its values. */
final class Scope {
  private static final int DEEPEST = 8;

  private final Classes classes;
  private final Solver solver;
  private final Evaluation evaluation;
  private final Body body;
  private final Spelling spelling;
  private final List<Integer> forks;
  private final Set<Link> descent = new HashSet<>();
  private final Map<Method, Scope> others;
  private final Map<Integer, EffectIndex> byInstruction = new HashMap<>();
  private final Map<Integer, Map<Place, EffectIndex>> byObject = new HashMap<>();
  private final Map<Operand, Boolean> filledIn = new HashMap<>();
  private final Map<Integer, Boolean> unchanging = new HashMap<>();
  private final Map<Link, Boolean> handedRound = new HashMap<>();
  private final Map<Place, List<AbstractInsnNode>> makers = new HashMap<>();
  private @Nullable List<VisitMarks.Mark> marks;

  Scope(Classes classes, Solver solver, Method method) {
    this(classes, solver, method, new HashMap<>());
  }

  private Scope(Classes classes, Solver solver, Method method, Map<Method, Scope> others) {
    this.others = others;
    this.classes = classes;
    this.solver = solver;
    evaluation = solver.evaluation(method);
    body = evaluation.body();
    spelling = new Spelling(body, this::isRepeatable);
    forks =
        IntStream.range(0, body.size())
            .filter(index -> body.isReachable(index) && solver.forks(body.instruction(index)))
            .boxed()
            .toList();
    arguments()
        .flatMap(argument -> evaluation.places(argument).stream())
        .forEach(place -> descent.addAll(place.path()));
  }

  Scope of(Method other) {
    return other == method()
        ? this
        : others.computeIfAbsent(other, unused -> new Scope(classes, solver, other, others));
  }

  Classes classes() {
    return classes;
  }

  Method method() {
    return evaluation.method();
  }

  Evaluation evaluation() {
    return evaluation;
  }

  Body body() {
    return body;
  }

  Spelling spelling() {
    return spelling;
  }

  /** An instruction's effects on this part of any object. */
  Stream<Effect> effectsOn(int index, Link part) {
    return byInstruction
        .computeIfAbsent(index, unused -> new EffectIndex(evaluation.effects(index)))
        .on(part);
  }

  /** An instruction's effects on this part of one object. */
  Stream<Effect> effectsOn(int index, Place object, Link part) {
    EffectIndex found =
        byObject
            .computeIfAbsent(
                index,
                unused ->
                    evaluation.effects(index).stream()
                        .collect(
                            Collectors.groupingBy(
                                effect -> effect.place().plain(),
                                Collectors.collectingAndThen(
                                    Collectors.toList(), EffectIndex::new))))
            .get(object.plain());
    return found == null ? Stream.empty() : found.on(part);
  }

  /** Compares what values hold: two objects that are made in the same way count as the same. */
  Spelling contents() {
    return new Spelling(body, this::isUnchanging);
  }

  /** The method's writes of {@link VisitMarks}. */
  List<VisitMarks.Mark> marks() {
    if (marks == null) {
      marks = new VisitMarks(this).writes();
    }
    return marks;
  }

  List<Site> assignments(Link field) {
    return classes.inflow().toField(field.owner(), field.name());
  }

  /** Whether many nodes hold one object in this field. */
  boolean isHandedRound(Link field) {
    return !descendsBy(field)
        && handedRound.computeIfAbsent(
            field, unused -> new CommonField(classes.inflow(), field).isHandedRound());
  }

  /**
   * Whether the class fills the parameter or field that names an object from such an instruction.
   */
  boolean isMadeBy(Place object, Predicate<AbstractInsnNode> maker) {
    return makers.computeIfAbsent(object.plain(), this::findMakers).stream().anyMatch(maker);
  }

  private List<AbstractInsnNode> findMakers(Place object) {
    return classes
        .inflow()
        .makers(
            object.path().isEmpty() && object.root() instanceof Root.Parameter parameter
                ? classes.inflow().toParameter(method(), parameter.position())
                : object.field().map(this::assignments).orElse(List.of()));
  }

  /** The instructions that call annotated methods. */
  List<Integer> forks() {
    return forks;
  }

  /** The receivers and arguments of those calls. */
  Stream<Operand> arguments() {
    return forks.stream().flatMap(fork -> body.inputs(fork).stream());
  }

  /** The methods with code that an instruction may call. */
  List<Method> targets(int index) {
    return body.instruction(index) instanceof MethodInsnNode call
        ? solver.targets(method(), call)
        : List.of();
  }

  /** Whether an instruction may come to ask a clock, chance, or which worker runs it. */
  boolean asksTimeOrPlace(int index) {
    return ReachedCode.from(solver, method(), List.of(body.instruction(index))).stream()
        .anyMatch(ReachedCode::isUnrepeatable);
  }

  /** Whether the method follows this link to get to the arguments of its calls. */
  boolean descendsBy(Link link) {
    return descent.contains(link);
  }

  /** Whether a link leads out of a subtree: to a parent or neighbour, or to the whole's owner. */
  boolean leadsOut(Link link) {
    return leadsToOwner(link) || (link.isRecursive() && !descendsBy(link));
  }

  /** Whether a field holds a node's outer instance, or the tree that the node is nested in. */
  boolean leadsToOwner(Link link) {
    String type = link.descriptor().replace(';', '$');
    return link.name().startsWith("this$")
        || (link.isField() && ("L" + link.owner()).startsWith(type) && !descendsBy(link));
  }

  /** Whether two calls are to one method, or to one method and its override. */
  boolean callSameMethod(int one, int other) {
    return body.instruction(one) instanceof MethodInsnNode first
        && body.instruction(other) instanceof MethodInsnNode second
        && first.name.equals(second.name)
        && first.desc.equals(second.desc)
        && (classes.supertypes(first.owner).contains(second.owner)
            || classes.supertypes(second.owner).contains(first.owner));
  }

  /** Whether the method itself stores in an object, after making it. */
  boolean isFilledIn(Operand object) {
    return filledIn.computeIfAbsent(object, this::isStoredIn);
  }

  private boolean isStoredIn(Operand object) {
    return object.sources().stream()
        .flatMap(source -> body.users(source).stream())
        .filter(user ->
            !forks.contains(user)
                && !(body.instruction(user) instanceof MethodInsnNode call
                    && call.name.equals("<init>")))
        .flatMap(user -> evaluation.effects(user).stream())
        .anyMatch(effect -> effect.kind().modifies() && effect.place().isFresh());
  }

  /** Whether an effect is on an object that was made in the very iteration that has the effect. */
  boolean isMadeAnew(int index, Effect effect, Loop loop) {
    return effect.place().root() instanceof Root.Fresh fresh
        && loop.contains(fresh.site())
        && (effect.via() < 0 || isMadeAnew(body.input(index, effect.via()), fresh, loop, DEEPEST));
  }

  /** A variable that outlives an iteration has a source before the loop, as it must be set. */
  private boolean isMadeAnew(Operand value, Root.Fresh object, Loop loop, int depth) {
    if (evaluation.reachable(value).stream().noneMatch(place -> place.root().equals(object))) {
      return true;
    }
    return depth > 0
        && value.sources().stream()
            .allMatch(source ->
                loop.contains(source)
                    && body.opcode(source) != Opcodes.GETSTATIC
                    && body.ingredients(source).stream()
                        .allMatch(input -> isMadeAnew(input, object, loop, depth - 1)));
  }

  private boolean isRepeatable(int index) {
    return isUnchanging(index)
        && evaluation.places(index).stream()
            .noneMatch(place -> place.root() instanceof Root.Fresh fresh && fresh.site() == index);
  }

  private boolean isUnchanging(int index) {
    return unchanging.computeIfAbsent(index, this::changesNothing);
  }

  private boolean changesNothing(int index) {
    AbstractInsnNode instruction = body.instruction(index);
    if (instruction instanceof MethodInsnNode call && call.owner.endsWith("ThreadLocalRandom")) {
      return false;
    } else if (instruction instanceof FieldInsnNode read) {
      return Type.getType(read.desc).getSort() >= Type.ARRAY
          || method()
              .find(other ->
                  other.getOpcode() == read.getOpcode() + 1
                      && Instructions.detail(other).equals(Instructions.detail(read)))
              .findAny()
              .isEmpty();
    }
    return evaluation.effects(index).stream().noneMatch(effect -> effect.kind().modifies());
  }
}
