package dev.tine.processor.check.memory;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of scratch values: the rows of a scratch matrix, the buffers of a scratch helper.
 * A scratch stack also points at shared nodes, so an object counts only if the outermost call's
 * arguments do not lead to it as well. The search runs only when a race is about to be reported.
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
    Set<Object> held = reachable(values, any -> true, false);
    Set<Object> shared = reachable(arguments, object -> !held.contains(object), true);
    return reachable(values, object -> !shared.contains(object), true);
  }

  private static Set<Object> reachable(List<Shadow> roots, Predicate<Object> open, boolean deep) {
    Set<Object> found = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>();
    Consumer<@Nullable Object> visit =
        object -> {
          if (object != null && open.test(object) && found.add(object)) {
            waiting.add(object);
          }
        };
    roots.forEach(root -> visit.accept(root.get()));
    while (deep && !waiting.isEmpty()) {
      forEachPart(waiting.remove(), visit);
    }
    return found;
  }

  private static void forEachPart(Object object, Consumer<@Nullable Object> visit) {
    if (object instanceof Object[] array) {
      for (Object element : array) {
        visit.accept(element);
      }
    } else if (object.getClass().getClassLoader() != null) {
      forEachField(object, visit);
    } else if (object instanceof Collection<?> collection) {
      collection.forEach(visit);
    } else if (object instanceof Map<?, ?> map) {
      map.keySet().forEach(visit);
      map.values().forEach(visit);
    }
  }

  private static void forEachField(Object object, Consumer<@Nullable Object> visit) {
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!field.getType().isPrimitive()
            && !Modifier.isStatic(field.getModifiers())
            && field.trySetAccessible()) {
          try {
            visit.accept(field.get(object));
          } catch (IllegalAccessException failure) {
            throw new LinkageError("cannot read " + field, failure);
          }
        }
      }
    }
  }
}
