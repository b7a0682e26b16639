package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Choice;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Arguments that each call only shifts. Shifts commute, so {@code f(n - 1)} and {@code f(n - 2)}
 * both come to {@code f(n - 3)}, as a step right and a step down come to one cell.
 */
record Shifts(Siblings calls) {
  /** Whether calls further down come to the same values in these positions, given as a mask. */
  boolean meetOn(long positions) {
    // A constant starts a new kind of call, such as a leaf, which need not shift again.
    boolean recurs =
        scope().targets(calls.earlier()).contains(scope().method())
            && calls.positions().noneMatch(at -> isConstant(earlier(at)) || isConstant(later(at)));
    return recurs
        && (calls.positions().allMatch(this::onlyShift)
            || calls.positions().filter(at -> Choice.has(positions, at)).allMatch(this::bothStep));
  }

  private boolean onlyShift(int position) {
    return calls.agreeAt(position)
        || (isShifted(earlier(position), position) && isShifted(later(position), position));
  }

  /** A range is split with one bound left as it is, so steps in both calls are no split. */
  private boolean bothStep(int position) {
    return isStepped(earlier(position), position) && isStepped(later(position), position);
  }

  private boolean isStepped(Operand value, int position) {
    int source = value.producer();
    return isSum(source)
        && isParameter(body().input(source, 0), position)
        && isConstant(body().input(source, 1));
  }

  private boolean isShifted(Operand value, int position) {
    int source = value.producer();
    if (!isSum(source)) {
      return isParameter(value, position);
    }
    Operand left = body().input(source, 0);
    Operand right = body().input(source, 1);
    return (isShift(right) && isShifted(left, position))
        || (isShift(left) && isShifted(right, position));
  }

  /** A constant, a counter, or an entry of a table such as one of coins or directions. */
  private boolean isShift(Operand value) {
    int source = value.producer();
    return isConstant(value)
        || Instructions.isArrayLoad(body().opcode(source))
        || (body().opcode(source) == Opcodes.I2L && isShift(body().input(source, 0)))
        || (value.sources().size() > 1 && scope().evaluation().dependencies(value) == 0)
        || calls.positions().anyMatch(at -> isParameter(value, at) && bothStep(at));
  }

  private boolean isSum(int source) {
    int opcode = body().opcode(source);
    return opcode == Opcodes.IADD
        || opcode == Opcodes.LADD
        || opcode == Opcodes.ISUB
        || opcode == Opcodes.LSUB;
  }

  private boolean isConstant(Operand value) {
    return scope().spelling().wholeNumber(value).isPresent();
  }

  private static boolean isParameter(Operand value, int position) {
    return value.sources().equals(List.of(Operand.parameter(position)));
  }

  private Operand earlier(int position) {
    return body().input(calls.earlier(), position);
  }

  private Operand later(int position) {
    return body().input(calls.later(), position);
  }

  private Scope scope() {
    return calls.scope();
  }

  private Body body() {
    return calls.scope().body();
  }
}
