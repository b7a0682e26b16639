package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Spells types for the generated class. One that Java cannot spell becomes a supertype. */
final class TypeNames {
  private static final ClassName OBJECT = ClassName.get(Object.class);

  private final Access access;
  private final Function<TypeElement, ClassName> standIn;
  private final Set<Element> capturesInProgress = new HashSet<>();

  TypeNames(Access access, Function<TypeElement, ClassName> standIn) {
    this.access = access;
    this.standIn = standIn;
  }

  TypeName of(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> declared((DeclaredType) type);
      case ARRAY -> ArrayTypeName.of(of(((ArrayType) type).getComponentType()));
      case TYPEVAR -> variable((TypeVariable) type);
      case INTERSECTION -> of(((IntersectionType) type).getBounds().get(0));
      case WILDCARD -> argument(type);
      case UNION -> ClassName.get(Throwable.class);
      case NULL -> OBJECT;
      default -> TypeName.get(type);
    };
  }

  List<TypeName> of(List<? extends TypeMirror> types) {
    return types.stream().map(this::of).toList();
  }

  ClassName raw(TypeElement type) {
    return access.isHidden(type) ? standIn.apply(type) : ClassName.get(type);
  }

  /** A stand-in is static, so it takes its enclosing classes' type arguments before its own. */
  TypeName applied(ClassName name, DeclaredType type) {
    List<TypeName> arguments = new ArrayList<>();
    for (TypeMirror part = type;
        part instanceof DeclaredType inner;
        part = inner.getEnclosingType()) {
      arguments.addAll(0, arguments(inner));
    }
    return parameterized(name, arguments);
  }

  List<TypeName> arguments(DeclaredType type) {
    return type.getTypeArguments().stream().map(this::argument).toList();
  }

  /** The type variables that the signature of a class's or a member's declaration may use. */
  List<TypeVariableName> variablesInScope(Element element) {
    return declare(inScope(element));
  }

  List<TypeVariableName> declare(List<? extends TypeParameterElement> parameters) {
    return parameters.stream()
        .map(p -> TypeVariableName.get(name(p), of(p.getBounds()).toArray(TypeName[]::new)))
        .toList();
  }

  /** A value of the type that is no constant of interest. */
  Code zero(TypeMirror type) {
    return Code.of(
        type.getKind() == TypeKind.BOOLEAN ? "false" : type.getKind().isPrimitive() ? "0" : "null");
  }

  private TypeName declared(DeclaredType type) {
    TypeElement element = (TypeElement) type.asElement();
    if (element.getNestingKind() == NestingKind.ANONYMOUS) {
      List<? extends TypeMirror> interfaces = element.getInterfaces();
      return of(interfaces.isEmpty() ? element.getSuperclass() : interfaces.get(0));
    }
    if (Access.isCopied(element)) {
      return TypeVariableName.get(element.getSimpleName().toString());
    }
    if (access.isHidden(element)) {
      return applied(standIn.apply(element), type);
    }
    if (!access.allows(element)) {
      return element.getSuperclass().getKind() == TypeKind.NONE
          ? OBJECT
          : of(element.getSuperclass());
    }
    if (type.getEnclosingType() instanceof DeclaredType outer
        && !access.isHidden((TypeElement) outer.asElement())
        && of(outer) instanceof ParameterizedTypeName generic) {
      return generic.nestedClass(element.getSimpleName().toString(), arguments(type));
    }
    return parameterized(ClassName.get(element), arguments(type));
  }

  private static TypeName parameterized(ClassName name, List<TypeName> arguments) {
    return arguments.isEmpty()
        ? name
        : ParameterizedTypeName.get(name, arguments.toArray(TypeName[]::new));
  }

  private TypeName variable(TypeVariable type) {
    if (!isCapture(type)) {
      return TypeVariableName.get(name((TypeParameterElement) type.asElement()));
    }
    if (!capturesInProgress.add(type.asElement())) {
      return OBJECT;
    }
    TypeName bound = of(type.getUpperBound());
    capturesInProgress.remove(type.asElement());
    return bound;
  }

  private TypeName argument(TypeMirror type) {
    if (type instanceof WildcardType wildcard) {
      return wildcard.getSuperBound() != null
          ? WildcardTypeName.supertypeOf(of(wildcard.getSuperBound()))
          : WildcardTypeName.subtypeOf(
              wildcard.getExtendsBound() == null ? OBJECT : of(wildcard.getExtendsBound()));
    }
    if (type instanceof TypeVariable capture && isCapture(capture)) {
      return capture.getLowerBound().getKind() == TypeKind.NULL
          ? WildcardTypeName.subtypeOf(of(capture))
          : WildcardTypeName.supertypeOf(of(capture.getLowerBound()));
    }
    return type.getKind() == TypeKind.INTERSECTION ? WildcardTypeName.subtypeOf(OBJECT) : of(type);
  }

  private static boolean isCapture(TypeVariable type) {
    return !SourceVersion.isIdentifier(type.asElement().getSimpleName());
  }

  /**
   * Variables that shadow each other in the user's source end up in one list, so they are renamed.
   */
  private static String name(TypeParameterElement parameter) {
    Element owner = parameter.getGenericElement();
    boolean copied = Access.isCopied(owner instanceof TypeElement ? owner : Declared.around(owner));
    long namesakes =
        inScope(owner).stream()
            .filter(other -> other.getSimpleName().equals(parameter.getSimpleName()))
            .count();
    return parameter.getSimpleName() + (copied || namesakes < 2 ? "" : "_" + namesakes);
  }

  private static List<TypeParameterElement> inScope(Element element) {
    List<TypeParameterElement> all = new ArrayList<>();
    boolean seesOuter =
        element instanceof TypeElement type
            ? Access.isInner(type)
            : !element.getModifiers().contains(Modifier.STATIC);
    if (seesOuter) {
      all.addAll(inScope(Declared.around(element)));
    }
    if (element instanceof Parameterizable generic) {
      all.addAll(generic.getTypeParameters());
    }
    return all;
  }
}
