package dev.tine.processor.analysis.copy;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.plan.Code;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Annotations, text blocks, local classes and serializable lambdas. */
record OddsRewrite(Copier copier) implements Rewrite {
  @Override
  public Optional<Code> apply(TreePath path) {
    Unit unit = copier.unit;
    Tree tree = path.getLeaf();
    return switch (tree.getKind()) {
      // A local record, enum or interface captures nothing, so a stand-in serves for it.
      case ANNOTATION, TYPE_ANNOTATION, RECORD, ENUM, INTERFACE ->
          isInCopiedClassBody(path) ? Optional.empty() : Optional.of(Code.NONE);
      // The value of a text block depends on its indentation.
      case STRING_LITERAL ->
          unit.text().substring(unit.start(tree), unit.end(tree)).contains("\"\"\"")
              ? Optional.of(
                  Code.of(unit.elements().getConstantExpression(((LiteralTree) tree).getValue())))
              : Optional.empty();
      case CLASS -> {
        copyClass((TypeElement) Objects.requireNonNull(unit.element(path)));
        yield Optional.empty();
      }
      case LAMBDA_EXPRESSION, MEMBER_REFERENCE -> {
        TypeMirror serializable = unit.elements().getTypeElement("java.io.Serializable").asType();
        if (unit.types().isSubtype(unit.type(path), serializable)) {
          throw new NotCopied("it has a serializable lambda");
        }
        yield Optional.empty();
      }
      default -> Optional.empty();
    };
  }

  private static boolean isInCopiedClassBody(TreePath path) {
    return path.getParentPath().getLeaf().getKind() == Tree.Kind.CLASS;
  }

  private void copyClass(TypeElement type) {
    if (ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .anyMatch(
            f -> f.getModifiers().contains(Modifier.STATIC) && f.getConstantValue() == null)) {
      throw new NotCopied("its local or anonymous class has a static field");
    }
    // The copy must override, and construct, what the original does.
    for (TypeMirror parent : copier.unit.types().directSupertypes(type.asType())) {
      TypeElement element = (TypeElement) copier.unit.types().asElement(parent);
      if (Access.isInner(element) && copier.host.access().isHidden(element)) {
        throw new NotCopied("its local or anonymous class extends a private inner class");
      }
      ElementFilter.constructorsIn(element.getEnclosedElements()).forEach(copier.receivers::use);
      ElementFilter.methodsIn(copier.unit.elements().getAllMembers(element)).stream()
          .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE))
          .forEach(copier.receivers::use);
    }
  }
}
