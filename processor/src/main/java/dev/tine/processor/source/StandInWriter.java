package dev.tine.processor.source;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.NATIVE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Plan.Signature;
import dev.tine.processor.plan.StandIn;
import dev.tine.processor.plan.StandIn.Form;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

// static final class PrivateSorter {
//   private static native void merge(double[] v, int lo, int mid, int hi);
// }
/** Writes a stand-in. */
final class StandInWriter {
  private StandInWriter() {}

  static TypeSpec write(StandIn standIn) {
    TypeSpec.Builder type =
        switch (standIn.form()) {
          case CLASS -> TypeSpec.classBuilder(standIn.name());
          case INTERFACE -> TypeSpec.interfaceBuilder(standIn.name());
          case ENUM -> TypeSpec.enumBuilder(standIn.name());
          case RECORD -> TypeSpec.recordBuilder(standIn.name());
        };
    String what =
        switch (standIn.role()) {
          case TYPE -> "";
          case MEMBERS -> "the members of ";
          case SUPER -> "calls through {@code super} to ";
        };
    type.addJavadoc(
            "Stands in for $L{@code $L} until the class is linked.\n", what, standIn.label())
        .addModifiers(standIn.modifiers().stream().sorted().toArray(Modifier[]::new))
        .addTypeVariables(standIn.typeVariables())
        .addSuperinterfaces(standIn.interfaces());
    if (standIn.superclass() != null) {
      type.superclass(standIn.superclass());
    }
    if (standIn.components() != null) {
      type.recordConstructor(constructor(standIn.components()).build());
    }
    standIn.constants().forEach(type::addEnumConstant);
    standIn.members().forEach(member -> add(type, member, standIn.form()));
    return type.build();
  }

  private static void add(TypeSpec.Builder type, StandIn.Member member, Form form) {
    if (member instanceof StandIn.Field field) {
      FieldSpec.Builder spec =
          FieldSpec.builder(
              field.variable().type(),
              field.variable().name(),
              field.modifiers().toArray(Modifier[]::new));
      if (field.value() != null) {
        spec.initializer(CodeWriter.expression(field.value()));
      }
      type.addField(spec.build());
    } else if (member instanceof StandIn.Outer outer) {
      type.addField(outer.variable().type(), outer.variable().name());
    } else if (member instanceof StandIn.Method method) {
      type.addMethod(method(method.name(), method.signature(), method.modifiers()));
    } else if (member instanceof StandIn.Conversion conversion) {
      Set<Modifier> modifiers = Set.of(STATIC, form == Form.INTERFACE ? PUBLIC : NATIVE);
      type.addMethod(method(conversion.name(), conversion.signature(), modifiers));
    } else if (member instanceof StandIn.Constructor constructor) {
      Signature signature = constructor.signature();
      boolean delegates = !constructor.delegation().equals(Code.NONE);
      type.addMethod(
          constructor(signature)
              .addTypeVariables(signature.typeVariables())
              .addExceptions(signature.thrown())
              .addCode(
                  CodeWriter.statements(delegates ? List.of(constructor.delegation()) : List.of()))
              .build());
    }
  }

  private static MethodSpec.Builder constructor(Signature signature) {
    return Methods.withParameters(MethodSpec.constructorBuilder(), signature)
        .varargs(signature.varargs());
  }

  private static MethodSpec method(String name, Signature signature, Set<Modifier> modifiers) {
    MethodSpec.Builder method =
        Methods.named(name, signature)
            .varargs(signature.varargs())
            .addModifiers(modifiers.stream().sorted().toList());
    if (!modifiers.contains(NATIVE) && !modifiers.contains(ABSTRACT)) {
      method.addStatement("throw new $T()", LinkageError.class);
    }
    return method.build();
  }
}
