package dev.tine.processor.analysis.effects.code;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Compares values by how they are computed. */
public final class Spelling {
  /** Deeper expressions are taken to differ, which keeps the work bounded. */
  private static final int DEEPEST = 10;

  private final Body body;
  private final IntPredicate repeatable;

  /**
   * Prepares to compare one method's values.
   *
   * @param repeatable whether an instruction gives the same value for the same operands
   */
  public Spelling(Body body, IntPredicate repeatable) {
    this.body = body;
    this.repeatable = repeatable;
  }

  public boolean same(List<Operand> some, List<Operand> others) {
    return same(some, others, DEEPEST);
  }

  public boolean same(Operand one, Operand other) {
    return same(List.of(one), List.of(other));
  }

  /** Whether a value is the same in every iteration of a loop. */
  public boolean isInvariant(Operand value, Loop loop) {
    return isInvariant(value, loop, DEEPEST);
  }

  /** Whether a store only puts there what was in a slot of the same kind, as a swap does. */
  public boolean isMove(int store) {
    List<Operand> operands = body.inputs(store);
    int value = operands.get(operands.size() - 1).producer();
    return Instructions.isArrayStore(body.opcode(store))
        ? Instructions.isArrayLoad(body.opcode(value))
            && same(body.input(value, 0), operands.get(0))
        : body.opcode(store) == Opcodes.PUTFIELD
            && body.opcode(value) == Opcodes.GETFIELD
            && Instructions.detail(body.instruction(value))
                .equals(Instructions.detail(body.instruction(store)));
  }

  /** Whether the method reads the slot that a store writes, before it does. */
  public boolean isUpdate(int store) {
    return IntStream.range(0, store).anyMatch(load -> sameSlot(load, store));
  }

  /** Whether a store works its value out from the slot's old one, as {@code +=} does. */
  public boolean accumulates(int store) {
    List<Operand> operands = body.inputs(store);
    int value = operands.isEmpty() ? -1 : operands.get(operands.size() - 1).producer();
    return Opcodes.IADD <= body.opcode(value)
        && body.opcode(value) <= Opcodes.DNEG
        && !(body.instruction(store) instanceof MethodInsnNode)
        && body.input(value, 0).producer() >= 0
        && sameSlot(body.input(value, 0).producer(), store);
  }

  /** Whether a load and a store name one field or element. */
  public boolean sameSlot(int load, int store) {
    List<Operand> operands = body.inputs(store);
    boolean alike =
        Instructions.isArrayStore(body.opcode(store))
            ? Instructions.isArrayLoad(body.opcode(load))
            : Instructions.isFieldLoad(body.opcode(load))
                && Instructions.detail(body.instruction(load))
                    .equals(Instructions.detail(body.instruction(store)));
    return load >= 0
        && alike
        && !operands.isEmpty()
        && same(body.inputs(load), operands.subList(0, operands.size() - 1));
  }

  /** The value of a whole-number constant. */
  public Optional<Long> wholeNumber(Operand value) {
    return Optional.of(value.producer())
        .filter(source -> source >= 0)
        .flatMap(source -> Instructions.constant(body.instruction(source)))
        .filter(Long.class::isInstance)
        .map(Long.class::cast);
  }

  private boolean same(List<Operand> some, List<Operand> others, int depth) {
    return some.size() == others.size()
        && IntStream.range(0, some.size())
            .allMatch(at -> same(some.get(at), others.get(at), depth));
  }

  private boolean same(Operand one, Operand other, int depth) {
    if (one.sources().equals(other.sources())) {
      return true;
    }
    int first = one.producer();
    int second = other.producer();
    return depth > 0
        && first >= 0
        && body.opcode(first) == body.opcode(second)
        && Instructions.detail(body.instruction(first))
            .equals(Instructions.detail(body.instruction(second)))
        && repeatable.test(first)
        && repeatable.test(second)
        && (same(body.ingredients(first), body.ingredients(second), depth - 1)
            || isCommuted(first, second, depth - 1));
  }

  private boolean isCommuted(int first, int second, int depth) {
    return (body.opcode(first) == Opcodes.IADD || body.opcode(first) == Opcodes.IMUL)
        && same(body.inputs(first), List.of(body.input(second, 1), body.input(second, 0)), depth);
  }

  private boolean isInvariant(Operand value, Loop loop, int depth) {
    int source = value.producer();
    return value.sources().stream().noneMatch(loop::contains)
        || (depth > 0
            && source >= 0
            && repeatable.test(source)
            && body.ingredients(source).stream()
                .allMatch(input -> isInvariant(input, loop, depth - 1)));
  }
}
