package dev.tine.processor.check.memory;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks what an object leads to, through arrays, the JDK's containers and other classes' fields.
 */
final class Parts {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return referenceFields(type);
        }
      };

  private Parts() {}

  /** Goes on through each object that {@code enter} accepts, which it must do at most once. */
  static void walk(@Nullable Object root, Predicate<Object> enter) {
    Deque<Object> waiting = new ArrayDeque<>();
    Consumer<@Nullable Object> visit =
        object -> {
          if (object != null && !isValue(object) && enter.test(object)) {
            waiting.add(object);
          }
        };
    visit.accept(root);
    while (!waiting.isEmpty()) {
      forEachPart(waiting.remove(), visit);
    }
  }

  /** Strings and boxes have nothing to track, and are most of what collections hold. */
  static boolean isValue(Object object) {
    return object instanceof String || (object instanceof Number && isJdks(object.getClass()));
  }

  private static boolean isJdks(Class<?> type) {
    return type.getClassLoader() == null;
  }

  private static void forEachPart(Object object, Consumer<@Nullable Object> visit) {
    if (object instanceof Object[] array) {
      Arrays.asList(array).forEach(visit);
    } else if (!isJdks(object.getClass())) {
      forEachField(object.getClass(), object, visit);
    } else if (object instanceof Collection<?> collection) {
      collection.forEach(visit);
    } else if (object instanceof Map<?, ?> map) {
      map.keySet().forEach(visit);
      map.values().forEach(visit);
    }
  }

  /** With no holder, the static fields. */
  static void forEachField(
      Class<?> owner, @Nullable Object holder, Consumer<@Nullable Object> visit) {
    for (Field field : FIELDS.get(owner)) {
      if (Modifier.isStatic(field.getModifiers()) == (holder == null)) {
        try {
          visit.accept(field.get(holder));
        } catch (IllegalAccessException failure) {
          throw new LinkageError("cannot read " + field, failure);
        }
      }
    }
  }

  private static List<Field> referenceFields(Class<?> owner) {
    try {
      return Stream.<Class<?>>iterate(
              owner, type -> type != null && !isJdks(type), Class::getSuperclass)
          .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
          .filter(field -> !field.getType().isPrimitive() && field.trySetAccessible())
          .toList();
    } catch (NoClassDefFoundError absent) {
      // A library may declare a field whose type is in an optional dependency.
      return List.of();
    }
  }
}
