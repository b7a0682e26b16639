package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Link;
import java.lang.reflect.Modifier;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Sorts the JDK's types into the families that its model knows. */
public final class JdkTypes {
  private static final Pattern MAY_BE_JDK =
      Pattern.compile("(javax?|jdk|sun|com/sun|org/w3c/dom|org/xml/sax)/.*");
  private static final Pattern IMMUTABLE =
      Pattern.compile(
          "java/lang/(String|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Class)"
              + "|java/(math|time|nio/charset/Charset).*"
              + "|java/util/(UUID|Locale|HexFormat|Base64.*|Optional(Int|Long|Double)|regex/Pattern)"
              + "|java/(io/File|nio/file/Path|net/URI)");

  private JdkTypes() {}

  /** Whether a class is the JDK's or Tine's own, so that its model is used if its code is not. */
  public static boolean isModelled(String name) {
    return name.startsWith("java/")
        || name.startsWith("[")
        || name.startsWith("dev/tine/runtime/")
        || load(Type.getObjectType(name)).isPresent();
  }

  /** Whether a value of this type can lead to anything that changes. */
  public static boolean isMutable(Type type) {
    return type.getSort() == Type.ARRAY
        || (type.getSort() == Type.OBJECT && !IMMUTABLE.matcher(type.getInternalName()).matches());
  }

  /** The first of these types, but for {@code Object} if possible, with a method of this name. */
  public static String declaring(List<String> types, String method) {
    return types.stream()
        .filter(type -> !type.equals("java/lang/Object"))
        .filter(type ->
            load(Type.getObjectType(type)).stream()
                .flatMap(loaded -> Stream.of(loaded.getMethods(), loaded.getDeclaredMethods()))
                .flatMap(Stream::of)
                .anyMatch(declared -> declared.getName().equals(method)))
        .findFirst()
        .orElse("java/lang/Object");
  }

  public static boolean isEnum(Type type) {
    return is(type, Enum.class);
  }

  static boolean is(Type type, Class<?>... families) {
    return load(type)
        .filter(loaded -> Stream.of(families).anyMatch(family -> family.isAssignableFrom(loaded)))
        .isPresent();
  }

  static boolean isArray(Type type) {
    return type.getSort() == Type.ARRAY;
  }

  static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  /** Whether what matters in an object of this type is its elements. */
  static boolean isContainer(Type type) {
    return isArray(type)
        || isCursor(type)
        || is(type, Iterable.class, Map.class, Map.Entry.class, Optional.class);
  }

  /** Whether an object of this type is used up as it walks over something else. */
  static boolean isCursor(Type type) {
    return is(type, Iterator.class, Enumeration.class, Spliterator.class, BaseStream.class);
  }

  /** A functional interface's method, named as the part of an {@code INVOKE}. */
  static Optional<Link> functionalMethod(Type type) {
    if (type.getDescriptor().endsWith("BlockingCall;")) {
      return Optional.of(new Link(type.getInternalName(), "call", "()Ljava/lang/Object;"));
    }
    return load(type)
        .filter(loaded -> loaded.isAnnotationPresent(FunctionalInterface.class))
        .stream()
        .flatMap(loaded -> Stream.of(loaded.getMethods()))
        .filter(method ->
            Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals"))
        .map(method ->
            new Link(type.getInternalName(), method.getName(), Type.getMethodDescriptor(method)))
        .findFirst();
  }

  static boolean isFunction(Type type) {
    return functionalMethod(type).isPresent();
  }

  private static Optional<Class<?>> load(Type type) {
    if (type.getSort() != Type.OBJECT || !MAY_BE_JDK.matcher(type.getInternalName()).matches()) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Class.forName(type.getClassName(), false, ClassLoader.getPlatformClassLoader()));
    } catch (ClassNotFoundException | LinkageError absent) {
      return Optional.empty();
    }
  }
}
