package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Questions about trees that need no types. */
public final class Syntax {
  private Syntax() {}

  public static TreePath child(TreePath parent, Tree child) {
    return new TreePath(parent, child);
  }

  public static List<TreePath> children(TreePath parent, List<? extends Tree> children) {
    return children.stream().map(child -> child(parent, child)).toList();
  }

  /** The trees directly below {@code parent}. */
  public static List<TreePath> children(TreePath parent) {
    List<TreePath> found = new ArrayList<>();
    parent
        .getLeaf()
        .accept(
            new TreeScanner<@Nullable Void, @Nullable Void>() {
              @Override
              public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null) {
                  found.add(child(parent, tree));
                }
                return null;
              }
            },
            null);
    return found;
  }

  public static TreePath unparenthesized(TreePath path) {
    return path.getLeaf() instanceof ParenthesizedTree inner
        ? unparenthesized(child(path, inner.getExpression()))
        : path;
  }

  /** The statements of a block, a lone statement, or none. */
  static List<TreePath> statements(TreePath parent, @Nullable StatementTree body) {
    if (body == null) {
      return List.of();
    }
    TreePath path = child(parent, body);
    return body instanceof BlockTree block ? children(path, block.getStatements()) : List.of(path);
  }

  /** {@code root} and the trees below it, parents first, without those that {@code skip} prunes. */
  public static List<TreePath> walk(TreePath root, Predicate<Tree> skip) {
    List<TreePath> found = new ArrayList<>();
    Deque<TreePath> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      TreePath path = pending.pop();
      if (!skip.test(path.getLeaf())) {
        found.add(path);
        List<TreePath> children = children(path);
        Collections.reverse(children);
        children.forEach(pending::push);
      }
    }
    return found;
  }

  /** The trees that run as part of {@code root}: not the bodies of its lambdas and classes. */
  static List<TreePath> executed(TreePath root) {
    return walk(root, Syntax::runsLater);
  }

  /** Whether there is an assignment, an increment or a decrement in {@code root}. */
  public static boolean assignsAnything(TreePath root) {
    return executed(root).stream().anyMatch(path -> Footprint.target(path.getLeaf()) != null);
  }

  static boolean runsLater(Tree tree) {
    return tree instanceof LambdaExpressionTree || tree instanceof ClassTree;
  }

  static boolean contains(TreePath root, Tree.Kind kind) {
    return executed(root).stream().anyMatch(path -> path.getLeaf().getKind() == kind);
  }

  /** The body, if {@code tree} is a loop. */
  public static @Nullable StatementTree loopBody(Tree tree) {
    return switch (tree.getKind()) {
      case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
      case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
      case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
      default -> null;
    };
  }

  /** Whether a loop, with its labels, has no test and no {@code break} that ends it. */
  public static boolean isEndless(TreePath root) {
    TreePath loop = root;
    while (loop.getLeaf() instanceof LabeledStatementTree labeled) {
      loop = child(loop, labeled.getStatement());
    }
    Tree tree = loop.getLeaf();
    Tree test =
        switch (tree.getKind()) {
          case FOR_LOOP -> ((ForLoopTree) tree).getCondition();
          case WHILE_LOOP -> ((WhileLoopTree) tree).getCondition();
          case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getCondition();
          default -> tree;
        };
    List<Tree> exits = jumpsOutOf(root);
    return (test == null || unparenthesized(child(loop, test)).getLeaf().toString().equals("true"))
        && jumpsOutOf(child(loop, Objects.requireNonNull(loopBody(tree)))).stream()
            .noneMatch(jump -> jump instanceof BreakTree && !exits.contains(jump));
  }

  /**
   * The {@code return}, {@code break}, {@code continue} and {@code yield} that leave {@code root}.
   */
  public static List<Tree> jumpsOutOf(TreePath root) {
    List<Tree> jumps = new ArrayList<>();
    for (TreePath path : executed(root)) {
      switch (path.getLeaf().getKind()) {
        case RETURN, BREAK, CONTINUE, YIELD -> {
          if (!landsWithin(path, root.getLeaf())) {
            jumps.add(path.getLeaf());
          }
        }
        default -> {}
      }
    }
    return jumps;
  }

  private static boolean landsWithin(TreePath jump, Tree root) {
    for (Tree around : jump) {
      if (isTarget(jump.getLeaf(), around)) {
        return true;
      }
      if (around.equals(root)) {
        break;
      }
    }
    return false;
  }

  private static boolean isTarget(Tree jump, Tree around) {
    Name label =
        jump instanceof BreakTree leave
            ? leave.getLabel()
            : jump instanceof ContinueTree next ? next.getLabel() : null;
    if (label != null) {
      return around instanceof LabeledStatementTree labeled && labeled.getLabel().equals(label);
    }
    return switch (jump.getKind()) {
      case BREAK -> loopBody(around) != null || around instanceof SwitchTree;
      case CONTINUE -> loopBody(around) != null;
      case YIELD -> around instanceof SwitchExpressionTree;
      default -> false;
    };
  }
}
