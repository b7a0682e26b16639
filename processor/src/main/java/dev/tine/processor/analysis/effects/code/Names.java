package dev.tine.processor.analysis.effects.code;

import dev.tine.processor.plan.MethodRef;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Converts between the names in class files and the names in messages. */
public final class Names {
  private Names() {}

  public static String simple(String internalName) {
    return internalName.substring(internalName.lastIndexOf('/') + 1).replace('$', '.');
  }

  public static String of(MethodRef method) {
    String type = simple(method.owner());
    if (method.name().startsWith("makeConcat")) {
      return "toString";
    } else if (method.name().startsWith("lambda$")) {
      return "a lambda in " + type;
    }
    return method.name().equals("<init>") ? "new " + type : type + "." + method.name();
  }

  /** The types of what a call takes, the receiver's first. */
  public static List<Type> operands(MethodRef method, boolean isStatic) {
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(method.descriptor())));
    if (!isStatic) {
      types.add(0, Type.getObjectType(method.owner()));
    }
    return types;
  }

  public static MethodRef target(MethodInsnNode call) {
    return new MethodRef(call.owner, call.name, call.desc);
  }

  public static MethodRef target(Handle handle) {
    return new MethodRef(handle.getOwner(), handle.getName(), handle.getDesc());
  }
}
