package dev.tine.processor.link.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Questions about a method's code, and edits to the whole of it. */
@SuppressWarnings("ReferenceEquality") // Labels are told apart by identity.
public final class Methods {
  private Methods() {}

  public static boolean has(int access, int flag) {
    return (access & flag) != 0;
  }

  public static boolean isAnnotated(@Nullable List<AnnotationNode> annotations, String descriptor) {
    return annotations != null
        && annotations.stream().anyMatch(annotation -> annotation.desc.equals(descriptor));
  }

  /** The method's first locals: its receiver, if it has one, and its parameters. */
  public static List<Type> inputsOf(String owner, MethodNode method) {
    List<Type> inputs = new ArrayList<>(List.of(Type.getArgumentTypes(method.desc)));
    if (!has(method.access, Opcodes.ACC_STATIC)) {
      inputs.add(0, Type.getObjectType(owner));
    }
    return inputs;
  }

  public static int sizeOf(List<Type> types) {
    return types.stream().mapToInt(Type::getSize).sum();
  }

  /** Pushes consecutive locals of these types, the first from {@code firstSlot}. */
  public static InsnList load(List<Type> types, int firstSlot) {
    InsnList code = new InsnList();
    int slot = firstSlot;
    for (Type type : types) {
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), slot));
      slot += type.getSize();
    }
    return code;
  }

  /** Pops values of these types into consecutive locals, the deepest into {@code firstSlot}. */
  public static InsnList store(List<Type> types, int firstSlot) {
    InsnList code = new InsnList();
    int slot = firstSlot;
    for (Type type : types) {
      code.insert(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), slot));
      slot += type.getSize();
    }
    return code;
  }

  /** Where a jump or a switch may go, apart from the next instruction. */
  public static List<LabelNode> targetsOf(AbstractInsnNode node) {
    List<LabelNode> targets = new ArrayList<>();
    if (node instanceof JumpInsnNode jump) {
      targets.add(jump.label);
    } else if (node instanceof TableSwitchInsnNode table) {
      targets.addAll(table.labels);
      targets.add(table.dflt);
    } else if (node instanceof LookupSwitchInsnNode lookup) {
      targets.addAll(lookup.labels);
      targets.add(lookup.dflt);
    }
    return targets;
  }

  /** Sends every edge of a jump or a switch that went to {@code from} to {@code to}. */
  public static void redirect(AbstractInsnNode node, LabelNode from, LabelNode to) {
    if (node instanceof JumpInsnNode jump && jump.label == from) {
      jump.label = to;
    } else if (node instanceof TableSwitchInsnNode table) {
      table.labels.replaceAll(label -> label == from ? to : label);
      table.dflt = table.dflt == from ? to : table.dflt;
    } else if (node instanceof LookupSwitchInsnNode lookup) {
      lookup.labels.replaceAll(label -> label == from ? to : label);
      lookup.dflt = lookup.dflt == from ? to : lookup.dflt;
    }
  }

  public static boolean isReturn(AbstractInsnNode node) {
    return node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN;
  }

  public static boolean isStore(AbstractInsnNode node) {
    return node.getOpcode() >= Opcodes.ISTORE && node.getOpcode() <= Opcodes.ASTORE;
  }

  /** A new method with the same code, line numbers and local variables, and no annotations. */
  public static MethodNode copy(MethodNode source, int access, String name, String descriptor) {
    MethodNode copy = new MethodNode(access, name, descriptor, null, null);
    Map<LabelNode, LabelNode> labels = new HashMap<>();
    for (AbstractInsnNode node : source.instructions) {
      if (node instanceof LabelNode label) {
        labels.put(label, new LabelNode());
      }
    }
    for (AbstractInsnNode node : source.instructions) {
      copy.instructions.add(node.clone(labels));
    }
    for (TryCatchBlockNode block : source.tryCatchBlocks) {
      copy.tryCatchBlocks.add(
          new TryCatchBlockNode(
              labels.get(block.start),
              labels.get(block.end),
              labels.get(block.handler),
              block.type));
    }
    for (LocalVariableNode local : source.localVariables) {
      copy.localVariables.add(
          new LocalVariableNode(
              local.name,
              local.desc,
              local.signature,
              labels.get(local.start),
              labels.get(local.end),
              local.index));
    }
    copy.maxLocals = source.maxLocals;
    copy.maxStack = source.maxStack;
    return copy;
  }

  /**
   * Adds a last local, a reference that every frame holds. The caller must give it a value before
   * the first frame.
   */
  public static void addLocal(MethodNode method, String type) {
    for (FrameNode frame : Frames.in(method)) {
      List<Object> slots = Frames.slotsOf(frame, method.maxLocals);
      slots.add(type);
      frame.local = Frames.fromSlots(slots);
    }
    method.maxLocals++;
  }

  /** Makes a method that returns a boolean give {@code answer} where it would have thrown. */
  public static void answerOnException(MethodNode method, boolean answer) {
    String caught = "java/lang/RuntimeException";
    LabelNode start = new LabelNode();
    LabelNode handler = new LabelNode();
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, caught));
    method.instructions.insert(start);
    method.instructions.add(handler);
    method.instructions.add(Frames.of(List.of(), List.of(caught)));
    method.instructions.add(new InsnNode(answer ? Opcodes.ICONST_1 : Opcodes.ICONST_0));
    method.instructions.add(new InsnNode(Opcodes.IRETURN));
  }

  /** The length of the method's code in bytes. */
  public static int lengthOf(MethodNode method) {
    CodeSizeEvaluator length = new CodeSizeEvaluator(null);
    method.instructions.accept(length);
    return length.getMinSize();
  }
}
