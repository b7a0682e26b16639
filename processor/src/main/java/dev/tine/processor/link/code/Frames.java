package dev.tine.processor.link.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Stack map frames. A frame lists a {@code long} or a {@code double} once, though it fills two
 * slots; a list of <em>slots</em> has {@code TOP} after each, so that it is indexed like the
 * locals.
 */
public final class Frames {
  private Frames() {}

  /** A frame with these locals and this stack, both in the frame's own form. */
  public static FrameNode of(List<Object> locals, List<Object> stack) {
    return new FrameNode(
        Opcodes.F_NEW, locals.size(), locals.toArray(), stack.size(), stack.toArray());
  }

  /** How a frame names a type. */
  public static Object typeOf(Type type) {
    return switch (type.getSort()) {
      case Type.LONG -> Opcodes.LONG;
      case Type.FLOAT -> Opcodes.FLOAT;
      case Type.DOUBLE -> Opcodes.DOUBLE;
      case Type.OBJECT, Type.ARRAY -> type.getInternalName();
      default -> Opcodes.INTEGER;
    };
  }

  /** The type that a frame names, unless the slot is empty or its object is not yet constructed. */
  public static Optional<Type> toType(Object named) {
    return named instanceof String name
        ? Optional.of(Type.getObjectType(name))
        : Stream.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE)
            .filter(type -> typeOf(type).equals(named))
            .findFirst();
  }

  public static List<Object> typesOf(List<Type> types) {
    return types.stream().map(Frames::typeOf).toList();
  }

  public static List<Object> toSlots(List<Object> types) {
    List<Object> slots = new ArrayList<>();
    for (Object type : types) {
      slots.add(type);
      if (isWide(type)) {
        slots.add(Opcodes.TOP);
      }
    }
    return slots;
  }

  public static List<Object> fromSlots(List<Object> slots) {
    List<Object> types = new ArrayList<>();
    for (int slot = 0; slot < slots.size(); slot += isWide(slots.get(slot)) ? 2 : 1) {
      types.add(slots.get(slot));
    }
    return types;
  }

  /** The frame's slots, padded to at least {@code size}. */
  public static List<Object> slotsOf(FrameNode frame, int size) {
    List<Object> slots = toSlots(frame.local);
    while (slots.size() < size) {
      slots.add(Opcodes.TOP);
    }
    return slots;
  }

  public static List<FrameNode> in(MethodNode method) {
    List<FrameNode> frames = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof FrameNode frame) {
        frames.add(frame);
      }
    }
    return frames;
  }

  /** The frame that stands between {@code node} and the next real instruction, if one does. */
  public static @Nullable FrameNode at(@Nullable AbstractInsnNode node) {
    for (AbstractInsnNode next = node;
        next != null && next.getOpcode() < 0;
        next = next.getNext()) {
      if (next instanceof FrameNode frame) {
        return frame;
      }
    }
    return null;
  }

  private static boolean isWide(Object type) {
    return Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type);
  }
}
