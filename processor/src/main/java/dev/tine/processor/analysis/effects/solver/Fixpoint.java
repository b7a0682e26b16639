package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Summary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Evaluates a method and all that it calls, in two stages. The first settles where references go,
 * and evaluates a method again whenever that changes for a callee. The second hands each access up
 * each call just once. Neither recursion nor a long chain of helpers uses the Java stack.
 */
final class Fixpoint {
  private static final class Node {
    final Method method;
    final Summary summary = new Summary();
    final Set<Node> callers = new LinkedHashSet<>();
    boolean isStarted;

    /** The position in {@link #calleesFirst}, or -1. */
    int rank = -1;

    Node(Method method) {
      this.method = method;
    }
  }

  private final Classes classes;
  private final Dispatch dispatch;
  private final Predicate<Method> isRead;
  private final Summary unread = unread();
  private final Budget budget = new Budget();
  private final Map<Method, Summary> settled = new HashMap<>();
  private final Map<Method, Evaluation> evaluations = new HashMap<>();

  private final Map<Method, Node> open = new HashMap<>();
  private final List<Node> calleesFirst = new ArrayList<>();
  private final BitSet stale = new BitSet();

  /** A call to a method that fails {@code isRead} has one effect: that it is unchecked. */
  Fixpoint(Classes classes, Dispatch dispatch, Predicate<Method> isRead) {
    this.classes = classes;
    this.dispatch = dispatch;
    this.isRead = isRead;
  }

  /** Empty if the budget does not suffice. */
  Optional<Evaluation> evaluation(Method method) {
    if (!settled.containsKey(method)) {
      try {
        budget.renew();
        settle(open.computeIfAbsent(method, Node::new));
      } catch (Budget.Spent tooMuch) {
        return Optional.empty();
      } finally {
        open.clear();
        calleesFirst.clear();
        stale.clear();
      }
    }
    return Optional.ofNullable(evaluations.get(method));
  }

  private void settle(Node first) {
    evaluateWithCallees(first);
    sweep(this::evaluateWithCallees);
    stale.set(0, calleesFirst.size());
    sweep(node -> update(node, Objects.requireNonNull(evaluations.get(node.method))::addAccesses));
    calleesFirst.forEach(node -> settled.put(node.method, node.summary));
  }

  /** Takes the stale methods in rounds, each with callees before their callers. */
  private void sweep(Consumer<Node> work) {
    while (!stale.isEmpty()) {
      for (int rank = stale.nextSetBit(0); rank >= 0; rank = stale.nextSetBit(rank + 1)) {
        stale.clear(rank);
        work.accept(calleesFirst.get(rank));
      }
    }
  }

  private void evaluateWithCallees(Node first) {
    Deque<Node> waiting = new ArrayDeque<>(List.of(first));
    while (!waiting.isEmpty()) {
      Node node = waiting.element();
      int before = waiting.size();
      if (node.rank >= 0 && node != first) {
        waiting.pop();
        continue;
      }
      node.isStarted = true;
      Evaluation evaluation =
          new Evaluation(
              node.method,
              classes,
              dispatch,
              new Callees(callee -> soFar(callee, node, waiting), budget));
      // Guesses about what a new callee returns would stay in the summary for good.
      if (waiting.size() == before) {
        waiting.pop();
        if (node.rank < 0) {
          node.rank = calleesFirst.size();
          calleesFirst.add(node);
        }
        evaluations.put(node.method, evaluation);
        update(node, evaluation::addReferences);
      }
    }
  }

  private void update(Node node, Consumer<Summary> growth) {
    int before = node.summary.size();
    growth.accept(node.summary);
    if (node.summary.size() != before) {
      node.callers.stream()
          .filter(caller -> caller.rank >= 0)
          .forEach(caller -> stale.set(caller.rank));
    }
  }

  private Summary soFar(Method method, Node caller, Deque<Node> waiting) {
    Summary known = isRead.test(method) ? settled.get(method) : unread;
    if (known != null) {
      return known;
    }
    Node callee = open.computeIfAbsent(method, Node::new);
    if (callee.callers.add(caller) && !callee.isStarted) {
      waiting.push(callee);
    }
    return callee.summary;
  }

  /** Evaluates a method with no callee read, which needs no budget. */
  static Evaluation alone(Method method, Classes classes, Dispatch dispatch) {
    Evaluation evaluation =
        new Evaluation(method, classes, dispatch, new Callees(callee -> unread(), new Budget()));
    evaluation.addAccesses(new Summary());
    return evaluation;
  }

  private static Summary unread() {
    Summary summary = new Summary();
    summary.add(
        Access.of(Kind.UNCHECKED, Place.STATICS, Link.ANY),
        new Summary.Cause(null, "calls more code than Tine can check"));
    return summary;
  }
}
