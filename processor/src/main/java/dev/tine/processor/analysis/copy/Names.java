package dev.tine.processor.analysis.copy;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** Hands out names that neither the user nor an earlier request has taken. */
final class Names {
  private final Set<String> taken = new HashSet<>();

  /** Reserves every simple name that the code uses or declares. */
  Names avoiding(TreePath code) {
    for (TreePath path : Syntax.walk(code, tree -> false)) {
      if (path.getLeaf() instanceof IdentifierTree name) {
        taken.add(name.getName().toString());
      } else if (path.getLeaf() instanceof VariableTree variable) {
        taken.add(variable.getName().toString());
      } else if (path.getLeaf() instanceof ClassTree type) {
        taken.add(type.getSimpleName().toString());
      }
    }
    return this;
  }

  /** Reserves the names of these elements. */
  Names avoidingAll(List<? extends Element> elements) {
    elements.forEach(element -> taken.add(element.getSimpleName().toString()));
    return this;
  }

  String fresh(String wanted) {
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = wanted + number;
    }
    return name;
  }

  static String capitalised(CharSequence name) {
    int first = Character.codePointAt(name, 0);
    return Character.toString(Character.toUpperCase(first))
        + name.subSequence(Character.charCount(first), name.length());
  }
}
