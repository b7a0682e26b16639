package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.model.Choice;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells an index that is a position from one that the data picks. */
final class Indexes {
  private static final int DEEPEST = 5;

  /** A node's number is its own, unlike its colour or its value. Only the name tells them apart. */
  private static final Pattern NUMBERING =
      Pattern.compile(
          "id|idx|index|offset|size|length|lo|hi|low|high|.*[a-z](Id|ID|Idx|Index|Offset)");

  private final Classes classes;
  private final Method method;
  private final Body body;
  private final Dependencies dependencies;

  Indexes(Classes classes, Method method) {
    this.classes = classes;
    this.method = method;
    this.body = method.body().orElseThrow();
    this.dependencies = new Dependencies(body);
  }

  long dependencies(Operand value) {
    return dependencies.of(value);
  }

  /** Retells a choice by an instruction's operands as one by the method's parameters. */
  Choice choice(int index, Choice byOperands) {
    Choice choice = Choice.NONE;
    for (int position = 0; position < body.inputs(index).size(); position++) {
      Operand operand = body.input(index, position);
      if (Choice.has(byOperands.inputs(), position) && (byOperands.ranged() || !wraps(operand))) {
        long inputs = dependencies.of(operand);
        boolean isPosition =
            Choice.has(byOperands.positions(), position)
                && (byOperands.ranged() || !isData(index, operand));
        boolean counts = byOperands.ranged() || operand.sources().size() > 1;
        choice = choice.and(new Choice(inputs, isPosition ? inputs : 0, isPosition && counts));
      }
    }
    return choice;
  }

  /** An index that is handed to a further call names that call's own part, as a child's does. */
  private boolean isData(int user, Operand index) {
    return (isPicked(method, index, DEEPEST)
            || isShared(user, index)
            || isChased(index)
            || runsToEnd(index))
        && !body.isHandedToItself(index);
  }

  /** As in {@code x = parent[x]}: wherever it starts, it goes where the data leads. */
  private boolean isChased(Operand index) {
    return index.sources().size() > 1
        && index.sources().stream().anyMatch(source -> source >= 0)
        && index.sources().stream()
            .allMatch(source -> source < 0 || Instructions.isArrayLoad(body.opcode(source)));
  }

  /** As in {@code for (j = i + 1; j < v.length; j++)}: wherever it starts, it comes to the last. */
  private boolean runsToEnd(Operand index) {
    List<Integer> tests =
        index.sources().stream()
            .filter(source -> body.opcode(source) == Opcodes.IINC)
            .flatMap(step -> body.users(step).stream())
            .filter(user -> Instructions.isCondition(body.opcode(user)))
            .toList();
    return !tests.isEmpty()
        && tests.stream()
            .allMatch(test ->
                body.inputs(test).stream()
                    .anyMatch(bound -> body.opcode(bound.producer()) == Opcodes.ARRAYLENGTH));
  }

  /** As in {@code i % 10}: any long range of {@code i} gives every index. */
  private boolean wraps(Operand index) {
    int source = index.producer();
    if (body.opcode(source) != Opcodes.IREM && body.opcode(source) != Opcodes.IAND) {
      return false;
    }
    int modulus = body.opcode(body.input(source, 1).producer());
    return (Instructions.isConstant(modulus) || modulus == Opcodes.ARRAYLENGTH)
        && body.inputs(body.input(source, 0).producer()).isEmpty();
  }

  /** As in {@code words[i >> 6]}: neighbours share an element. They share a row harmlessly. */
  private boolean isShared(int user, Operand index) {
    int source = index.producer();
    int opcode = body.opcode(source);
    return Instructions.isArrayStore(body.opcode(user))
        && (opcode == Opcodes.IDIV || opcode == Opcodes.ISHR || opcode == Opcodes.IUSHR)
        && body.opcode(body.input(source, 0).producer()) != Opcodes.IADD;
  }

  private boolean isPicked(Method within, Operand value, int depth) {
    Body code = within.body().orElseThrow();
    int source = value.producer();
    if (depth == 0 || source < 0) {
      return false;
    } else if (code.instruction(source) instanceof MethodInsnNode call) {
      return isPickedBy(call, within, code.inputs(source), depth - 1);
    } else if (code.instruction(source) instanceof FieldInsnNode field) {
      return field.getOpcode() == Opcodes.GETFIELD
          && !NUMBERING.matcher(field.name).matches()
          && (isNode(field.owner) || isPicked(within, code.input(source, 0), depth - 1));
    }
    return switch (code.opcode(source)) {
      case Opcodes.IREM, Opcodes.LREM, Opcodes.IAND, Opcodes.LAND, Opcodes.F2I, Opcodes.D2I -> true;
      case Opcodes.L2I, Opcodes.I2B, Opcodes.I2C ->
          isPicked(within, code.input(source, 0), depth - 1);
      case Opcodes.IADD, Opcodes.ISUB, Opcodes.IDIV, Opcodes.ISHR, Opcodes.IUSHR, Opcodes.LUSHR ->
          isFixed(code, code.input(source, 1), code.opcode(source))
              && isPicked(within, code.input(source, 0), depth - 1);
      default -> Instructions.isArrayLoad(code.opcode(source));
    };
  }

  private boolean isPickedBy(
      MethodInsnNode call, Method within, List<Operand> arguments, int depth) {
    Method helper =
        classes.resolve(Names.target(call)).filter(one -> one.body().isPresent()).orElse(null);
    if (NUMBERING.matcher(call.name).matches()) {
      return false;
    } else if (helper == null
        && !call.name.matches(
            "valueOf|.*Value|.*Exact|min|max|abs|range(Closed)?|subList|parallel|boxed")) {
      return true;
    }
    return arguments.stream().anyMatch(argument -> isPicked(within, argument, depth))
        || (helper != null
            && helper
                .body()
                .orElseThrow()
                .results()
                .anyMatch(result -> isPicked(helper, result, depth)));
  }

  /** Adding a position to data gives a position, as in {@code lo + count[digit]}. */
  private static boolean isFixed(Body code, Operand operand, int opcode) {
    return opcode != Opcodes.IADD || Instructions.isConstant(code.opcode(operand.producer()));
  }

  /** Whether a class is part of a linked structure, unlike one that only bundles bounds. */
  private boolean isNode(String type) {
    return classes.find(type).stream()
        .flatMap(node -> node.fields.stream())
        .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
        .anyMatch(field ->
            classes.supertypes(type).stream()
                .filter(name -> !JdkTypes.isModelled(name))
                .anyMatch(name -> (field.desc + field.signature).contains("L" + name)));
  }
}
