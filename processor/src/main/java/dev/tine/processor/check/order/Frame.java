package dev.tine.processor.check.order;

import org.jspecify.annotations.Nullable;

/**
 * One annotated call, loop iteration or spawned task in a chain of calls. It holds no reference
 * argument, so a chain that outlives its call keeps none of the user's data alive.
 */
public final class Frame {
  private final @Nullable Frame caller;
  private final int depth;
  private final String label;
  private final @Nullable String site;
  private final long first;
  private final long second;
  private final long third;
  private final long fourth;

  /** Each {@code %} in the label stands for the next number. The site is the line of the call. */
  public Frame(
      @Nullable Frame caller,
      String label,
      @Nullable String site,
      long first,
      long second,
      long third,
      long fourth) {
    this.caller = caller;
    this.depth = caller == null ? 1 : caller.depth + 1;
    this.label = label;
    this.site = site;
    this.first = first;
    this.second = second;
    this.third = third;
    this.fourth = fourth;
  }

  public @Nullable Frame caller() {
    return caller;
  }

  public int depth() {
    return depth;
  }

  @Override
  public String toString() {
    String text = label;
    for (long number : new long[] {first, second, third, fourth}) {
      text = text.replaceFirst("%", Long.toString(number));
    }
    return site == null ? text : text + " from " + site;
  }
}
