package dev.tine.processor.analysis.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tine.processor.plan.MethodRef;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** One source file as the private javac understands it. */
public record Unit(
    JavacTask task,
    CompilationUnitTree tree,
    String text,
    List<Diagnostic<? extends JavaFileObject>> diagnostics) {

  public String fileName() {
    String path = tree.getSourceFile().getName();
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public Trees trees() {
    return Trees.instance(task);
  }

  public Elements elements() {
    return task.getElements();
  }

  public Types types() {
    return task.getTypes();
  }

  public @Nullable Element element(TreePath path) {
    return trees().getElement(path);
  }

  /** One of the file's top-level classes. */
  public TypeElement declared(String qualifiedName) {
    return tree.getTypeDecls().stream()
        .map(declaration -> element(new TreePath(new TreePath(tree), declaration)))
        .flatMap(found -> found instanceof TypeElement type ? Stream.of(type) : Stream.empty())
        .filter(type -> type.getQualifiedName().contentEquals(qualifiedName))
        .findFirst()
        .orElseThrow();
  }

  public TypeMirror type(TreePath path) {
    return trees().getTypeMirror(path);
  }

  public int start(Tree node) {
    return (int) trees().getSourcePositions().getStartPosition(tree, node);
  }

  /** Negative for a tree that javac made up, such as the type of a {@code var}. */
  public int end(Tree node) {
    return (int) trees().getSourcePositions().getEndPosition(tree, node);
  }

  public int lineAt(int position) {
    return (int) tree.getLineMap().getLineNumber(position);
  }

  public int line(Tree node) {
    return lineAt(start(node));
  }

  /** The line of a method's name, which its annotations may stand above. */
  public int lineOfName(MethodTree method) {
    return lineAt(end(method.getReturnType()));
  }

  public List<Diagnostic<? extends JavaFileObject>> errors() {
    return errorsAmong(diagnostics);
  }

  public String internalName(TypeElement type) {
    return elements().getBinaryName(type).toString().replace('.', '/');
  }

  public MethodRef ref(ExecutableElement method) {
    String parameters =
        method.getParameters().stream()
            .map(parameter -> descriptor(parameter.asType()))
            .collect(Collectors.joining("", "(", ")"));
    return new MethodRef(
        internalName((TypeElement) Declared.around(method)),
        method.getSimpleName().toString(),
        parameters + descriptor(method.getReturnType()));
  }

  public String descriptor(TypeMirror type) {
    TypeMirror erased = types().erasure(type);
    return switch (erased.getKind()) {
      case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
      case DECLARED -> "L" + internalName((TypeElement) types().asElement(erased)) + ";";
      case BOOLEAN -> "Z";
      case LONG -> "J";
      default -> erased.getKind().name().substring(0, 1);
    };
  }

  static List<Diagnostic<? extends JavaFileObject>> errorsAmong(
      List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
  }

  /** What javac said, on one line. */
  public static String message(Diagnostic<?> diagnostic) {
    return diagnostic.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
  }

  /** What javac said, with the file and line. */
  public static String describe(Diagnostic<? extends JavaFileObject> diagnostic) {
    JavaFileObject file = diagnostic.getSource();
    return file == null
        ? message(diagnostic)
        : "%s:%d: %s"
            .formatted(
                file.getName().substring(1), diagnostic.getLineNumber(), message(diagnostic));
  }
}
