package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.plan.MethodRef;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Vector;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Summaries of methods whose code is not read: the JDK's, Tine's, and the user's unseen ones. */
public final class Library {
  private final List<Family> families =
      List.of(
          new Threads(),
          new InputOutput(),
          new Atomics(),
          new ArrayMethods(),
          new Buffers(),
          new Pictures(),
          new Cursors(),
          new Maps(),
          new Containers(),
          new ByName());
  private final Map<Call, Summary> modelled = new HashMap<>();
  private final Map<List<Object>, Summary> unseen = new HashMap<>();

  /** Whether this calls the one method of a JDK interface that lambdas implement. */
  public static boolean isFunctionCall(MethodRef method) {
    return JdkTypes.functionalMethod(Type.getObjectType(method.owner()))
        .filter(one -> one.name().equals(method.name()))
        .isPresent();
  }

  /** Whether the model is to be believed even where the JDK's own code can be read. */
  public static boolean prefersModel(String owner) {
    return !JdkTypes.isMutable(Type.getObjectType(owner))
        ? !owner.startsWith("java/math/") && !owner.startsWith("java/time/")
        : owner.startsWith("dev/tine/runtime/");
  }

  /** Whether an instruction makes a collection whose every method takes its lock. */
  public static boolean makesLocking(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && (call.name.equals("<init>")
            ? locks(call.owner)
            : call.owner.equals("java/util/Collections") && call.name.startsWith("synchronized"));
  }

  /** Whether an instruction makes a map that may move an entry to its end whenever that is read. */
  public static boolean makesAccessOrdered(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && call.name.equals("<init>")
        && call.desc.equals("(IFZ)V")
        && call.getPrevious().getOpcode() != Opcodes.ICONST_0;
  }

  private static boolean locks(String type) {
    return JdkTypes.is(Type.getObjectType(type), Vector.class, Hashtable.class, StringBuffer.class);
  }

  public Summary model(Call call) {
    return modelled.computeIfAbsent(call, this::describe);
  }

  /**
   * Code that cannot be seen.
   *
   * @param exemplified whether some implementations can be seen, to tell what it does with its
   *     arguments and what it returns
   */
  public Summary unseen(Call call, boolean exemplified) {
    return unseen.computeIfAbsent(
        List.of(call, exemplified), unused -> UnseenCode.describe(call, exemplified));
  }

  private Summary describe(Call call) {
    Model model = new Model(call);
    if (!call.isStatic() && !call.isConstructor() && locks(call.method().owner())) {
      model.does(Kind.LOCK, Model.operand(0), Link.ANY);
    }
    model.callsOverrides();
    for (Family family : families) {
      if (family.describe(call, model)) {
        break;
      }
    }
    return model.summary();
  }
}
