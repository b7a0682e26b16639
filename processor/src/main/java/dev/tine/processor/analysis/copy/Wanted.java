package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.ClassName;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.plan.StandIn.Role;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** A stand-in that copied code has asked for, and what it has asked of it so far. */
final class Wanted {
  /**
   * What a stand-in stands for.
   *
   * @param declaring the class that declares its members
   * @param real the class that replaces it; a subclass, for protected and {@code super} members
   * @param through for {@code super}, the direct supertype that is meant; otherwise {@code real}
   */
  record Key(Role role, TypeElement declaring, TypeElement real, TypeElement through) {}

  final Key key;
  final ClassName name;
  final Set<Element> members = new LinkedHashSet<>();

  /** The names of what the stand-in may add to the real members. */
  final String of;

  final String real;
  final String outer;

  boolean usesOf;
  boolean usesReal;
  boolean usesOuter;

  Wanted(Key key, ClassName name) {
    this.key = key;
    this.name = name;
    Names names = new Names().avoidingAll(key.declaring().getEnclosedElements());
    this.of = names.fresh("of");
    this.real = names.fresh("real");
    this.outer = names.fresh("outer" + Declared.around(key.declaring()).getSimpleName());
  }
}
