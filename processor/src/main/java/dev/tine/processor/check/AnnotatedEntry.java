package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.NOP;

import dev.tine.processor.check.Code.Local;
import dev.tine.processor.check.Code.Pushed;
import dev.tine.processor.link.Nest;
import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The start of an annotated method. Every call that could fork does, so every group is seen.
 *
 * <pre>if (!Probes.staysSerial(sort$isSmall(v, lo, hi))) return sort$forking(v, lo, hi, SERIAL);
 * </pre>
 */
final class AnnotatedEntry {
  static final String IS_SMALL = "$isSmall";

  /** As many as {@code Probes.enter} takes. */
  private static final int NUMBERS = 4;

  private static final Type WORKER = Type.getObjectType(CheckerCopy.SCHEDULER + "Worker");

  private AnnotatedEntry() {}

  static void goToForkingVersion(Probed probed) {
    Type result = Type.getReturnType(probed.method.desc);
    MethodInsnNode forking = version(probed, Probed.FORKING, result, List.of(WORKER));
    if (forking == null) {
      return;
    }
    InsnList entry = new InsnList();
    LabelNode asWritten = new LabelNode();
    MethodInsnNode isSmall = version(probed, IS_SMALL, Type.BOOLEAN_TYPE, List.of());
    if (isSmall != null) {
      Pushed answer = new Pushed(Type.BOOLEAN_TYPE);
      entry.add(loadParameters(probed).done());
      entry.add(isSmall);
      entry.add(new Code().call(Code.PROBES, "staysSerial", Type.BOOLEAN_TYPE, answer).done());
      entry.add(new JumpInsnNode(IFNE, asWritten));
    }
    Code arguments = loadParameters(probed);
    arguments.emit.getStatic(WORKER, "SERIAL", WORKER);
    entry.add(arguments.done());
    entry.add(forking);
    entry.add(new InsnNode(result.getOpcode(IRETURN)));
    entry.add(asWritten);
    entry.add(
        Frames.of(Frames.typesOf(Methods.inputsOf(probed.owner.name, probed.method)), List.of()));
    // The user's code may start with a frame too, and two cannot share an offset.
    entry.add(new InsnNode(NOP));
    probed.method.instructions.insert(entry);
  }

  /** Opens the call's frame, labelled with its first few integer arguments. */
  static void enter(Probed probed, Code code) {
    List<Local> numbers = new ArrayList<>();
    StringJoiner label = new StringJoiner(", ", probed.simpleName() + "(", ")");
    for (Local parameter : probed.parameters().stream().skip(probed.isStatic() ? 0 : 1).toList()) {
      String name = nameOf(probed, parameter);
      boolean isNumber =
          parameter.type().equals(Type.INT_TYPE) || parameter.type().equals(Type.LONG_TYPE);
      if (isNumber && numbers.size() < NUMBERS) {
        numbers.add(parameter);
        label.add(name == null ? "%" : name + "=%");
      } else {
        label.add(name == null ? "_" : name);
      }
    }
    List<Object> pushed = new ArrayList<>();
    for (Object argument : List.of(probed.tracker, probed.firstSite(), label.toString())) {
      pushed.add(new Pushed(code.push(argument)));
    }
    for (int index = 0; index < NUMBERS; index++) {
      if (index < numbers.size()) {
        code.emit.cast(code.push(numbers.get(index)), Type.LONG_TYPE);
      } else {
        code.op(LCONST_0);
      }
      pushed.add(new Pushed(Type.LONG_TYPE));
    }
    code.call(Code.PROBES, "enter", Code.FRAME, pushed.toArray()).store(probed.frame);
    for (Local parameter : probed.parameters()) {
      if (parameter.type().getSort() >= Type.ARRAY) {
        code.load(parameter).probe("argument", Code.AN_OBJECT, probed.tracker, probed.frame);
      }
    }
  }

  private static @Nullable MethodInsnNode version(
      Probed probed, String suffix, Type result, List<Type> more) {
    List<Type> types = Methods.inputsOf(probed.owner.name, probed.method);
    types.addAll(more);
    String name = probed.method.name + suffix;
    String descriptor = Type.getMethodDescriptor(result, types.toArray(Type[]::new));
    boolean inInterface = (probed.owner.access & ACC_INTERFACE) != 0;
    return Nest.method(probed.owner, name, descriptor) == null
        ? null
        : new MethodInsnNode(INVOKESTATIC, probed.owner.name, name, descriptor, inInterface);
  }

  private static Code loadParameters(Probed probed) {
    Code code = new Code();
    probed.parameters().forEach(code::load);
    return code;
  }

  private static @Nullable String nameOf(Probed probed, Local parameter) {
    List<LocalVariableNode> variables = probed.method.localVariables;
    return variables == null
        ? null
        : variables.stream()
            .filter(variable -> variable.index == parameter.index())
            .map(variable -> variable.name)
            .findFirst()
            .orElse(null);
  }
}
