package dev.tine.processor;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tine.processor.analysis.javac.UserBuild;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Finding;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;

/** Shows each finding once, on its line of the user's own source. */
final class Reporter {
  private final UserBuild build;
  private final Trees trees;
  private final Messager messager;
  private final Set<Finding> reported = new HashSet<>();
  private final Map<CompilationUnitTree, NavigableMap<Long, Tree>> anchors = new HashMap<>();

  Reporter(UserBuild build, Trees trees, Messager messager) {
    this.build = build;
    this.trees = trees;
    this.messager = messager;
  }

  static String text(String tag, String message) {
    return "[" + tag + "] " + message;
  }

  void report(Finding finding) {
    if (!reported.add(finding)) {
      return;
    }
    Diagnostic.Kind kind = Diagnostic.Kind.valueOf(finding.severity().name());
    String text = text(finding.tag(), finding.message());
    Optional<CompilationUnitTree> unit =
        build.topLevelOf(finding.owner()).map(trees::getPath).map(TreePath::getCompilationUnit);
    Optional<Tree> anchor =
        unit.map(u ->
                anchors.computeIfAbsent(u, this::anchorsByLine).floorEntry((long) finding.line()))
            .map(Map.Entry::getValue);
    if (anchor.isPresent()) {
      trees.printMessage(kind, text, anchor.get(), unit.orElseThrow());
    } else {
      messager.printMessage(kind, text);
    }
  }

  /**
   * javac points at some token within a tree, so only one that fits on a line is sure to show it.
   */
  private NavigableMap<Long, Tree> anchorsByLine(CompilationUnitTree unit) {
    SourcePositions positions = trees.getSourcePositions();
    NavigableMap<Long, Tree> byLine = new TreeMap<>(Comparator.naturalOrder());
    for (TreePath path : Syntax.walk(new TreePath(unit), tree -> false)) {
      long start = positions.getStartPosition(unit, path.getLeaf());
      long end = positions.getEndPosition(unit, path.getLeaf());
      if (0 <= start && start < end) {
        long line = unit.getLineMap().getLineNumber(start);
        if (line == unit.getLineMap().getLineNumber(end - 1)) {
          byLine.putIfAbsent(line, path.getLeaf());
        }
      }
    }
    return byLine;
  }
}
