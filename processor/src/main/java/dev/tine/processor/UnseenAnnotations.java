package dev.tine.processor;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.tine.processor.analysis.Marker;
import dev.tine.processor.analysis.javac.Declared;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds the annotations that javac shows to no processor: those in local and anonymous classes, and
 * in files that it found on the source path by itself. Nobody should be serial without knowing.
 */
record UnseenAnnotations(Trees trees, Predicate<TypeElement> wasProcessed) implements TaskListener {
  @Override
  public void finished(TaskEvent event) {
    TreePath path =
        event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null
            ? trees.getPath(event.getTypeElement())
            : null;
    if (path == null) {
      return;
    }
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitModifiers(ModifiersTree modifiers, @Nullable Void unused) {
        TreePath member = getCurrentPath().getParentPath();
        Tree tree = member.getLeaf();
        if (!modifiers.getAnnotations().isEmpty()
            && (tree instanceof MethodTree || tree instanceof VariableTree)
            && member.getParentPath().getLeaf() instanceof ClassTree) {
          check(member, event.getTypeElement());
        }
        return null;
      }
    }.scan(path, null);
  }

  private void check(TreePath member, TypeElement topLevel) {
    Element element = trees.getElement(member);
    if (element == null || !(Marker.SPAWNABLE.isOn(element) || Marker.SCRATCH.isOn(element))) {
      return;
    }
    boolean local = isLocal(Declared.around(element));
    if (local || !wasProcessed.test(topLevel)) {
      NotRewritten complaint =
          NotRewritten.of(
              element,
              local
                  ? "it is in a local or anonymous class. Move it to a member class"
                  : "javac found its file on the source path. Name the file in the command");
      trees.printMessage(
          complaint.kind(), complaint.text(), member.getLeaf(), member.getCompilationUnit());
    }
  }

  private static boolean isLocal(Element around) {
    return around instanceof TypeElement type
        && type.getNestingKind() != NestingKind.TOP_LEVEL
        && (type.getNestingKind() != NestingKind.MEMBER || isLocal(Declared.around(type)));
  }
}
