package dev.tine.processor.link.graft;

import com.palantir.javapoet.ClassName;
import dev.tine.processor.link.Nest;
import dev.tine.processor.plan.StandIn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Points every use of a stand-in at the real class, and drops the stand-ins. */
final class StandInRemoval extends Remapper {
  private final Map<String, StandIn> standIns = new HashMap<>();
  private final Nest nest;

  StandInRemoval(List<StandIn> standIns, Nest nest) {
    super(Opcodes.ASM9);
    this.nest = nest;
    standIns.forEach(standIn -> this.standIns.put(internalName(standIn.name()), standIn));
  }

  static String internalName(ClassName name) {
    return name.reflectionName().replace('.', '/');
  }

  void apply() {
    standIns.keySet().forEach(nest::remove);
    List<ClassNode> remapped = nest.taskClasses().stream().map(this::remap).toList();
    // Removing a class also removes mentions of it, but only from those still in the nest.
    remapped.forEach(node -> nest.remove(node.name));
    remapped.forEach(nest::add);
  }

  private ClassNode remap(ClassNode generated) {
    for (MethodNode method : generated.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call && standIns.containsKey(call.owner)) {
          retarget(method, call, standIns.get(call.owner));
        } else if (instruction instanceof FieldInsnNode field
            && standIns.containsKey(field.owner)) {
          retarget(field, standIns.get(field.owner));
        }
      }
    }
    ClassNode copy = new ClassNode();
    generated.accept(new ClassRemapper(copy, this));
    return copy;
  }

  private static void retarget(MethodNode method, MethodInsnNode call, StandIn standIn) {
    if (standIn.members().stream()
        .anyMatch(m -> m instanceof StandIn.Conversion same && same.name().equals(call.name))) {
      method.instructions.remove(call);
    } else if (standIn.superOwner() != null) {
      call.setOpcode(Opcodes.INVOKESPECIAL);
      call.owner = standIn.superOwner().name();
      call.itf = standIn.superOwner().isInterface();
    }
  }

  private void retarget(FieldInsnNode field, StandIn standIn) {
    if (standIn.members().stream()
        .anyMatch(
            m -> m instanceof StandIn.Outer outer && outer.variable().name().equals(field.name))) {
      field.name =
          Objects.requireNonNull(nest.find(standIn.real())).fields.stream()
              .filter(f -> (f.access & Opcodes.ACC_SYNTHETIC) != 0 && f.name.startsWith("this$"))
              .findFirst()
              .orElseThrow()
              .name;
    }
  }

  @Override
  public String map(String internalName) {
    StandIn standIn = standIns.get(internalName);
    return standIn == null ? internalName : standIn.real();
  }

  /** A switch on patterns names the class of an enum constant in a string. */
  @Override
  public Object mapValue(Object value) {
    if (value instanceof ConstantDynamic constant
        && constant.getDescriptor().equals("Ljava/lang/constant/ClassDesc;")
        && constant.getBootstrapMethodArgumentCount() == 2
        && constant.getBootstrapMethodArgument(1) instanceof String name) {
      return new ConstantDynamic(
          constant.getName(),
          constant.getDescriptor(),
          constant.getBootstrapMethod(),
          constant.getBootstrapMethodArgument(0),
          map(name.replace('.', '/')).replace('/', '.'));
    }
    return super.mapValue(value);
  }
}
