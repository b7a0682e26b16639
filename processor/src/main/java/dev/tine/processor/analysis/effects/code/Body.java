package dev.tine.processor.analysis.effects.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** A method's instructions, with their lines, operands and successors. */
public final class Body {
  private final AbstractInsnNode[] instructions;
  private final String name;
  private final int[] lines;
  private final List<List<Operand>> inputs;
  private final Map<Integer, Set<Integer>> successors = new HashMap<>();
  private final Map<Integer, Set<Integer>> users = new HashMap<>();
  private final BitSet joins = new BitSet();
  private final Map<Integer, Loop> loops = new TreeMap<>();

  /** Reads the code, which fails only if the JVM's verifier would reject it too. */
  Body(String owner, MethodNode method) throws AnalyzerException {
    name = method.name;
    instructions = method.instructions.toArray();
    inputs = new ArrayList<>(Collections.nCopies(instructions.length, List.of()));
    new Analyzer<>(new OperandInterpreter(method, inputs)) {
      @Override
      protected void newControlFlowEdge(int from, int to) {
        successors.computeIfAbsent(from, unused -> new TreeSet<>()).add(to);
        if (to != from + 1) {
          joins.set(to);
        }
        if (to <= from) {
          loops.merge(to, new Loop(to, from), (one, other) -> one.last() > from ? one : other);
        }
      }

      @Override
      protected boolean newControlFlowExceptionEdge(int from, int to) {
        successors.computeIfAbsent(from, unused -> new TreeSet<>()).add(to);
        return true;
      }
    }.analyze(owner, method);
    lines = new int[instructions.length];
    int line = 0;
    for (int index = 0; index < instructions.length; index++) {
      line = instructions[index] instanceof LineNumberNode number ? number.line : line;
      lines[index] = line;
      for (Operand operand : inputs(index)) {
        for (int source : operand.sources()) {
          users.computeIfAbsent(source, unused -> new TreeSet<>()).add(index);
        }
      }
    }
  }

  public int size() {
    return instructions.length;
  }

  public AbstractInsnNode instruction(int index) {
    return instructions[index];
  }

  /** The opcode at an index; negative for a parameter, a merged value or a label. */
  public int opcode(int index) {
    return index < 0 ? -1 : instructions[index].getOpcode();
  }

  public boolean isReachable(int index) {
    return !successors(index).isEmpty() || !inputs(index).isEmpty();
  }

  /** Whether a value is an argument of a call that this method makes to itself. */
  public boolean isHandedToItself(Operand value) {
    Spelling spelling = new Spelling(this, index -> true);
    return IntStream.range(0, size())
        .filter(
            index -> instructions[index] instanceof MethodInsnNode call && call.name.equals(name))
        .anyMatch(call -> inputs(call).stream().anyMatch(input -> spelling.same(input, value)));
  }

  /** The values that the method returns. */
  public Stream<Operand> results() {
    return IntStream.range(0, size())
        .filter(index -> Instructions.isValueReturn(opcode(index)))
        .boxed()
        .flatMap(index -> inputs(index).stream());
  }

  /** Whether control comes to an instruction only from the one before it. */
  public boolean onlyFollows(int index) {
    return !joins.get(index);
  }

  public int line(int index) {
    return lines[index];
  }

  public int firstLine() {
    return Arrays.stream(lines).filter(line -> line > 0).findFirst().orElse(0);
  }

  /** The operands in stack order, so a call's receiver comes first. */
  public List<Operand> inputs(int index) {
    return index < 0 ? List.of() : inputs.get(index);
  }

  public Operand input(int index, int position) {
    return inputs(index).get(position);
  }

  /** The instructions that take this source's value. */
  public Set<Integer> users(int source) {
    return users.getOrDefault(source, Set.of());
  }

  public Set<Integer> successors(int index) {
    return successors.getOrDefault(index, Set.of());
  }

  /** What a value is computed from: its operands, or for {@code new} its constructor's. */
  public List<Operand> ingredients(int source) {
    return constructor(source)
        .map(call -> inputs(call).subList(1, inputs(call).size()))
        .orElse(inputs(source));
  }

  /** Whether a value only goes into an exception that is thrown, as its message does. */
  public boolean onlyDescribesFailure(int source) {
    return !users(source).isEmpty()
        && users(source).stream()
            .allMatch(user ->
                instructions[user] instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && opcode(user + 1) == Opcodes.ATHROW);
  }

  /** The call that completes a {@code new}. */
  public Optional<Integer> constructor(int source) {
    return opcode(source) != Opcodes.NEW
        ? Optional.empty()
        : users(source).stream()
            .filter(user ->
                instructions[user] instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && input(user, 0).producer() == source)
            .findFirst();
  }

  /** The innermost loop around two instructions. */
  public Optional<Loop> loopAround(int one, int other) {
    return loops.values().stream()
        .filter(loop -> loop.contains(one) && loop.contains(other))
        .reduce((outer, inner) -> inner);
  }

  /** The starts and all that follows them, not going on from an instruction that {@code stops}. */
  public BitSet reachable(Collection<Integer> starts, IntPredicate stops) {
    BitSet seen = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(starts);
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (!seen.get(index)) {
        seen.set(index);
        if (!stops.test(index)) {
          waiting.addAll(successors(index));
        }
      }
    }
    return seen;
  }
}
