package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.ClassName;
import dev.tine.processor.plan.StandIn.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/** The stand-ins of one generated class, in the order in which they were first needed. */
final class StandIns {
  private final ClassName generated;
  private final Names inUserCode;
  private final Names given = new Names();
  private final Map<Wanted.Key, Wanted> byKey = new LinkedHashMap<>();

  StandIns(ClassName generated, Names inUserCode) {
    this.generated = generated;
    this.inUserCode = inUserCode;
  }

  /** For a hidden type, whose name it borrows. */
  Wanted type(TypeElement type) {
    return byKey.computeIfAbsent(
        new Wanted.Key(Role.TYPE, type, type, type),
        key -> {
          String name = type.getSimpleName().toString();
          boolean borrowed = type.getNestingKind().isNested() && given.fresh(name).equals(name);
          return new Wanted(key, generated.nestedClass(borrowed ? name : inUserCode.fresh(name)));
        });
  }

  /** For members that {@code declaring} declares and that are used on a {@code receiver}. */
  Wanted members(TypeElement declaring, TypeElement receiver) {
    return named(new Wanted.Key(Role.MEMBERS, declaring, receiver, receiver), "Private");
  }

  Wanted superMethods(TypeElement declaring, TypeElement caller, TypeElement through) {
    return named(new Wanted.Key(Role.SUPER, declaring, caller, through), "Super");
  }

  List<Wanted> all() {
    return new ArrayList<>(byKey.values());
  }

  private Wanted named(Wanted.Key key, String prefix) {
    return byKey.computeIfAbsent(
        key,
        absent -> {
          String name = inUserCode.fresh(prefix + key.declaring().getSimpleName());
          return new Wanted(key, generated.nestedClass(name));
        });
  }
}
