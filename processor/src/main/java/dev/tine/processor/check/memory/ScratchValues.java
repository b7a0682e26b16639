package dev.tine.processor.check.memory;

import static java.lang.StackWalker.Option.RETAIN_CLASS_REFERENCE;
import static java.lang.StackWalker.Option.SHOW_REFLECT_FRAMES;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of scratch values: the rows of a scratch matrix, the buffers of a scratch helper.
 * A scratch stack also points at shared nodes, so an object counts only if neither the outermost
 * call's arguments nor the static fields of the running classes lead to it as well. The search runs
 * only when a race is about to be reported.
 */
final class ScratchValues {
  private final List<Shadow> values = new ArrayList<>();
  private final List<Shadow> arguments = new ArrayList<>();

  void add(Shadow value) {
    if (Integer.bitCount(values.size()) == 1) {
      values.removeIf(each -> each.refersTo(null));
    }
    values.add(value);
  }

  void addArgument(Shadow argument) {
    arguments.add(argument);
  }

  /** The objects that only scratch values lead to. */
  Set<Object> parts() {
    if (values.isEmpty()) {
      return Set.of();
    }
    Set<Object> held = identitySet();
    values.forEach(value -> held.add(value.get()));
    Set<Object> shared = identitySet();
    Consumer<@Nullable Object> share =
        root -> Parts.walk(root, object -> !held.contains(object) && shared.add(object));
    arguments.forEach(argument -> share.accept(argument.get()));
    runningClasses().forEach(type -> Parts.forEachField(type, null, share));
    Set<Object> parts = identitySet();
    held.forEach(root -> Parts.walk(root, object -> !shared.contains(object) && parts.add(object)));
    return parts;
  }

  /** The user's: a test framework is below a reflective call, and Tine's lead to scratch values. */
  private static List<Class<?>> runningClasses() {
    return StackWalker.getInstance(Set.of(RETAIN_CLASS_REFERENCE, SHOW_REFLECT_FRAMES))
        .walk(frames ->
            frames
                .<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                .takeWhile(type -> type != Method.class)
                .filter(type -> !type.getName().matches("dev\\.tine\\.(checked|runtime)\\..*"))
                .distinct()
                .toList());
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
