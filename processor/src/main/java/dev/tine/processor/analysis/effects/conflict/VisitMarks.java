package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the slots that a method tests to decide whether to make its calls, and also writes. */
final class VisitMarks {
  private static final int DEEPEST_HELPER = 3;

  private final Scope scope;
  private final Body body;

  VisitMarks(Scope scope) {
    this.scope = scope;
    this.body = scope.body();
  }

  /** The writes of marks. */
  List<Effect> writes() {
    List<Effect> marks = new ArrayList<>();
    for (int branch = 0; branch < body.size(); branch++) {
      if (Instructions.isCondition(body.opcode(branch)) && gatesCall(branch)) {
        for (Effect read : tested(branch, DEEPEST_HELPER)) {
          if (!scope.descendsBy(read.part()) || !read.part().isField()) {
            marks.addAll(writesOf(read));
          }
        }
      }
    }
    return marks;
  }

  private List<Effect> writesOf(Effect read) {
    return scope.evaluation().effectful().stream()
        .filter(index -> !isArithmetic(index) && accompaniesCall(index))
        .flatMap(index -> scope.evaluation().effects(index).stream())
        .filter(write -> write.kind() == Kind.WRITE && write.part().equals(read.part()))
        .filter(
            write -> write.place().isShared() && !write.is(Trait.NESTED) && !write.is(Trait.MOVE))
        .filter(write -> write.part().isField() || write.place().mayBe(read.place()))
        .toList();
  }

  /** The reads whose values an instruction tests or returns as they are. */
  private List<Effect> tested(int test, int depth) {
    List<Operand> compared = body.inputs(test);
    if (compared.size() == 1
        && Instructions.isComparison(body.opcode(compared.get(0).producer()))) {
      compared = body.inputs(compared.get(0).producer());
    }
    List<List<Effect>> sides = compared.stream().map(side -> readsOf(side, depth)).toList();
    boolean ordersElements =
        sides.size() == 2
            && sides.get(0).stream()
                .anyMatch(
                    one ->
                        sides.get(1).stream()
                            .anyMatch(
                                other ->
                                    one.access()
                                        .at(one.place().plain())
                                        .equals(other.access().at(other.place().plain()))));
    return ordersElements ? List.of() : sides.stream().flatMap(List::stream).toList();
  }

  private List<Effect> readsOf(Operand value, int depth) {
    List<Effect> reads = new ArrayList<>();
    if (scope.forks().stream()
        .flatMap(fork -> body.inputs(fork).stream())
        .anyMatch(argument -> scope.spelling().same(argument, value))) {
      // A child is tested for being there, which is no mark.
      return reads;
    }
    for (int source : value.sources().stream().filter(source -> source >= 0).toList()) {
      if (depth > 0 && passesOn(source)) {
        body.inputs(source).forEach(input -> reads.addAll(readsOf(input, depth - 1)));
      } else if (!scope.forks().contains(source)) {
        List<Method> helpers = scope.targets(source);
        Set<Link> parts = new HashSet<>();
        if (depth > 0) {
          helpers.forEach(one -> parts.addAll(new VisitMarks(scope.of(one)).answers(depth - 1)));
        }
        scope.evaluation().effects(source).stream()
            .filter(read -> read.kind() == Kind.READ && read.place().isShared())
            .filter(read -> helpers.isEmpty() || parts.contains(read.part()))
            .forEach(reads::add);
      }
    }
    return reads;
  }

  /** The parts that decide what a helper answers, unless it scans or computes. */
  private Set<Link> answers(int depth) {
    boolean isQuestion = scope.method().node().desc.endsWith(")Z");
    return IntStream.range(0, body.size())
        .filter(
            index ->
                Instructions.isValueReturn(body.opcode(index))
                    || (isQuestion && Instructions.isCondition(body.opcode(index))))
        .filter(index -> body.loopAround(index, index).isEmpty())
        .mapToObj(index -> tested(index, depth))
        .flatMap(List::stream)
        .map(Effect::part)
        .collect(Collectors.toSet());
  }

  /** Picking out a bit, or unboxing, leaves a mark a mark. */
  private boolean passesOn(int source) {
    return body.opcode(source) == Opcodes.IAND
        || body.opcode(source) == Opcodes.LAND
        || (body.instruction(source) instanceof MethodInsnNode call
            && call.owner.startsWith("java/lang/")
            && call.name.matches(".*Value|isNaN"));
  }

  /** Whether one arm goes on to a call and another, which does more than complain, does not. */
  private boolean gatesCall(int branch) {
    for (int fork : scope.forks()) {
      List<BitSet> arms =
          body.successors(branch).stream().map(arm -> withinIteration(arm, branch)).toList();
      if (arms.stream().anyMatch(arm -> arm.get(fork))
          && arms.stream().anyMatch(arm -> !arm.get(fork) && !onlyThrows(arm, branch))) {
        return true;
      }
    }
    return false;
  }

  private boolean onlyThrows(BitSet arm, int branch) {
    return arm.stream().anyMatch(index -> body.opcode(index) == Opcodes.ATHROW)
        && arm.stream()
            .map(body::opcode)
            .noneMatch(it -> it >= Opcodes.IRETURN && it <= Opcodes.RETURN)
        && body.opcode(branch) != Opcodes.IFEQ
        && body.opcode(branch) != Opcodes.IFNE;
  }

  /** What can follow a branch before a loop around it starts again. */
  private BitSet withinIteration(int arm, int branch) {
    return body.reachable(
        List.of(arm),
        index -> body.loopAround(index, branch).filter(loop -> loop.first() == index).isPresent());
  }

  private boolean accompaniesCall(int index) {
    BitSet after = body.reachable(List.of(index), any -> false);
    return scope.forks().stream().anyMatch(after::get)
        || body.reachable(scope.forks(), any -> false).get(index);
  }

  /** As in {@code node.weight *= 2}, where an earlier test for zero only saves work. */
  private boolean isArithmetic(int write) {
    List<Operand> operands = body.inputs(write);
    if (operands.isEmpty() || body.instruction(write) instanceof MethodInsnNode) {
      return false;
    }
    int value = operands.get(operands.size() - 1).producer();
    return Opcodes.IADD <= body.opcode(value)
        && body.opcode(value) <= Opcodes.DNEG
        && !Instructions.isConstant(body.opcode(body.input(value, 0).producer()))
        && scope
            .spelling()
            .same(
                body.inputs(body.input(value, 0).producer()),
                operands.subList(0, operands.size() - 1))
        && scope.evaluation().effects(write).stream().anyMatch(one -> one.is(Trait.UPDATE));
  }
}
