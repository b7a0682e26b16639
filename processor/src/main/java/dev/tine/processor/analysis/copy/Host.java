package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.ClassName;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Unit;

/** What all the code copied from one top-level class shares. */
record Host(
    Unit unit,
    ClassName generated,
    Access access,
    Names classNames,
    StandIns standIns,
    TypeNames types,
    Signatures signatures) {

  static Host of(Unit unit, ClassName generated, Access access) {
    Names classNames = new Names().avoiding(new TreePath(unit.tree()));
    StandIns standIns = new StandIns(generated, classNames);
    TypeNames types = new TypeNames(access, hidden -> standIns.type(hidden).name);
    return new Host(unit, generated, access, classNames, standIns, types, new Signatures(types));
  }
}
