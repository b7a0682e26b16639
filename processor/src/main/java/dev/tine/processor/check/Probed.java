package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.ACC_STATIC;

import dev.tine.processor.check.Code.Local;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method that is taking probes: its instructions as they were, their lines, and spare locals. */
final class Probed {
  static final String FORKING = "$forking";

  final ClassNode owner;
  final MethodNode method;
  final Members members;
  final List<AbstractInsnNode> original;

  /** Set on entry, and live in every frame. */
  final Local tracker;

  /** Set on entry to an annotated method; in a synchronized one, the next local is the monitor. */
  final Local frame;

  private final IdentityHashMap<AbstractInsnNode, Integer> lines = new IdentityHashMap<>();
  private int firstLine;
  private int slots;

  Probed(ClassNode owner, MethodNode method, Members members) {
    this.owner = owner;
    this.method = method;
    this.members = members;
    this.original = List.of(method.instructions.toArray());
    this.tracker = new Local(Code.TRACKER, method.maxLocals);
    this.frame = new Local(Code.FRAME, method.maxLocals + 1);
    this.slots = (owner.name + method.name + method.desc).hashCode() & 0xFF;
    int line = 0;
    for (AbstractInsnNode instruction : original) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
        firstLine = firstLine == 0 ? line : firstLine;
      }
      lines.put(instruction, line);
    }
  }

  boolean isStatic() {
    return (method.access & ACC_STATIC) != 0;
  }

  int line(AbstractInsnNode instruction) {
    return lines.getOrDefault(instruction, 0);
  }

  /** As in a stack trace, which an IDE turns into a link: {@code Sorter.merge(Sorter.java:31)}. */
  String site(AbstractInsnNode instruction) {
    return site(line(instruction));
  }

  String firstSite() {
    return site(firstLine);
  }

  String simpleName() {
    String type = owner.name.substring(owner.name.lastIndexOf('/') + 1);
    return type
        + "."
        + method.name.replace(FORKING, "").replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
  }

  private String site(int line) {
    String file = owner.sourceFile == null ? "Unknown Source" : owner.sourceFile;
    return simpleName() + "(" + file + (line == 0 ? "" : ":" + line) + ")";
  }

  /** A number for the checker's caches. A call that both reads and writes uses the next one too. */
  int slot() {
    slots = (slots + 2) & 0xFF;
    return slots;
  }

  /** Locals that hold values between two instructions with no jump between them. */
  List<Local> temporaries(List<Type> types) {
    return locals(frame.index() + 2, types);
  }

  /** The receiver, if any, and the parameters. */
  List<Local> parameters() {
    return locals(0, Methods.inputsOf(owner.name, method));
  }

  static List<Local> locals(int first, List<Type> types) {
    List<Local> locals = new ArrayList<>();
    int next = first;
    for (Type type : types) {
      locals.add(new Local(type, next));
      next += type.getSize();
    }
    return locals;
  }

  void before(AbstractInsnNode instruction, Code code) {
    method.instructions.insertBefore(instruction, code.done());
  }

  void after(AbstractInsnNode instruction, Code code) {
    method.instructions.insert(instruction, code.done());
  }
}
