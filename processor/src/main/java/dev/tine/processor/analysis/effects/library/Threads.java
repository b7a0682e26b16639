package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Threads, locks, and Tine's runtime. */
final class Threads implements Family {
  @Override
  public boolean describe(Call call, Model model) {
    if (call.in("dev/tine/runtime/.*")) {
      List<Place> results = model.callsFunctions(model.contents(0));
      if (call.named("spawn")) {
        model.returnsNew(results);
      } else {
        Stream.concat(results.stream(), model.contents(0).stream()).forEach(model::returns);
        model.returns(Model.operand(0).then(Link.ELEMENT));
      }
    } else if (call.on(Future.class) && call.named("get|join|getNow")) {
      model.returns(Model.operand(0).then(Link.ELEMENT));
    } else if (call.on(ThreadLocalRandom.class)) {
      call.operands(JdkTypes::isArray).forEach(array -> model.writesElements(array, 0));
      model.returnsNew(List.of());
    } else if (call.on(ThreadLocal.class) && !call.isStatic() && !call.isConstructor()) {
      model.does(Kind.THREAD, Model.operand(0), Link.ANY);
      model.returnsNew(List.of());
    } else if ((call.on(Thread.class) && call.named("currentThread|interrupted|holdsLock"))
        || call.in("java/lang/StackWalker")
        || (call.in("java/lang/ScopedValue") && call.named("get|isBound|orElse.*"))) {
      model.does(Kind.THREAD);
    } else if (call.on(Thread.class) && call.named("start.*")) {
      model.does(Kind.OUTSIDE);
    } else if (call.named("sleep|yield|onSpinWait|park(Nanos|Until)")) {
      return call.in("java/lang/Thread|java/util/concurrent/(TimeUnit|locks/LockSupport)");
    } else if (isLocking(call)) {
      model.does(Kind.LOCK, Model.operand(0), Link.ANY);
      model.returns(Model.operand(0));
    } else {
      return false;
    }
    return true;
  }

  private static boolean isLocking(Call call) {
    return !call.isStatic()
        && !call.isConstructor()
        && (call.in("java/util/concurrent/locks/.*")
            || call.on(Semaphore.class)
            || call.named("wait|notify|notifyAll|await"));
  }
}
