package dev.tine.processor.analysis.effects.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Records the operands of each instruction while ASM's analyser walks a method. */
final class OperandInterpreter extends Interpreter<Operand> {
  private static final Operand UNSET = new Operand(1, List.of());

  private final SourceInterpreter sizes = new SourceInterpreter();
  private final MethodNode method;
  private final List<List<Operand>> inputs;
  private int parameters;

  OperandInterpreter(MethodNode method, List<List<Operand>> inputs) {
    super(Opcodes.ASM9);
    this.method = method;
    this.inputs = inputs;
  }

  @Override
  public @Nullable Operand newValue(@Nullable Type type) {
    return Type.VOID_TYPE.equals(type) ? null : UNSET;
  }

  @Override
  public Operand newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return Operand.of(type.getSize(), Operand.parameter(parameters++));
  }

  @Override
  public Operand newOperation(AbstractInsnNode instruction) {
    return result(instruction, sizes.newOperation(instruction), List.of());
  }

  @Override
  public Operand copyOperation(AbstractInsnNode instruction, Operand value) {
    return value;
  }

  @Override
  public Operand unaryOperation(AbstractInsnNode instruction, Operand value) {
    return instruction.getOpcode() == Opcodes.CHECKCAST
        ? value
        : result(instruction, sizes.unaryOperation(instruction, null), List.of(value));
  }

  @Override
  public Operand binaryOperation(AbstractInsnNode instruction, Operand left, Operand right) {
    return result(
        instruction, sizes.binaryOperation(instruction, null, null), List.of(left, right));
  }

  @Override
  public Operand ternaryOperation(
      AbstractInsnNode instruction, Operand array, Operand index, Operand value) {
    return result(instruction, new SourceValue(1), List.of(array, index, value));
  }

  @Override
  public Operand naryOperation(AbstractInsnNode instruction, List<? extends Operand> values) {
    return result(instruction, sizes.naryOperation(instruction, List.of()), List.copyOf(values));
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Operand value, Operand expected) {}

  @Override
  public Operand merge(Operand known, Operand arriving) {
    return known.merge(arriving);
  }

  /** The analyser's last visit to an instruction is the one that has seen every path. */
  private Operand result(AbstractInsnNode instruction, SourceValue sized, List<Operand> operands) {
    int index = method.instructions.indexOf(instruction);
    inputs.set(index, operands);
    return Operand.of(sized.getSize(), index);
  }
}
