package dev.tine.processor.source;

import com.palantir.javapoet.CodeBlock;
import dev.tine.processor.plan.Code;
import java.util.List;

/** Lays out {@link Code} for JavaPoet, keeping the user's own line breaks. */
final class CodeWriter {
  private static final String INDENT = "  ";

  private final CodeBlock.Builder out = CodeBlock.builder();
  private final StringBuilder line = new StringBuilder();
  private String margin = "";

  private CodeWriter() {}

  static CodeBlock statements(List<Code> statements) {
    CodeWriter writer = new CodeWriter();
    for (Code statement : statements) {
      writer.write(statement);
      writer.text("\n");
    }
    return writer.out.build();
  }

  static CodeBlock expression(Code code) {
    CodeWriter writer = new CodeWriter();
    writer.write(code);
    return writer.out.build();
  }

  private void write(Code code) {
    if (code instanceof Code.Text text) {
      text(text.text());
    } else if (code instanceof Code.Type type) {
      out.add("$T", type.type());
      line.append('T');
    } else if (code instanceof Code.Line from) {
      out.add("$L", GeneratedSource.lineMark(from.number()));
    } else if (code instanceof Code.Sequence sequence) {
      sequence.parts().forEach(this::write);
    } else if (code instanceof Code.Block block) {
      block(block.statements());
    } else {
      write(GroupWriter.spell(code));
    }
  }

  private void block(List<Code> statements) {
    String outer = margin;
    String opening = line.substring(0, line.length() - line.toString().stripLeading().length());
    text("{");
    margin = opening + INDENT;
    for (Code statement : statements) {
      text("\n");
      write(statement);
    }
    margin = opening;
    text("\n}");
    margin = outer;
  }

  private void text(String text) {
    String indented = text.replace("\n", "\n" + margin);
    out.add("$L", GeneratedSource.protect(indented));
    int lastBreak = indented.lastIndexOf('\n');
    if (lastBreak >= 0) {
      line.setLength(0);
    }
    line.append(indented, lastBreak + 1, indented.length());
  }
}
