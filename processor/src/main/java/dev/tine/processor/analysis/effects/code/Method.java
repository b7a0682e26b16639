package dev.tine.processor.analysis.effects.code;

import dev.tine.processor.plan.MethodRef;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** A method's declaration and code. {@link Classes} makes one for each method. */
public final class Method {
  private final ClassNode owner;
  private final MethodNode node;
  private @Nullable Body body;
  private boolean unreadable;

  Method(ClassNode owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
  }

  public ClassNode owner() {
    return owner;
  }

  public MethodNode node() {
    return node;
  }

  public String name() {
    return node.name;
  }

  public MethodRef reference() {
    return new MethodRef(owner.name, node.name, node.desc);
  }

  /** Whether any of these access flags is set. */
  public boolean is(int flags) {
    return (node.access & flags) != 0;
  }

  public boolean isOverridable() {
    return !is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)
        && (owner.access & Opcodes.ACC_FINAL) == 0;
  }

  public boolean isSpawnable() {
    return Marks.has(node.invisibleAnnotations, Marks.SPAWNABLE);
  }

  public boolean isIndependent() {
    return Marks.has(node.invisibleAnnotations, Marks.INDEPENDENT);
  }

  /** Whether the parameter at this position, counting the receiver, is vouched for. */
  public boolean isIndependent(int position) {
    List<AnnotationNode>[] marks = node.invisibleParameterAnnotations;
    if (marks == null) {
      return false;
    }
    // Parameters that javac adds, such as an outer instance, come first and have no entry.
    int declared = position - (parameters().size() - node.invisibleAnnotableParameterCount);
    return declared >= 0 && Marks.has(marks[declared], Marks.INDEPENDENT);
  }

  /** The parameters' types, the receiver's first. */
  public List<Type> parameters() {
    return Names.operands(reference(), is(Opcodes.ACC_STATIC));
  }

  /** What messages call an array: the parameter or field that it, or its grid, comes from. */
  public String nameOf(Operand array) {
    Body code = body().orElseThrow();
    int source = array.sources().stream().findFirst().orElse(0);
    if (source < 0) {
      return parameterName(Operand.parameter(source)).orElse("an array");
    } else if (code.opcode(source) == Opcodes.AALOAD
        && code.input(source, 0).producer() < source
        && code.input(source, 0).sources().size() == 1) {
      return nameOf(code.input(source, 0));
    }
    return code.instruction(source) instanceof FieldInsnNode field ? field.name : "an array";
  }

  private Optional<String> parameterName(int position) {
    if (position == 0 && !is(Opcodes.ACC_STATIC)) {
      return Optional.of("this");
    }
    int slot = parameters().stream().limit(position).mapToInt(Type::getSize).sum();
    return Stream.ofNullable(node.localVariables)
        .flatMap(List::stream)
        .filter(variable -> variable.index == slot)
        .map(variable -> variable.name)
        .findFirst();
  }

  /** The indexes of the instructions that can run and pass a test. */
  public IntStream find(Predicate<AbstractInsnNode> test) {
    return IntStream.range(0, node.instructions.size())
        .filter(index -> test.test(node.instructions.get(index)))
        .filter(index -> body().filter(code -> code.isReachable(index)).isPresent());
  }

  /** Empty for an abstract or native method, and for code that does not verify. */
  public Optional<Body> body() {
    if (body == null && !unreadable && node.instructions.size() > 0) {
      try {
        body = new Body(owner.name, node);
      } catch (AnalyzerException malformed) {
        unreadable = true;
      }
    }
    return Optional.ofNullable(body);
  }

  /** As messages name it: {@code Tree.Node.sum}. */
  @Override
  public String toString() {
    return Names.of(reference());
  }
}
