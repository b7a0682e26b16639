package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Plan.Variable;
import dev.tine.processor.plan.StandIn;
import dev.tine.processor.plan.StandIn.Form;
import dev.tine.processor.plan.StandIn.Member;
import dev.tine.processor.plan.StandIn.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/**
 * The members of one stand-in: those that are used, and those without which it would not compile.
 */
final class StandInMembers {
  private static final Set<Modifier> KEPT =
      EnumSet.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE, Modifier.STATIC);

  private final Host host;
  private final Types types;
  private final Wanted wanted;
  private final TypeElement owner;
  private final Form form;
  private final boolean wholeType;

  StandInMembers(Host host, Wanted wanted, Form form) {
    this.host = host;
    this.types = host.unit().types();
    this.wanted = wanted;
    this.owner = wanted.key.declaring();
    this.form = form;
    this.wholeType = wanted.key.role() == Role.TYPE;
  }

  List<Member> declare() {
    Set<Element> elements = new LinkedHashSet<>(wanted.members);
    if (wholeType) {
      elements.addAll(obligatoryMethods());
    }
    List<Member> members = new ArrayList<>();
    for (Element element : elements) {
      if (wholeType && isImplied(element)) {
        continue;
      }
      members.add(
          element instanceof ExecutableElement method
              ? method(method)
              : field((VariableElement) element));
    }
    // Subclasses that stand in call this constructor.
    if (wholeType
        && form == Form.CLASS
        && members.stream().noneMatch(StandInMembers::takesNothing)) {
      members.add(
          new StandIn.Constructor(
              Signatures.of(List.of(), List.of(), TypeName.VOID), delegation()));
    }
    addHelpers(members);
    return members;
  }

  private static boolean takesNothing(Member member) {
    return member instanceof StandIn.Constructor constructor
        && constructor.signature().parameters().isEmpty();
  }

  private void addHelpers(List<Member> members) {
    if (wanted.usesOuter) {
      TypeName outer = host.types().of(Declared.around(owner).asType());
      members.add(new StandIn.Outer(new Variable(outer, wanted.outer)));
    }
    TypeElement real = wanted.key.real();
    if (wanted.usesOf) {
      members.add(conversion(wanted.of, host.types().of(real.asType()), asStandIn(real)));
    }
    if (wanted.usesReal) {
      members.add(conversion(wanted.real, asStandIn(real), host.types().of(real.asType())));
    }
  }

  private Member conversion(String name, TypeName from, TypeName to) {
    return new StandIn.Conversion(
        name,
        Signatures.of(
            host.types().variablesInScope(wanted.key.real()),
            List.of(new Variable(from, "same")),
            to));
  }

  private TypeName asStandIn(TypeElement real) {
    TypeMirror asOwner =
        withSupertypes(real.asType())
            .filter(type -> owner.equals(types.asElement(type)))
            .findFirst()
            .orElseThrow();
    return host.types().applied(wanted.name, (DeclaredType) asOwner);
  }

  private Stream<TypeMirror> withSupertypes(TypeMirror type) {
    return Stream.concat(
        Stream.of(type), types.directSupertypes(type).stream().flatMap(this::withSupertypes));
  }

  /** An interface's abstract methods, and whatever implements an abstract method. */
  private List<ExecutableElement> obligatoryMethods() {
    List<ExecutableElement> abstracts =
        withSupertypes(owner.asType())
            .map(types::asElement)
            .distinct()
            .filter(type -> !type.toString().equals("java.lang.Record"))
            .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
            .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
            .toList();
    return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
        .filter(method ->
            (form == Form.INTERFACE && abstracts.contains(method))
                || abstracts.stream()
                    .anyMatch(other -> host.unit().elements().overrides(method, other, owner)))
        .toList();
  }

  /** Whether the head of an enum or a record already declares it. */
  private boolean isImplied(Element member) {
    String name = member.getSimpleName().toString();
    if (member instanceof ExecutableElement method) {
      boolean bare = method.getParameters().isEmpty();
      return switch (form) {
        case ENUM ->
            name.equals("values") ? bare : method.toString().equals("valueOf(java.lang.String)");
        case RECORD -> isCanonical(host, method) || (bare && isComponent(name));
        default -> false;
      };
    }
    return member.getKind() == ElementKind.ENUM_CONSTANT
        || (form == Form.RECORD && isComponent(name));
  }

  private boolean isComponent(String name) {
    return owner.getRecordComponents().stream()
        .anyMatch(c -> c.getSimpleName().contentEquals(name));
  }

  static boolean isCanonical(Host host, ExecutableElement method) {
    return method.getKind() == ElementKind.CONSTRUCTOR
        && erasures(host, method.getParameters())
            .equals(erasures(host, Access.declaring(method).getRecordComponents()));
  }

  private static List<String> erasures(Host host, List<? extends Element> variables) {
    return variables.stream().map(v -> host.unit().descriptor(v.asType())).toList();
  }

  private Member field(VariableElement field) {
    Variable variable =
        new Variable(host.types().of(field.asType()), field.getSimpleName().toString());
    Set<Modifier> modifiers = kept(field);
    Object constant = field.getConstantValue();
    if (constant == null && form != Form.INTERFACE) {
      return new StandIn.Field(variable, modifiers, null);
    }
    modifiers.add(Modifier.FINAL);
    Code value =
        constant == null
            ? Code.of("(", variable.type(), ") (", TypeName.get(Object.class), ") null")
            : Code.of(host.unit().elements().getConstantExpression(constant));
    return new StandIn.Field(variable, modifiers, value);
  }

  private Member method(ExecutableElement method) {
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      return new StandIn.Constructor(host.signatures().member(method), delegation());
    }
    Set<Modifier> modifiers = kept(method);
    if (form == Form.INTERFACE) {
      modifiers.remove(Modifier.PRIVATE);
      modifiers.add(Modifier.PUBLIC);
      if (!modifiers.contains(Modifier.STATIC)) {
        boolean isAbstract = method.getModifiers().contains(Modifier.ABSTRACT);
        modifiers.add(isAbstract ? Modifier.ABSTRACT : Modifier.DEFAULT);
      }
    } else if (form != Form.RECORD) {
      modifiers.add(Modifier.NATIVE);
    }
    return new StandIn.Method(
        method.getSimpleName().toString(), host.signatures().member(method), modifiers);
  }

  private static Set<Modifier> kept(Element member) {
    Set<Modifier> modifiers = EnumSet.copyOf(KEPT);
    modifiers.retainAll(member.getModifiers());
    return modifiers;
  }

  private Code delegation() {
    if (form == Form.RECORD) {
      return call("this", owner.getRecordComponents().stream().map(Element::asType).toList());
    }
    if (!wholeType || !(owner.getSuperclass() instanceof DeclaredType parent)) {
      return Code.NONE;
    }
    TypeElement parentClass = (TypeElement) parent.asElement();
    return callableConstructor(host, parentClass)
        .filter(chosen -> !host.access().isHidden(parentClass) && !chosen.getParameters().isEmpty())
        .map(c -> call("super", ((ExecutableType) types.asMemberOf(parent, c)).getParameterTypes()))
        .orElse(Code.NONE);
  }

  /** A constructor that a stand-in could pass zeros to. */
  static Optional<ExecutableElement> callableConstructor(Host host, TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(
            c -> c.getModifiers().contains(Modifier.PROTECTED) || !host.access().needsStandIn(c))
        .filter(c -> c.getThrownTypes().isEmpty() && c.getTypeParameters().isEmpty())
        .min((a, b) -> Integer.compare(a.getParameters().size(), b.getParameters().size()));
  }

  private Code call(String target, List<? extends TypeMirror> parameters) {
    List<Code> zeros =
        parameters.stream()
            .map(type -> Code.of("(", host.types().of(type), ") ", host.types().zero(type)))
            .toList();
    return Code.of(target, "(", Code.commas(zeros), ");");
  }
}
