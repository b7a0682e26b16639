package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.MethodEffects;
import dev.tine.processor.analysis.javac.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.VariableElement;

/** What is known about the annotated method whose groups are being found. */
record Scope(
    Unit unit,
    TreePath body,
    CallSites calls,
    MethodEffects effects,
    StepIndex steps,
    Map<VariableElement, List<Integer>> uses) {

  static Scope of(Unit unit, TreePath method, MethodEffects effects) {
    TreePath body = Syntax.child(method, ((MethodTree) method.getLeaf()).getBody());
    Map<VariableElement, List<Integer>> uses = new HashMap<>();
    for (TreePath path : Syntax.walk(body, tree -> false)) {
      VariableElement local = Footprint.local(unit, path);
      if (local != null && path.getLeaf() instanceof IdentifierTree) {
        uses.computeIfAbsent(local, key -> new ArrayList<>()).add(unit.start(path.getLeaf()));
      }
    }
    StepIndex steps = new StepIndex(unit, body, effects.steps());
    return new Scope(unit, body, new CallSites(unit, method), effects, steps, uses);
  }

  Footprint footprint(List<TreePath> roots, Collection<Tree> apart) {
    return Footprint.of(unit, steps, roots, apart);
  }

  boolean isUsedAfter(VariableElement local, Tree tree) {
    return uses.getOrDefault(local, List.of()).stream().anyMatch(at -> at >= unit.end(tree));
  }

  boolean isUsedOutside(VariableElement local, Tree tree) {
    return isUsedAfter(local, tree)
        || uses.getOrDefault(local, List.of()).stream().anyMatch(at -> at < unit.start(tree));
  }

  GroupEnds ends(TreePath at, String why) {
    return new GroupEnds(unit.line(at.getLeaf()), why);
  }
}
