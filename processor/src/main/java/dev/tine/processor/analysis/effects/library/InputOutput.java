package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.List;

/**
 * Files, sockets, consoles and logs. A stream is an object like any other, so one that a call makes
 * over its own memory is harmless; opening one on the outside world is not.
 */
final class InputOutput implements Family {
  private static final String STREAMS =
      "java/(io|net|sql|nio/channels|util/logging)/.*|java/util/(Scanner|Formatter)"
          + "|java/util/(zip|jar)/.*(Stream|File)|java/lang/(System.Logger|Process.*)";
  private static final String OPENED_BY_NAME =
      "java/io/(File.+|RandomAccessFile|PrintStream|PrintWriter)|java/net/.*Socket|java/util/(zip|jar)/.*File";

  /** Looking at names and sizes changes nothing, and gives the same answers in any order. */
  private static final String LOOKS =
      "(get|is|to|can|list).*|exists|notExists|length|size|lastModified|compareTo|equals|hashCode"
          + "|walk|find|newDirectoryStream|readAttributes|<init>";

  @Override
  public boolean describe(Call call, Model model) {
    if (call.on(Throwable.class) && !call.named("printStackTrace")) {
      return false;
    } else if (call.in("java/io/File|java/nio/file/Files")) {
      if (!call.named(LOOKS)) {
        model.does(Kind.OUTSIDE);
      }
      model.callsFunctions(List.of());
      model.returnsNew(List.of());
    } else if (reachesOutside(call)) {
      model.does(Kind.OUTSIDE);
      model.returnsNew(List.of());
    } else if (!call.in(STREAMS) || call.in("java/net/UR(I|L.+)")) {
      return false;
    } else if (call.isConstructor()) {
      wraps(call, model);
    } else if (call.isStatic()) {
      model.returns(Place.STATICS.then(Link.result(Names.of(call.method()))));
    } else if (call.named("toString|toByteArray|toCharArray|size|is.*|get(Name|Level)")) {
      model.reads(0);
      model.returnsNew(List.of());
    } else {
      uses(call, model);
    }
    return true;
  }

  private static boolean reachesOutside(Call call) {
    boolean namesFile =
        call.operands(type -> type.getClassName().matches("java.(io.File|nio.file.Path)"))
            .anyMatch(position -> position > 0);
    boolean wrapsStream = call.method().descriptor().matches(".*(OutputStream|Writer);.*");
    return call.named("printStackTrace")
        || call.in("java/lang/(IO|ProcessBuilder)")
        || (call.in("java/lang/(System|Runtime)")
            && call.named("exit|halt|exec|set.*|clearProperty|load.*|console|addShutdownHook"))
        || (call.in(STREAMS) && call.named("open.*|getConnection|connect"))
        || (call.isConstructor() && call.in(STREAMS) && namesFile)
        || (call.isConstructor() && call.in(OPENED_BY_NAME) && !wrapsStream);
  }

  private static void wraps(Call call, Model model) {
    call.operands(JdkTypes::isArray).forEach(model::reads);
    call.operands(type -> JdkTypes.isMutable(type) && !JdkTypes.isArray(type))
        .filter(position -> position > 0)
        .mapToObj(Model::operand)
        .forEach(inner ->
            model.stores(Model.operand(0), Link.BACKING, List.of(inner, inner.then(Link.BACKING))));
  }

  private static void uses(Call call, Model model) {
    if (call.named("reset")) {
      model.changes(0, Trait.STREAM, Trait.RESET);
    } else {
      model.changes(0, Trait.STREAM);
      model.does(Kind.CHANGE, Model.operand(0).then(Link.BACKING), Link.ANY, Trait.STREAM);
    }
    model.readsFrom(1);
    if (call.named("read.*")) {
      call.operands(JdkTypes::isArray).forEach(to -> model.writesElements(to, model.indexes()));
    } else if (call.named("writeTo|transferTo")) {
      model.changes(call.last(), Trait.STREAM);
    }
    if (call.named("append|format|printf")) {
      model.returns(Model.operand(0));
    } else {
      model.returnsNew(List.of());
    }
  }
}
