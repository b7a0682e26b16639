package dev.tine.processor.analysis.effects.code;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.tree.analysis.Value;

/**
 * A value, known by the instructions that may have made it. Copies and casts are seen through.
 *
 * @param sources instruction indexes; parameter {@code n}, counting the receiver, is {@code -1 - n}
 */
public record Operand(int size, List<Integer> sources) implements Value {
  static Operand of(int size, int source) {
    return new Operand(size, List.of(source));
  }

  /** The parameter that a negative source stands for, and the other way round. */
  public static int parameter(int source) {
    return -1 - source;
  }

  @Override
  public int getSize() {
    return size;
  }

  /** The one instruction that makes this value; negative for a parameter or a merged value. */
  public int producer() {
    return sources.size() == 1 ? sources.get(0) : -1;
  }

  Operand merge(Operand other) {
    if (size <= other.size && sources.containsAll(other.sources)) {
      return this;
    }
    Set<Integer> all = new TreeSet<>(sources);
    all.addAll(other.sources);
    return new Operand(Math.min(size, other.size), List.copyOf(all));
  }
}
