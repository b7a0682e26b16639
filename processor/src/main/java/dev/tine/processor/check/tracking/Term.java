package dev.tine.processor.check.tracking;

import dev.tine.runtime.Tine;
import java.util.ArrayList;
import java.util.List;

/** How a reduction brackets its values. The bits of a floating-point result depend on it. */
sealed interface Term {
  /** The value that the caller gave for an empty range. */
  record Identity() implements Term {}

  /** The mapped values of a range, each of which is combined in turn with what came before it. */
  record Indices(int from, int to) implements Term {}

  /** Terms that are combined from left to right. */
  record Chain(List<Term> terms) implements Term {}

  /** Asks the runtime, by reducing symbols in place of the user's values. */
  static Term ofReduction(int from, int to) {
    return Tine.<Term>reduce(
        from, to, new Identity(), index -> new Indices(index, index + 1), Term::combine);
  }

  private static Term combine(Term left, Term right) {
    Chain chain = left instanceof Chain open ? open : new Chain(new ArrayList<>(List.of(left)));
    List<Term> terms = chain.terms();
    if (terms.get(terms.size() - 1) instanceof Indices last && right instanceof Indices next) {
      terms.set(terms.size() - 1, new Indices(last.from(), next.to()));
    } else {
      terms.add(right);
    }
    return chain;
  }
}
