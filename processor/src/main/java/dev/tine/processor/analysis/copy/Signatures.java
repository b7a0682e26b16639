package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.plan.Plan.Signature;
import dev.tine.processor.plan.Plan.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Restates the signatures of the user's methods and constructors for the generated class. */
public final class Signatures {
  private final TypeNames types;

  Signatures(TypeNames types) {
    this.types = types;
  }

  /** As a static method, whose first parameter, {@code self}, is the receiver if there is one. */
  Signature detached(ExecutableElement method, String self) {
    List<Variable> first = new ArrayList<>();
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      first.add(new Variable(types.of(Declared.around(method).asType()), self));
    }
    return signature(method, types.variablesInScope(method), first);
  }

  /** As a member of a stand-in. An inner class's constructor takes the enclosing instance first. */
  Signature member(ExecutableElement method) {
    TypeElement owner = Access.declaring(method);
    List<Variable> first = new ArrayList<>();
    if (method.getKind() == ElementKind.CONSTRUCTOR && Access.isInner(owner)) {
      String name = new Names().avoidingAll(method.getParameters()).fresh("outer");
      first.add(new Variable(types.of(Declared.around(owner).asType()), name));
    }
    return signature(method, types.declare(method.getTypeParameters()), first);
  }

  static Signature of(
      List<TypeVariableName> variables, List<Variable> parameters, TypeName result) {
    return new Signature("", variables, parameters, /* varargs= */ false, result, List.of());
  }

  private Signature signature(
      ExecutableElement method, List<TypeVariableName> variables, List<Variable> first) {
    List<Variable> parameters = new ArrayList<>(first);
    method
        .getParameters()
        .forEach(
            p -> parameters.add(new Variable(types.of(p.asType()), p.getSimpleName().toString())));
    return new Signature(
        label(method),
        variables,
        List.copyOf(parameters),
        method.isVarArgs(),
        types.of(method.getReturnType()),
        types.of(method.getThrownTypes()));
  }

  /** How a reader would name a class or a method: {@code Tree.Node.sum(int, List)}. */
  public static String label(Element element) {
    String own =
        element instanceof ExecutableElement method
            ? method.getParameters().stream()
                .map(parameter -> label(parameter.asType()))
                .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"))
            : element.getSimpleName().toString();
    return Declared.around(element) instanceof TypeElement outer ? label(outer) + "." + own : own;
  }

  private static String label(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> label(((ArrayType) type).getComponentType()) + "[]";
      case DECLARED -> ((DeclaredType) type).asElement().getSimpleName().toString();
      case TYPEVAR -> ((TypeVariable) type).asElement().toString();
      default -> TypeName.get(type).toString();
    };
  }
}
