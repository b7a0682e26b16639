package dev.tine.processor.check.library;

import java.security.MessageDigest;
import java.text.Format;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.Vector;
import java.util.regex.Matcher;

/** How far the checker follows the inside of an object, by its class. */
enum Kind {
  /** A mutable JDK object with no locking of its own. */
  UNSYNCHRONISED,

  /** Has no state, but may lead to an object that has. */
  WRAPPER,

  /** A concurrent or synchronised class, or a Tine task or pool: safe, and may order threads. */
  CONCURRENT,
  /** Each thread has its own value, as with a scratch field. */
  THREAD_LOCAL,

  /** Immutable, unknown, or the user's own, whose fields are tracked directly. */
  OTHER;

  private static final List<Class<?>> MUTABLE =
      List.of(
          StringBuilder.class,
          StringJoiner.class,
          BitSet.class,
          SplittableRandom.class,
          MessageDigest.class,
          Format.class,
          Calendar.class,
          Matcher.class,
          Scanner.class);

  private static final List<Class<?>> CONTAINERS =
      List.of(Collection.class, Map.class, Map.Entry.class, Iterator.class);

  private static final ClassValue<Kind> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
          return classify(type);
        }
      };

  static Kind of(Object object) {
    return BY_CLASS.get(object.getClass());
  }

  boolean isTracked() {
    return this == UNSYNCHRONISED || this == WRAPPER;
  }

  private static Kind classify(Class<?> type) {
    String name = type.getName();
    if (name.startsWith("java.util.concurrent.") || name.startsWith("dev.tine.runtime.")) {
      return CONCURRENT;
    }
    if (!name.startsWith("java.")) {
      return type.getSuperclass() == null ? OTHER : classify(type.getSuperclass());
    }
    if (name.startsWith("java.util.Collections$Unmodifiable")) {
      return WRAPPER;
    }
    if (ThreadLocal.class.isAssignableFrom(type)) {
      return THREAD_LOCAL;
    }
    if (isOneOf(List.of(Vector.class, Hashtable.class), type)
        || name.startsWith("java.util.Collections$Synchronized")) {
      return CONCURRENT;
    }
    boolean stateless =
        name.matches("java\\.util\\.(Collections\\$.*|Immutable.*|Abstract[A-Za-z]*)");
    return isOneOf(MUTABLE, type) || (isOneOf(CONTAINERS, type) && !stateless)
        ? UNSYNCHRONISED
        : OTHER;
  }

  private static boolean isOneOf(List<Class<?>> types, Class<?> type) {
    return types.stream().anyMatch(each -> each.isAssignableFrom(type));
  }
}
