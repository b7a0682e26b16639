package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/**
 * A table indexed by arguments that each call only shifts. Shifts commute, so {@code f(n - 1)} and
 * {@code f(n - 2)} both come to {@code f(n - 3)}, as a step right and a step down come to one cell.
 */
final class MemoRule implements Rule {
  @Override
  public String tag() {
    return "memo";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    Scope scope = calls.scope();
    boolean meet =
        scope.targets(calls.earlier()).contains(scope.method())
            && calls.positions().allMatch(position -> onlyShift(calls, position));
    return meet
        ? calls.effects(Access.Kind.WRITE).filter(write -> isInTable(calls, write))
        : Stream.empty();
  }

  private static boolean isInTable(Siblings calls, Effect write) {
    return !calls.agreeOn(write.chosenBy()) && calls.share(write);
  }

  private static boolean onlyShift(Siblings calls, int position) {
    Scope scope = calls.scope();
    Operand one = scope.body().input(calls.earlier(), position);
    Operand other = scope.body().input(calls.later(), position);
    // A constant starts a new kind of call, such as a leaf, which need not shift again.
    return (calls.agreeAt(position) && scope.spelling().wholeNumber(one).isEmpty())
        || (isShifted(scope, one, position) && isShifted(scope, other, position));
  }

  private static boolean isShifted(Scope scope, Operand value, int position) {
    Body body = scope.body();
    int source = value.producer();
    int opcode = body.opcode(source);
    if (value.sources().equals(List.of(Operand.parameter(position)))) {
      return true;
    }
    boolean adds = opcode == Opcodes.IADD || opcode == Opcodes.LADD;
    if (!adds && opcode != Opcodes.ISUB && opcode != Opcodes.LSUB) {
      return false;
    }
    Operand left = body.input(source, 0);
    Operand right = body.input(source, 1);
    return (isShift(scope, right) && isShifted(scope, left, position))
        || (adds && isShift(scope, left) && isShifted(scope, right, position));
  }

  /** A constant, a loop's counter, or an entry of a table such as one of coins or directions. */
  private static boolean isShift(Scope scope, Operand value) {
    int opcode = scope.body().opcode(value.producer());
    return Instructions.isConstant(opcode)
        || Instructions.isArrayLoad(opcode)
        || (opcode == Opcodes.I2L && isShift(scope, scope.body().input(value.producer(), 0)))
        || (value.sources().size() > 1 && scope.evaluation().dependencies(value) == 0);
  }

  @Override
  public String harm() {
    return "and calls further down come to the same arguments, as with a memo table";
  }

  @Override
  public String remedy() {
    return "Drop the table, or fill it level by level in a loop";
  }
}
