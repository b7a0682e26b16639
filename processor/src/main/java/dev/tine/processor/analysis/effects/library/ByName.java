package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.objectweb.asm.Type;

/**
 * The rest of the JDK. A method that asks a question reads its receiver, and any other changes it.
 * A static method that returns a value only reads.
 */
final class ByName implements Family {
  private static final String VALUES =
      "java/lang/(Object|Number|Enum|Record|Comparable|CharSequence|Runtime|StackTraceElement)"
          + "|java/util/(Optional|Comparator|function/.*|concurrent/TimeUnit)";
  private static final String QUESTIONS =
      "(get|is|has|to|as|can|contains|compare)([A-Z].*)?|equals|hashCode|size|length|capacity|name"
          + "|ordinal|charAt|chars|codePoint.*|(last)?[iI]ndexOf|sub(string|Sequence)|cardinality"
          + "|(next|previous)(Set|Clear)Bit|intersects.*|stream|group.*|start|end|item|before|after"
          + "|distance.*|.*Value|children|elements|iterator|keys|values|.*Names";
  private static final String RESETS =
      "clear|reset|init|setLength|setSeed|setTime.*|delete|digest|doFinal|format|parse.*";
  private static final String FILLS_ARRAY =
      "getChars|getBytes|nextBytes|toChars|digest|doFinal|(in|de)flate";

  @Override
  public boolean describe(Call call, Model model) {
    if (call.named(FILLS_ARRAY) && !JdkTypes.isArray(call.result())) {
      call.operands(JdkTypes::isArray).forEach(to -> model.writesElements(to, model.indexes()));
    }
    usesUpArguments(call, model);
    if (call.isConstructor()) {
      model.readsFrom(1);
      model.stores(Model.operand(0), Link.ELEMENT, model.contents(1));
      model.callsFunctions(List.of(Model.operand(0).then(Link.ELEMENT)));
    } else if (call.in("java/lang/(Strict)?Math") && call.named("random")) {
      model.does(Kind.CHANGE, Place.STATICS.then(Link.result("Math.random")), Link.ANY);
    } else if (call.in("java/util/Objects") && call.named("requireNonNull.*|isNull|nonNull")) {
      model.contents(0).forEach(model::returns);
    } else if (JdkTypes.isFunction(call.result())) {
      // A composed function does what its parts do, when it is called.
      call.operands(JdkTypes::isFunction).mapToObj(Model::operand).forEach(model::returns);
    } else if (call.isStatic() && call.named("set.*|dump.*")) {
      model.does(Kind.OUTSIDE);
    } else if (call.isStatic() && call.result().equals(Type.VOID_TYPE)) {
      call.operands(JdkTypes::isMutable).forEach(model::changes);
    } else if (call.isStatic() || isQuestion(call)) {
      answers(call, model);
    } else {
      changes(call, model);
    }
    return true;
  }

  /** Nobody takes a generator, a cursor, a stream or a builder only to look at it. */
  private static void usesUpArguments(Call call, Model model) {
    if (call.in("java/util/stream/Collectors")) {
      model.fillsSupplied();
    }
    List<Type> types = call.operands();
    for (int position = call.isStatic() ? 0 : 1; position < types.size(); position++) {
      Type type = types.get(position);
      if (JdkTypes.is(type, InputStream.class, OutputStream.class, Reader.class, Writer.class)) {
        model.changes(position, Trait.STREAM);
      } else if (JdkTypes.isCursor(type)
          || JdkTypes.is(type, RandomGenerator.class, Buffer.class)
          || (JdkTypes.is(type, Appendable.class) && !call.in("java/lang/String.*"))) {
        model.changes(position);
      }
    }
  }

  private static boolean isQuestion(Call call) {
    return call.in(VALUES)
        || !JdkTypes.isMutable(call.operands().get(0))
        || (call.named(QUESTIONS) && !call.named("getAnd.*|compareAnd.*"));
  }

  private static void answers(Call call, Model model) {
    if (!call.named("getClass|identityHashCode|ordinal|name|of|ofNullable|singleton.*")) {
      model.readsFrom(0);
    }
    // Elements of the arguments come back, but the receiver of a getter does not.
    List<Place> contents = new ArrayList<>(model.contents(0));
    if (!call.isStatic() && !JdkTypes.isContainer(call.operands().get(0))) {
      contents = new ArrayList<>(model.contents(1));
      if (JdkTypes.isMutable(call.operands().get(0)) && call.named("get.*|item")) {
        model.returns(
            Model.operand(0).then(Link.result(call.method().name())).selectedBy(model.indexes()));
        return;
      }
    }
    contents.addAll(model.callsFunctions(List.copyOf(contents)));
    if (call.result().equals(Type.getType(Object.class)) && !call.named("newInstance")) {
      contents.forEach(model::returns);
    } else if (JdkTypes.is(call.result(), Map.class, Map.Entry.class)) {
      model.stores(model.returnsNew(contents), Link.KEY, contents);
    } else {
      model.returnsNew(JdkTypes.isContainer(call.result()) ? contents : List.of());
    }
  }

  private static void changes(Call call, Model model) {
    if (call.named(RESETS)) {
      model.changes(0, Trait.RESET);
    } else {
      model.changes(0);
    }
    model.readsFrom(1);
    model.callsFunctions(model.contents(1));
    boolean isFluent =
        !call.named("split.*|copy.*|jump.*|leap.*") && call.result().equals(call.operands().get(0));
    if (isFluent) {
      model.returns(Model.operand(0));
    } else {
      model.returnsNew(List.of());
    }
  }
}
