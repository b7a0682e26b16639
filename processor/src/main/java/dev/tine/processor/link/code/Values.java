package dev.tine.processor.link.code;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** What is on the operand stack before each instruction that a method had when this was made. */
public final class Values {
  private static final BasicValue THIS = new BasicValue(Type.getObjectType("this"));

  private final Map<AbstractInsnNode, Frame<BasicValue>> frames = new HashMap<>();

  public Values(String owner, MethodNode method) {
    Frame<BasicValue>[] found;
    int locals = method.maxLocals;
    try {
      found = new Analyzer<>(new FollowsThis()).analyzeAndComputeMaxs(owner, method);
      // javac may count a local that no instruction uses, and its frames may name it.
      method.maxLocals = Math.max(method.maxLocals, locals);
    } catch (AnalyzerException malformed) {
      throw new IllegalStateException(owner + "." + method.name + ": " + malformed, malformed);
    }
    for (int index = 0; index < found.length; index++) {
      frames.put(method.instructions.get(index), found[index]);
    }
  }

  /** The number of values on the stack, or -1 in unreachable code. */
  public int depthBefore(AbstractInsnNode node) {
    Frame<BasicValue> frame = frames.get(node);
    return frame == null ? -1 : frame.getStackSize();
  }

  /** Whether the value that has {@code above} others on top of it is the method's receiver. */
  public boolean isThis(AbstractInsnNode node, int above) {
    Frame<BasicValue> frame = frames.get(node);
    return frame != null && THIS.equals(frame.getStack(frame.getStackSize() - 1 - above));
  }

  private static final class FollowsThis extends BasicInterpreter {
    FollowsThis() {
      super(Opcodes.ASM9);
    }

    @Override
    public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      return isInstanceMethod && local == 0 ? THIS : newValue(type);
    }

    @Override
    public BasicValue merge(BasicValue one, BasicValue other) {
      return one.isReference() && other.isReference() && !one.equals(other)
          ? BasicValue.REFERENCE_VALUE
          : super.merge(one, other);
    }
  }
}
