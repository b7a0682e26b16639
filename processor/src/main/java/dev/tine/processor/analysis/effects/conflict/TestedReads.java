package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The reads of shared slots whose values a branch tests as they are. */
record TestedReads(Scope scope) {
  private static final int DEEPEST = 4;

  List<Touch> of(int branch) {
    return tested(branch, DEEPEST);
  }

  /** Whether an instruction counts a visit, by adding or taking one. */
  static boolean counts(Body body, int index) {
    return (body.opcode(index) == Opcodes.IADD || body.opcode(index) == Opcodes.ISUB)
        && body.opcode(body.input(index, 1).producer()) == Opcodes.ICONST_1;
  }

  private List<Touch> tested(int test, int depth) {
    List<Operand> compared = body().inputs(test);
    if (compared.size() == 1
        && Instructions.isComparison(body().opcode(compared.get(0).producer()))) {
      compared = body().inputs(compared.get(0).producer());
    }
    List<List<Touch>> sides = compared.stream().map(side -> readsOf(side, depth)).toList();
    // A sort compares two elements of the array that it writes.
    boolean ordersElements =
        sides.size() == 2 && !Collections.disjoint(slots(sides.get(0)), slots(sides.get(1)));
    return ordersElements ? List.of() : sides.stream().flatMap(List::stream).toList();
  }

  private static List<Access> slots(List<Touch> reads) {
    return reads.stream()
        .map(read -> read.effect().access().at(read.effect().place().plain()))
        .toList();
  }

  private List<Touch> readsOf(Operand value, int depth) {
    List<Touch> reads = new ArrayList<>();
    // A child is tested for being there, which is no mark.
    if (depth == 0
        || scope.arguments().anyMatch(argument -> scope.spelling().same(argument, value))) {
      return reads;
    }
    for (int source : value.sources().stream().filter(source -> source >= 0).toList()) {
      if (passesOn(source)) {
        body().inputs(source).forEach(input -> reads.addAll(readsOf(input, depth - 1)));
      } else if (!scope.forks().contains(source)) {
        List<Method> helpers = scope.targets(source);
        Set<Link> parts = new HashSet<>();
        helpers.forEach(one -> parts.addAll(new TestedReads(scope.of(one)).answers(depth - 1)));
        scope.evaluation().effects(source).stream()
            .filter(read ->
                read.kind() == Kind.READ || (helpers.isEmpty() && read.kind() == Kind.CHANGE))
            .filter(read -> read.place().isShared())
            .filter(read -> helpers.isEmpty() || parts.contains(read.part()))
            .forEach(read -> reads.add(new Touch(source, read)));
      }
    }
    return reads;
  }

  /** The parts that decide what a helper answers, unless it scans or computes. */
  private Set<Link> answers(int depth) {
    boolean isQuestion = scope.method().node().desc.endsWith(")Z");
    return scope
        .method()
        .find(it ->
            Instructions.isValueReturn(it.getOpcode())
                || (isQuestion && Instructions.isCondition(it.getOpcode())))
        .filter(index -> body().loopAround(index, index).isEmpty())
        .mapToObj(index -> tested(index, depth))
        .flatMap(List::stream)
        .map(read -> read.effect().part())
        .collect(Collectors.toSet());
  }

  /** Picking out a bit, counting, unboxing, comparing or switching leaves a mark a mark. */
  private boolean passesOn(int source) {
    return body().opcode(source) == Opcodes.IAND
        || body().opcode(source) == Opcodes.LAND
        || counts(body(), source)
        || isSwitchTable(source)
        || (body().instruction(source) instanceof MethodInsnNode call
            && (call.name.matches("equals|ordinal")
                || (call.owner.startsWith("java/lang/") && call.name.matches(".*Value|isNaN"))));
  }

  private boolean isSwitchTable(int source) {
    int array = body().opcode(source) == Opcodes.IALOAD ? body().input(source, 0).producer() : -1;
    return array >= 0
        && body().instruction(array) instanceof FieldInsnNode table
        && table.name.startsWith("$SwitchMap$");
  }

  private Body body() {
    return scope.body();
  }
}
