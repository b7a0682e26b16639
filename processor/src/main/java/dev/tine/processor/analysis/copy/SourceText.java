package dev.tine.processor.analysis.copy;

import com.sun.source.tree.Tree;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Stretches of the user's file, with their line numbers and without their statement's indentation.
 */
final class SourceText {
  private final Unit unit;
  private int indentation;

  SourceText(Unit unit) {
    this.unit = unit;
  }

  /** Copies one statement, as something that starts a line of its own. */
  Code statement(Tree tree, Supplier<Code> copy) {
    int outer = indentation;
    int line = unit.line(tree);
    indentation =
        blanksAt((int) unit.tree().getLineMap().getStartPosition(line), Integer.MAX_VALUE);
    Code code = Code.of(new Code.Line(line), copy.get());
    indentation = outer;
    return code;
  }

  Code between(int from, int to) {
    String text = unit.text();
    List<Code> parts = new ArrayList<>();
    int start = from;
    int at = from;
    while (at < to) {
      char next = text.charAt(at++);
      if (next == '\n' || next == '\r') {
        parts.add(new Code.Text(text.substring(start, at - 1) + "\n"));
        at += next == '\r' && text.startsWith("\n", at) ? 1 : 0;
        parts.add(new Code.Line(unit.lineAt(at)));
        at = Math.min(to, at + blanksAt(at, indentation));
        start = at;
      }
    }
    parts.add(new Code.Text(text.substring(start, to)));
    return new Code.Sequence(parts);
  }

  /** Adds the comments and the blank line between two statements to those before them. */
  void addComments(List<Code> statements, int from, int to) {
    if (from >= to) {
      return;
    }
    String gap = unit.text().substring(from, to);
    String comments =
        gap.stripTrailing()
            .lines()
            .map(String::strip)
            .map(SourceText::aligned)
            .collect(Collectors.joining("\n"));
    if (statements.isEmpty()) {
      if (!comments.isBlank()) {
        statements.add(Code.of(comments.strip()));
      }
      return;
    }
    boolean blankLine = gap.substring(gap.stripTrailing().length()).lines().count() > 2;
    String space = comments.isEmpty() || comments.startsWith("\n") ? "" : " ";
    int last = statements.size() - 1;
    statements.set(last, Code.of(statements.get(last), space + comments + (blankLine ? "\n" : "")));
  }

  private static String aligned(String commentLine) {
    return commentLine.startsWith("*") ? " " + commentLine : commentLine;
  }

  private int blanksAt(int position, int most) {
    int count = 0;
    while (count < most
        && position + count < unit.text().length()
        && " \t".indexOf(unit.text().charAt(position + count)) >= 0) {
      count++;
    }
    return count;
  }
}
