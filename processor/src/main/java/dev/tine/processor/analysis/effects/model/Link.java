package dev.tine.processor.analysis.effects.model;

import dev.tine.processor.analysis.effects.code.Field;

/** A step from one object to the next, or the part of an object that an access touches. */
public record Link(String owner, String name, String descriptor) {
  /** An element of an array or of a library's container. */
  public static final Link ELEMENT = invented("[]");

  /** A key of a map, whose values are its elements. */
  public static final Link KEY = invented("key");

  /** In a path, any number of steps; as the part touched, the whole object. */
  public static final Link ANY = invented("*");

  /** What a library object knows besides its elements, such as a size or a position. */
  public static final Link STATE = invented("state");

  /** From an iterator, stream or wrapper to what it works on. */
  public static final Link BACKING = invented("backing");

  /** From a shallow copy to the object whose fields it shares. */
  public static final Link ORIGINAL = invented("original");

  private static final String ARGUMENT = "argument of ";

  /** From a lambda to one of the values that it captured. */
  public static Link capture(int position) {
    return invented("captured" + position);
  }

  /** From an object to what an unseen method of it, which this link names, is called with. */
  public Link argument() {
    return new Link("", ARGUMENT + name, owner);
  }

  /** If so, the descriptor is the internal name of the type that declares the method. */
  public boolean isArgument() {
    return name.startsWith(ARGUMENT);
  }

  /** From an object to what one of its unseen methods returns. */
  public static Link result(String method) {
    return invented(method + "()");
  }

  public static Link of(Field field) {
    return new Link(field.owner().name, field.node().name, field.node().desc);
  }

  private static Link invented(String name) {
    return new Link("", name, "");
  }

  public boolean isField() {
    return !owner.isEmpty();
  }

  /** Whether this is a part that only arrays and the library's objects have. */
  public boolean isOfLibrary() {
    return equals(ELEMENT) || equals(KEY) || equals(BACKING);
  }

  /** Whether this is a field that leads to another object of its own class. */
  public boolean isRecursive() {
    return descriptor.length() == owner.length() + 2 && descriptor.startsWith(owner, 1);
  }

  /** Whether two parts of one object have anything in common. */
  public boolean overlaps(Link other) {
    return equals(other) || equals(ANY) || other.equals(ANY);
  }
}
