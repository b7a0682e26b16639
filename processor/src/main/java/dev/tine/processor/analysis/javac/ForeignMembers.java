package dev.tine.processor.analysis.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Name;

/**
 * Members that a tool such as Lombok put into the user's trees, and that the source text lacks.
 * They are printed into the text, at the end of their class and on one line, so that no line moves.
 */
final class ForeignMembers {
  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Map<Integer, String> insertions = new TreeMap<>();

  private ForeignMembers(String text, CompilationUnitTree unit, Trees trees) {
    this.text = text;
    this.unit = unit;
    this.positions = trees.getSourcePositions();
  }

  /** The text to insert, by position. */
  static Map<Integer, String> printed(String text, CompilationUnitTree unit, Trees trees) {
    ForeignMembers members = new ForeignMembers(text, unit, trees);
    unit.getTypeDecls().forEach(members::collect);
    return members.insertions;
  }

  private void collect(Tree declaration) {
    if (!(declaration instanceof ClassTree type)) {
      return;
    }
    int closingBrace = (int) positions.getEndPosition(unit, type) - 1;
    for (Tree member : type.getMembers()) {
      if (!isForeign(member)) {
        collect(member);
      } else if (closingBrace > 0) {
        String printed = member.toString().replaceAll("(?s)/\\*\\*.*?\\*/|\\R", " ");
        insertions.merge(closingBrace, ";" + named(printed, type) + ";", String::concat);
      }
    }
  }

  /** javac prints a constructor on its own with the name that class files give it. */
  private static String named(String printed, ClassTree type) {
    return printed.replace("<init>", type.getSimpleName());
  }

  /** Such a member borrows the position of the annotation that caused it. */
  private boolean isForeign(Tree member) {
    int start = (int) positions.getStartPosition(unit, member);
    int end = (int) positions.getEndPosition(unit, member);
    if (start < 0 || end <= start || end > text.length() || text.charAt(start) != '@') {
      return false;
    }
    char last = text.charAt(end - 1);
    if (member instanceof VariableTree field) {
      return last != ';' && last != ',' && !spells(start, end, field.getName());
    }
    return (member instanceof MethodTree || member instanceof ClassTree)
        && last != '}'
        && last != ';';
  }

  private boolean spells(int start, int end, Name name) {
    return text.substring(start, end).contains(name);
  }
}
