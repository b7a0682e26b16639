package dev.tine.processor.link.versions;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the annotated methods that a call is sure to reach. It trusts only the nest, whose classes
 * are always compiled together; any other class may have changed by the time the program runs.
 */
record Dispatch(Nest nest) {
  /**
   * A method that a call reaches.
   *
   * @param exactClass the class that the receiver must have; null if the call always goes here
   */
  record Target(Annotated callee, @Nullable String exactClass) {}

  boolean spawns(AbstractInsnNode node, ClassNode caller) {
    return node instanceof MethodInsnNode call && !targetsOf(call, caller).isEmpty();
  }

  /** Those with the caller's own class first. Empty if the call must stay as it is. */
  List<Target> targetsOf(MethodInsnNode call, ClassNode caller) {
    ClassNode named = nest.find(call.owner);
    Annotated declared = named == null ? null : select(named, call);
    if (call.getOpcode() == INVOKESPECIAL
        || call.getOpcode() == INVOKESTATIC
        || (named != null && Methods.has(named.access, ACC_FINAL))
        || (declared != null && Methods.has(declared.method().access, ACC_PRIVATE | ACC_FINAL))) {
      return declared != null && Annotated.describes(declared.method())
          ? List.of(new Target(declared, null))
          : List.of();
    }
    List<Target> targets = new ArrayList<>();
    for (ClassNode type : nest.classes()) {
      if (!Methods.has(type.access, ACC_ABSTRACT) && supertypesOf(type).contains(call.owner)) {
        Annotated selected = select(type, call);
        if (selected != null && Annotated.describes(selected.method())) {
          targets.add(new Target(selected, type.name));
        }
      }
    }
    targets.sort(Comparator.comparing(target -> !caller.name.equals(target.exactClass())));
    return targets;
  }

  /** The method that runs for a receiver of exactly this class, or null if the nest cannot tell. */
  private @Nullable Annotated select(ClassNode type, MethodInsnNode call) {
    for (ClassNode at = type; at != null; at = nest.find(at.superName)) {
      MethodNode method = Nest.method(at, call.name, call.desc);
      if (method != null) {
        boolean hidden = Methods.has(method.access, ACC_PRIVATE) && !at.name.equals(call.owner);
        return hidden ? null : new Annotated(at, method);
      }
    }
    List<Annotated> defaults = new ArrayList<>();
    for (String name : supertypesOf(type)) {
      ClassNode supertype = nest.find(name);
      if (supertype == null
          && !name.equals("java/lang/Object")
          && !name.equals("java/lang/Record")) {
        return null;
      }
      if (supertype != null && Methods.has(supertype.access, ACC_INTERFACE)) {
        MethodNode method = Nest.method(supertype, call.name, call.desc);
        if (method != null && !Methods.has(method.access, ACC_PRIVATE | ACC_STATIC)) {
          defaults.add(new Annotated(supertype, method));
        }
      }
    }
    return defaults.size() == 1 ? defaults.get(0) : null;
  }

  /** The type, its supertypes in the nest, and the first ones outside it. */
  private Set<String> supertypesOf(ClassNode type) {
    Set<String> names = new LinkedHashSet<>(List.of(type.name));
    List<String> direct = new ArrayList<>(type.interfaces);
    direct.add(type.superName);
    for (String name : direct) {
      ClassNode supertype = nest.find(name);
      names.addAll(supertype == null ? Set.of(name) : supertypesOf(supertype));
    }
    return names;
  }
}
