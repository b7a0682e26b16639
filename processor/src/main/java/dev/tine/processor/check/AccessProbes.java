package dev.tine.processor.check;

import static dev.tine.processor.check.Code.AN_OBJECT;
import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import dev.tine.processor.check.Code.Local;
import dev.tine.processor.check.Code.Pushed;
import dev.tine.processor.check.Members.Member;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Reports each read and write of a field or an element, just before it happens.
 *
 * <pre>Probes.element(v, out, tracker, true, "Sorter.merge(Sorter.java:31)", 12); v[out] = x;</pre>
 */
final class AccessProbes {
  private static final String SCRATCH_PACKAGE = "dev/tine/runtime/scratch/";
  static final String SCRATCH_MEMBER = "$scratch";

  /** What each opcode from {@code IASTORE} to {@code SASTORE} takes from the stack. */
  private static final List<Type> STORED =
      List.of(
          Type.INT_TYPE,
          Type.LONG_TYPE,
          Type.FLOAT_TYPE,
          Type.DOUBLE_TYPE,
          Code.OBJECT,
          Type.INT_TYPE,
          Type.INT_TYPE,
          Type.INT_TYPE);

  private final Probed probed;

  private AccessProbes(Probed probed) {
    this.probed = probed;
  }

  static void insert(Probed probed) {
    AccessProbes probes = new AccessProbes(probed);
    // Until the constructor that it must call has run, an object may not be passed to a probe.
    int unconstructed = probed.method.name.equals("<init>") ? 1 : 0;
    for (AbstractInsnNode instruction : probed.original) {
      int opcode = instruction.getOpcode();
      if (opcode == AALOAD || opcode == AASTORE) {
        probes.reference(instruction, opcode == AASTORE, false);
      }
      if (opcode >= IALOAD && opcode <= SALOAD) {
        probed.before(instruction, probes.element(new Code(), instruction, false));
      } else if (opcode >= IASTORE && opcode <= SASTORE) {
        Local value = probes.temporary(STORED.get(opcode - IASTORE));
        probed.before(
            instruction, probes.element(new Code().store(value), instruction, true).load(value));
      } else if (instruction instanceof FieldInsnNode field) {
        if (unconstructed == 0 || opcode != PUTFIELD) {
          probes.field(field);
        }
      } else if (instruction instanceof MethodInsnNode call) {

        unconstructed -= unconstructed > 0 && call.name.equals("<init>") ? 1 : 0;
      } else if (opcode == NEW && unconstructed > 0) {
        unconstructed++;
      }
    }
  }

  private Code element(Code code, AbstractInsnNode access, boolean writes) {
    Pushed index = new Pushed(Type.INT_TYPE);
    return code.op(DUP2)
        .probe(
            "element",
            AN_OBJECT,
            index,
            probed.tracker,
            writes,
            probed.site(access),
            probed.slot());
  }

  private void field(FieldInsnNode access) {
    int opcode = access.getOpcode();
    boolean writes = opcode == PUTFIELD || opcode == PUTSTATIC;
    // The scratch pass has run, so a scratch value is read from a cell.
    if (access.owner.startsWith(SCRATCH_PACKAGE) || access.name.contains(SCRATCH_MEMBER)) {
      if (!writes && access.desc.equals(Code.OBJECT.getDescriptor())) {
        probed.after(
            access, new Code().op(DUP).probe("scratch", AN_OBJECT, probed.tracker, probed.slot()));
      }
      return;
    }
    Member field = probed.members.field(access.owner, access.name);
    if (!field.isFinal() && Type.getType(access.desc).getSort() >= Type.ARRAY) {
      reference(access, writes, field.isVolatile());
    }
    if (field.isFinal() || (field.isVolatile() && !(writes && followsOwnRead(access)))) {
      return;
    }
    String name = field.declarer().replace('/', '.') + "." + access.name;
    Local value = temporary(Type.getType(access.desc));
    Code code = new Code();
    switch (opcode) {
      case GETSTATIC, PUTSTATIC -> code.push(name);
      case GETFIELD -> code.op(DUP);
      default -> code.store(value).op(DUP);
    }
    code.probe(
        "field", AN_OBJECT, probed.tracker, name, writes, probed.site(access), probed.slot());
    probed.before(access, opcode == PUTFIELD ? code.load(value) : code);
  }

  /** The object may be passing from one call to another. */
  private void reference(AbstractInsnNode access, boolean writes, boolean isVolatile) {
    Code code =
        new Code().op(DUP).probe("reference", AN_OBJECT, probed.tracker, writes, isVolatile);
    if (writes) {
      probed.before(access, code);
    } else {
      probed.after(access, code);
    }
  }

  /** A volatile field is an atomic, but {@code count++} on one still loses updates. */
  private boolean followsOwnRead(FieldInsnNode write) {
    for (int index = probed.original.indexOf(write) - 1; index >= 0; index--) {
      AbstractInsnNode earlier = probed.original.get(index);
      if (probed.line(earlier) != probed.line(write)
          || earlier.getType() == AbstractInsnNode.JUMP_INSN) {
        return false;
      }
      if (earlier instanceof FieldInsnNode read && read.name.equals(write.name)) {
        return read.getOpcode() == write.getOpcode() - 1;
      }
    }
    return false;
  }

  private Local temporary(Type type) {
    return probed.temporaries(List.of(type)).get(0);
  }
}
