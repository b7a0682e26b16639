package dev.tine.processor.link.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The verifier's types at one point of a method, slot by slot, from which to write new frames. */
public record TypeState(List<Object> locals, List<Object> stack) {
  /** The state just before each reachable call, found from javac's frames and no class loading. */
  public static Map<MethodInsnNode, TypeState> beforeCalls(String owner, MethodNode method) {
    Map<Object, Object> labels = new HashMap<>();
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node.getOpcode() == Opcodes.NEW) {
        // A frame names an object that is not yet constructed by the label of its NEW.
        method.instructions.insertBefore(node, new LabelNode());
      }
    }
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode label) {
        labels.put(label.getLabel(), label);
      }
    }
    AnalyzerAdapter types =
        new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    Map<MethodInsnNode, TypeState> states = new HashMap<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call && types.locals != null) {
        states.put(
            call, new TypeState(asNodes(types.locals, labels), asNodes(types.stack, labels)));
      }
      node.accept(types);
    }
    return states;
  }

  private static List<Object> asNodes(List<Object> slots, Map<Object, Object> labels) {
    return slots.stream()
        .map(type -> type instanceof Label ? labels.getOrDefault(type, type) : type)
        .toList();
  }

  public TypeState pop(int slots) {
    return new TypeState(locals, stack.subList(0, stack.size() - slots));
  }

  public TypeState push(Type type) {
    List<Object> pushed = new ArrayList<>(stack);
    if (type.getSize() > 0) {
      pushed.addAll(Frames.toSlots(List.of(Frames.typeOf(type))));
    }
    return new TypeState(locals, pushed);
  }

  /** With values of these types in the locals from {@code firstSlot}, and nothing above them. */
  public TypeState store(List<Type> types, int firstSlot) {
    List<Object> stored = new ArrayList<>(locals.subList(0, Math.min(firstSlot, locals.size())));
    while (stored.size() < firstSlot) {
      stored.add(Opcodes.TOP);
    }
    stored.addAll(Frames.toSlots(Frames.typesOf(types)));
    return new TypeState(stored, stack);
  }

  public FrameNode toFrame() {
    return Frames.of(Frames.fromSlots(locals), Frames.fromSlots(stack));
  }
}
