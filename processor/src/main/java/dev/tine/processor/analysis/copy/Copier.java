package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.Groups;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Element;

/** Copies the text of one annotated method, changing only the trees that some rewrite claims. */
final class Copier {
  private record Edit(int start, int end, Code replacement) {}

  final Host host;
  final Unit unit;
  final Receivers receivers;
  final Names names;
  final SourceText text;
  final Statements statements;

  private final Rewrite qualifiers;
  private final List<Rewrite> rewrites;
  private Map<Tree, Code> substitutes = Map.of();
  private Map<Element, String> renamed = Map.of();

  Copier(
      Host host,
      Receivers receivers,
      Names names,
      Tasks tasks,
      RangeCopier ranges,
      String worker,
      Groups groups) {
    this.host = host;
    this.unit = host.unit();
    this.receivers = receivers;
    this.names = names;
    this.text = new SourceText(unit);
    this.statements = new Statements(this, new GroupCopier(this, tasks, ranges, worker), groups);
    this.qualifiers = new QualifierRewrite(this);
    this.rewrites =
        List.of(
            statements,
            new TypeRewrite(this),
            new NameRewrite(this),
            new CreationRewrite(this),
            new ReferenceRewrite(this),
            new OddsRewrite(this));
  }

  Code copy(TreePath path) {
    return qualifiers.apply(path).orElseGet(() -> value(path));
  }

  List<Code> copy(TreePath parent, List<? extends Tree> children) {
    return Syntax.children(parent, children).stream().map(this::copy).toList();
  }

  /** A copy that takes no account of the member that is selected from it. */
  Code value(TreePath path) {
    return replacement(path).orElseGet(() -> spliced(path));
  }

  /** The tree's own text, with only its children rewritten. */
  private Code spliced(TreePath path) {
    return splicedUpTo(path, unit.end(path.getLeaf()));
  }

  Code splicedUpTo(TreePath path, int limit) {
    List<Edit> edits = new ArrayList<>();
    collectBelow(path, limit, edits);
    edits.sort(Comparator.comparingInt(Edit::start));
    List<Code> parts = new ArrayList<>();
    int at = unit.start(path.getLeaf());
    for (Edit edit : edits) {
      // The declarators of one declaration share its type, which must be written once.
      if (edit.start() >= at) {
        parts.add(text.between(at, edit.start()));
        parts.add(edit.replacement());
        at = edit.end();
      }
    }
    parts.add(text.between(at, Math.max(at, limit)));
    return new Code.Sequence(parts);
  }

  /** Copies with some trees replaced and some locals renamed. */
  <T> T with(Map<Tree, Code> trees, Map<Element, String> locals, Supplier<T> copy) {
    Map<Tree, Code> outerSubstitutes = substitutes;
    Map<Element, String> outerRenamed = renamed;
    substitutes = merged(substitutes, trees);
    renamed = merged(renamed, locals);
    T result = copy.get();
    substitutes = outerSubstitutes;
    renamed = outerRenamed;
    return result;
  }

  /** What a call's join gives: nothing, if the call is a statement of its own. */
  TypeName resultOf(TreePath call) {
    return call.getParentPath().getLeaf() instanceof ExpressionStatementTree
        ? TypeName.VOID
        : host.types().of(unit.type(call));
  }

  String nameOf(Element local) {
    return renamed.getOrDefault(local, local.getSimpleName().toString());
  }

  private void collectBelow(TreePath parent, int limit, List<Edit> edits) {
    for (TreePath path : Syntax.children(parent)) {
      Tree tree = path.getLeaf();
      int start = unit.start(tree);
      int end = unit.end(tree);
      if (start >= limit) {
        continue;
      }
      boolean written = start >= 0 && end > start;
      Optional<Code> replacement =
          written ? qualifiers.apply(path).or(() -> replacement(path)) : Optional.empty();
      if (replacement.isPresent()) {
        edits.add(new Edit(start, endOfReplaced(path, end), replacement.get()));
      } else if (written || !(tree instanceof ExpressionTree)) {
        collectBelow(path, limit, edits);
      }
    }
  }

  /**
   * Where a block replaces the expression of {@code case A -> expression;}, the semicolon goes too.
   */
  private int endOfReplaced(TreePath path, int end) {
    return path.getLeaf() instanceof ExpressionTree
            && path.getParentPath().getLeaf() instanceof CaseTree
            && statements.startsGroup(path.getLeaf())
        ? unit.text().indexOf(';', end) + 1
        : end;
  }

  private Optional<Code> replacement(TreePath path) {
    return Optional.ofNullable(substitutes.get(path.getLeaf()))
        .or(() -> rewrites.stream().flatMap(rewrite -> rewrite.apply(path).stream()).findFirst());
  }

  private static <K, V> Map<K, V> merged(Map<K, V> outer, Map<K, V> inner) {
    Map<K, V> all = new HashMap<>(outer);
    all.putAll(inner);
    return all;
  }
}
