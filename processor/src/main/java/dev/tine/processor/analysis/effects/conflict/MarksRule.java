package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Dependencies;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Marks that stop a second visit. They are there because the calls meet. */
final class MarksRule implements Rule {
  @Override
  public String tag() {
    return "visited-marks";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    if (calls.effects(Access.Kind.WRITE).findAny().isEmpty()) {
      return Stream.empty();
    }
    Set<Trace> marks = new HashSet<>();
    for (Method callee : calls.scope().targets(calls.earlier())) {
      new VisitMarks(calls.scope().of(callee)).writes().forEach(mark -> marks.add(mark.trace()));
    }
    return calls
        .effects(Access.Kind.WRITE)
        .filter(write -> marks.stream().anyMatch(mark -> mark.endsAs(write.trace())))
        .filter(write -> write.place().isShared() || calls.share(write))
        .filter(write -> !descendsHeap(calls, write));
  }

  /** Children numbered {@code 2 * n} and {@code 2 * n + 1} never meet. */
  private static boolean descendsHeap(Siblings calls, Effect write) {
    Body body = calls.scope().body();
    return calls
        .positions()
        .filter(position -> (write.chosenBy() & Dependencies.bit(position)) != 0)
        .anyMatch(
            position ->
                !calls.agreeAt(position)
                    && isScaled(body, body.input(calls.earlier(), position))
                    && isScaled(body, body.input(calls.later(), position)));
  }

  private static boolean isScaled(Body body, Operand value) {
    int source = value.producer();
    int opcode = body.opcode(source);
    boolean hasConstant =
        body.inputs(source).stream()
            .anyMatch(input -> Instructions.isConstant(body.opcode(input.producer())));
    return hasConstant
        && (opcode == Opcodes.IADD || opcode == Opcodes.IOR
            ? isScaled(body, body.input(source, 0))
            : opcode == Opcodes.IMUL || opcode == Opcodes.ISHL);
  }

  @Override
  public String harm() {
    return "a mark that is tested before going on, so two calls may both pass the test";
  }

  @Override
  public String remedy() {
    return "Give each call its own copy of the marks, or drop them if no place is reached twice";
  }
}
