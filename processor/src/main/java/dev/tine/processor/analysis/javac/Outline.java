package dev.tine.processor.analysis.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.Set;

/**
 * Cuts a file down to its declarations, with every line in its place. javac attributes each source
 * that it loads, so with whole files one private run would go on to compile most of the project.
 */
record Outline(CompilationUnitTree unit, SourcePositions positions, EditedText text) {
  /** Empties the methods that are not {@code wanted}, and drops the imports that only they used. */
  void keepOnly(Set<Tree> wanted) {
    unit.getTypeDecls().forEach(type -> empty(type, wanted));
    if (unit.getImports().isEmpty() || text.original().contains("\\u")) {
      return; // With escapes, a name may be spelled in two ways.
    }
    int afterImports = end(unit.getImports().get(unit.getImports().size() - 1));
    Set<String> used = Mentions.namesIn(text.edited(afterImports));
    for (ImportTree statement : unit.getImports()) {
      if (statement.getQualifiedIdentifier() instanceof MemberSelectTree name
          && !name.getIdentifier().contentEquals("*")
          && !statement.toString().startsWith("import module ")
          && !used.contains(name.getIdentifier().toString())) {
        replace(statement, "import", ";", "");
      }
    }
  }

  private void empty(Tree declaration, Set<Tree> wanted) {
    if (declaration instanceof ClassTree type) {
      type.getMembers().forEach(member -> empty(member, wanted));
    } else if (declaration instanceof MethodTree method
        && method.getReturnType() != null
        && method.getBody() != null
        && !wanted.contains(method)) {
      replace(method.getBody(), "{", "}", "{ throw null; }");
    }
  }

  /** A tree that another tool put in has the position of some other text. */
  private void replace(Tree tree, String opening, String closing, String replacement) {
    int start = (int) positions.getStartPosition(unit, tree);
    int end = end(tree);
    if (text.original().startsWith(opening, start)
        && text.original().startsWith(closing, end - 1)) {
      long lineBreaks = text.original().substring(start, end).lines().count() - 1;
      text.replace(start, end, replacement + "\n".repeat((int) lineBreaks));
    }
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }
}
