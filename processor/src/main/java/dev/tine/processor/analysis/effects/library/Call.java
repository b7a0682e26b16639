package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.plan.MethodRef;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * A call to a method whose code is not read.
 *
 * @param resultUsed false if the method is void or the caller drops its result
 */
public record Call(MethodRef method, boolean isStatic, boolean resultUsed) {
  /** The types of the operands, the receiver's first. */
  List<Type> operands() {
    return Names.operands(method, isStatic);
  }

  Type result() {
    return Type.getReturnType(method.descriptor());
  }

  boolean isConstructor() {
    return method.name().equals("<init>");
  }

  boolean named(String pattern) {
    return method.name().matches(pattern);
  }

  /** Whether the owner's internal name matches. */
  boolean in(String pattern) {
    return method.owner().matches(pattern);
  }

  /** Whether the owner is one of these types or a subtype. */
  boolean on(Class<?>... types) {
    return JdkTypes.is(Type.getObjectType(method.owner()), types);
  }

  /** The positions of the operands whose types pass a test. */
  IntStream operands(Predicate<Type> test) {
    List<Type> types = operands();
    return IntStream.range(0, types.size()).filter(position -> test.test(types.get(position)));
  }

  int last() {
    return operands().size() - 1;
  }
}
