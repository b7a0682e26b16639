package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.tine.processor.check.Code.Local;
import dev.tine.processor.check.Code.Pushed;
import dev.tine.processor.check.Members.Member;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Sends Tine's loops and spawns to their serial versions, reports calls that the model of the JDK
 * knows, and times calls into code that may not have been rewritten.
 *
 * <pre>
 * Probes.startClock(tracker, "java/util/Arrays.fill");
 * Arrays.fill(v, lo, hi, 0);
 * Probes.stopClock(tracker, "java/util/Arrays.fill", site);
 * Library.arrays(null, new Object[] {v, lo, hi, 0}, tracker, "fill", site, 12);
 * </pre>
 */
final class CallProbes {
  private static final Pushed ARGUMENTS = new Pushed(Type.getType(Object[].class));

  private final Probed probed;
  private final MethodInsnNode call;
  private final Code before = new Code();
  private final Code after = new Code();

  private CallProbes(Probed probed, MethodInsnNode call) {
    this.probed = probed;
    this.call = call;
  }

  /** Unless in full, only what keeps the run serial and its locks known is changed. */
  static void insert(Probed probed, boolean inFull) {
    for (AbstractInsnNode instruction : probed.original) {
      if (instruction instanceof MethodInsnNode call
          && (inFull || KnownCalls.startsWork(call) || KnownCalls.isOnLock(call))) {
        CallProbes probes = new CallProbes(probed, call);
        probes.write();
        probed.before(call, probes.before);
        probed.after(call, probes.after);
      }
    }
  }

  private void write() {
    String site = probed.site(call);
    Member callee = probed.members.method(call.owner, call.name);
    if (KnownCalls.startsWork(call)) {
      redirect(site);
    } else if (callee.isSpawnable()
        || Costs.name(call).equals(CheckerCopy.SCHEDULER + "Calls.add")) {
      before.probe("calledAt", probed.tracker, site);
    } else {
      String model = KnownCalls.model(call, callee.declarer());
      List<Local> arguments = model == null ? List.of() : saveArguments();
      if (model != null && KnownCalls.awaitsTask(call)) {
        // Reported first, because a task that has failed is joined too.
        report(before.op(ACONST_NULL), model, arguments, site);
        return;
      }
      if (Costs.isTimed(call) && !probed.members.isInNest(callee.declarer())) {
        before.probe("startClock", probed.tracker, Costs.name(call));
        after.probe("stopClock", probed.tracker, Costs.name(call), site);
      }
      if (model != null) {
        copyResult();
        report(after, model, arguments, site);
      }
    }
  }

  private void redirect(String site) {
    List<Type> types = operands();
    types.add(before.push(site));
    call.desc = Type.getMethodDescriptor(Type.getReturnType(call.desc), types.toArray(Type[]::new));
    call.owner = Code.SERIAL_TINE;
    call.setOpcode(INVOKESTATIC);
  }

  /** The receiver, unless it is under construction, and the arguments. */
  private List<Type> operands() {
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != INVOKESTATIC && !call.name.equals("<init>")) {
      types.add(0, Type.getObjectType(call.owner));
    }
    return types;
  }

  private List<Local> saveArguments() {
    List<Local> arguments = probed.temporaries(operands());
    for (int index = arguments.size() - 1; index >= 0; index--) {
      before.store(arguments.get(index));
    }
    arguments.forEach(before::load);
    return arguments;
  }

  private void copyResult() {
    Type result = Type.getReturnType(call.desc);
    if (result.getSize() > 0) {
      after.op(result.getSize() == 2 ? DUP2 : DUP);
    }
    after.emit.valueOf(result);
  }

  private void report(Code code, String model, List<Local> arguments, String site) {
    code.push(arguments.size());
    code.emit.newArray(Code.OBJECT);
    for (int index = 0; index < arguments.size(); index++) {
      code.op(DUP).push(index);
      code.emit.valueOf(code.push(arguments.get(index)));
      code.op(AASTORE);
    }
    code.call(
        Code.LIBRARY,
        model,
        Type.VOID_TYPE,
        Code.AN_OBJECT,
        ARGUMENTS,
        probed.tracker,
        call.name,
        site,
        probed.slot());
  }
}
