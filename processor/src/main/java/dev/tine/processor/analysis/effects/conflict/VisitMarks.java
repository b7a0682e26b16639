package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the slots that a method tests to decide whether to make its calls, and also writes. */
final class VisitMarks {
  /**
   * A write of such a slot.
   *
   * @param followsCall whether it comes after the calls, and so keeps their result
   */
  record Mark(Effect write, boolean followsCall) {}

  private final Scope scope;
  private final Body body;

  /** The instructions that come to an annotated call, perhaps through helpers, or that recur. */
  private final List<Integer> calls;

  VisitMarks(Scope scope) {
    this.scope = scope;
    this.body = scope.body();
    this.calls =
        IntStream.range(0, body.size())
            .filter(index ->
                forks(scope, index)
                    || (body.instruction(index) instanceof MethodInsnNode call
                        && Names.target(call).equals(scope.method().reference())))
            .boxed()
            .toList();
  }

  private static boolean forks(Scope scope, int index) {
    return scope.evaluation().effects(index).stream()
        .anyMatch(effect -> effect.kind() == Kind.FORK);
  }

  /** The earlier call's writes of marks, in any method on the way, that the later one may meet. */
  static Stream<Effect> sharedBy(Siblings calls, Predicate<Mark> wanted) {
    return calls
        .effects()
        .filter(VisitMarks::sets)
        .filter(write ->
            write.trace().chain().stream()
                .map(step -> calls.scope().of(step.method()))
                .anyMatch(on ->
                    on.marks().stream()
                        .anyMatch(mark ->
                            wanted.test(mark)
                                && mark.write().trace().endsAs(write.trace())
                                && isMet(calls, write, on, mark))))
        .filter(write -> !descendsHeap(calls, write));
  }

  /** A plain recursion below the calls may be given a table of its own, picked from an array. */
  private static boolean isMet(Siblings calls, Effect write, Scope on, Mark mark) {
    return on.evaluation().effectful().stream().anyMatch(index -> forks(on, index))
        ? write.place().isShared() || calls.share(write)
        : write.place().path().stream().filter(Link.ELEMENT::equals).count()
                <= mark.write().place().path().stream().filter(Link.ELEMENT::equals).count()
            && !write.place().isVague()
            && calls.share(write);
  }

  private static boolean sets(Effect effect) {
    return effect.kind() == Kind.WRITE || (effect.kind() == Kind.CHANGE && !effect.is(Trait.DRAIN));
  }

  List<Mark> writes() {
    return IntStream.range(0, calls.isEmpty() ? 0 : body.size())
        .filter(branch -> Instructions.isCondition(body.opcode(branch)) && gatesCall(branch))
        .boxed()
        .flatMap(branch ->
            new TestedReads(scope)
                .of(branch).stream()
                    .filter(read -> !leadsToChildren(read.effect()))
                    .flatMap(read -> writesOf(read, branch)))
        .toList();
  }

  private boolean leadsToChildren(Effect read) {
    return read.part().isField()
        ? scope.descendsBy(read.part())
        : read.part().equals(Link.ANY)
            && (read.place().isVague()
                || read.place().field().filter(scope::descendsBy).isPresent());
  }

  /** Where a null ends the recursion, only storing a null can turn a later visitor away. */
  private boolean mayCloseGate(int branch, Trace write) {
    int opcode = body.opcode(branch);
    if (opcode != Opcodes.IFNULL && opcode != Opcodes.IFNONNULL) {
      return true;
    }
    int ifNull =
        body.successors(branch).stream()
            .filter(arm -> (arm == branch + 1) == (opcode == Opcodes.IFNONNULL))
            .findFirst()
            .orElse(branch + 1);
    return calls.stream().anyMatch(withinIteration(ifNull, branch)::get)
        || write.chain().stream().anyMatch(VisitMarks::mentionsNull);
  }

  private static boolean mentionsNull(Trace step) {
    return step.method()
        .find(instruction -> instruction.getOpcode() == Opcodes.ACONST_NULL)
        .anyMatch(index -> step.method().body().orElseThrow().line(index) == step.line());
  }

  private Stream<Mark> writesOf(Touch read, int branch) {
    Effect tested = read.effect();
    BitSet afterRead = body.reachable(List.of(read.index()), any -> false);
    BitSet afterCall = body.reachable(calls, any -> false);
    return scope.evaluation().effectful().stream()
        .filter(index -> !isArithmetic(index))
        // A slot that the call has just set holds its own value, and no visitor's.
        .filter(index -> afterRead.get(index) || !scope.spelling().sameSlot(read.index(), index))
        .filter(index -> afterCall.get(index) || precedesCall(index))
        .flatMap(index ->
            scope.evaluation().effects(index).stream()
                .filter(write -> sets(write) && write.part().equals(tested.part()))
                .filter(write -> mayCloseGate(branch, write.trace()))
                .filter(write ->
                    write.place().isShared() && !write.is(Trait.NESTED) && !write.is(Trait.MOVE))
                .filter(write -> write.part().isField() || write.place().mayBe(tested.place()))
                .map(write -> new Mark(write, !precedesCall(index))));
  }

  private boolean precedesCall(int index) {
    return calls.stream().anyMatch(body.reachable(List.of(index), any -> false)::get);
  }

  /** Whether one arm goes on to a call and another, which does more than complain, does not. */
  private boolean gatesCall(int branch) {
    List<BitSet> arms =
        body.successors(branch).stream().map(arm -> withinIteration(arm, branch)).toList();
    return calls.stream()
        .anyMatch(call ->
            arms.stream().anyMatch(arm -> arm.get(call))
                && arms.stream().anyMatch(arm -> !arm.get(call) && !onlyThrows(arm, branch)));
  }

  /** A flag that is tested before a throw detects a cycle, and is a mark all the same. */
  private boolean onlyThrows(BitSet arm, int branch) {
    return arm.stream().anyMatch(index -> body.opcode(index) == Opcodes.ATHROW)
        && arm.stream().noneMatch(index -> Instructions.isReturn(body.opcode(index)))
        && body.opcode(branch) != Opcodes.IFEQ
        && body.opcode(branch) != Opcodes.IFNE;
  }

  /** What can follow a branch before a loop around it starts again. */
  private BitSet withinIteration(int arm, int branch) {
    return body.reachable(
        List.of(arm),
        index -> body.loopAround(index, branch).filter(loop -> loop.first() == index).isPresent());
  }

  /** As in {@code node.weight *= factor}, where an earlier test for zero only saves work. */
  private boolean isArithmetic(int write) {
    return scope.spelling().accumulates(write)
        && !TestedReads.counts(body, body.input(write, body.inputs(write).size() - 1).producer());
  }

  /** Children numbered {@code 2 * n} and {@code 2 * n + 1} never meet. */
  private static boolean descendsHeap(Siblings calls, Effect write) {
    Body body = calls.scope().body();
    return calls
        .positions()
        .anyMatch(at ->
            Choice.has(write.chosenBy(), at)
                && !calls.agreeAt(at)
                && isScaled(body, body.input(calls.earlier(), at))
                && isScaled(body, body.input(calls.later(), at)));
  }

  private static boolean isScaled(Body body, Operand value) {
    int source = value.producer();
    int opcode = body.opcode(source);
    return body.inputs(source).stream()
            .anyMatch(input -> Instructions.isConstant(body.opcode(input.producer())))
        && ((opcode == Opcodes.IADD || opcode == Opcodes.IOR)
            ? isScaled(body, body.input(source, 0))
            : opcode == Opcodes.IMUL || opcode == Opcodes.ISHL);
  }
}
