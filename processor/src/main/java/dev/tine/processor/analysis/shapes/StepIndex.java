package dev.tine.processor.analysis.shapes;

import static java.util.stream.Collectors.groupingBy;

import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.Step;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.Mentions.Mention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tells which steps of the bytecode belong to which tree. It may give a tree too many, never too
 * few: where source and bytecode do not pair off one to one, lines decide.
 */
final class StepIndex {
  private record Key(Step.Kind kind, String name) {}

  private final Unit unit;
  private final Map<Tree, List<Step>> byTree = new HashMap<>();
  private final Set<Step> implicit;

  StepIndex(Unit unit, TreePath body, List<Step> steps) {
    this.unit = unit;
    this.implicit = new LinkedHashSet<>(steps);
    Map<Key, List<Step>> emitted =
        steps.stream().collect(groupingBy(step -> new Key(step.kind(), step.name())));
    Mentions.in(unit, body).stream()
        .collect(groupingBy(mention -> new Key(mention.kind(), mention.name())))
        .forEach((key, mentions) -> match(mentions, emitted.getOrDefault(key, List.of())));
    byTree.values().forEach(own -> own.sort((a, b) -> Integer.compare(a.index(), b.index())));
  }

  /** The steps of this tree itself, without its children's. */
  List<Step> of(Tree tree) {
    return byTree.getOrDefault(tree, List.of());
  }

  /** The steps in the same statement that no tree spells out, such as unboxing. */
  List<Step> implicitNear(TreePath path) {
    return implicit.stream().filter(step -> mayBelong(step, path)).toList();
  }

  private void match(List<Mention> mentions, List<Step> steps) {
    boolean paired =
        mentions.size() == steps.size()
            && IntStream.range(0, steps.size())
                .allMatch(i -> mayBelong(steps.get(i), mentions.get(i).path()));
    for (int i = 0; i < mentions.size(); i++) {
      TreePath path = mentions.get(i).path();
      List<Step> own =
          paired
              ? List.of(steps.get(i))
              : steps.stream().filter(step -> mayBelong(step, path)).toList();
      byTree.computeIfAbsent(path.getLeaf(), tree -> new ArrayList<>()).addAll(own);
      own.forEach(implicit::remove);
    }
  }

  private boolean mayBelong(Step step, TreePath path) {
    for (Tree around : path) {
      if (around instanceof StatementTree && unit.end(around) > 0) {
        return unit.line(around) <= step.line() && step.line() <= unit.lineAt(unit.end(around) - 1);
      }
    }
    return true;
  }
}
