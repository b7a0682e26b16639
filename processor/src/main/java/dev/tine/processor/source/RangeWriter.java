package dev.tine.processor.source;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.plan.Plan.Signature;
import java.util.ArrayList;
import java.util.List;

/** Writes what stands for all calls of one counted loop. */
final class RangeWriter {
  private RangeWriter() {}

  // static int totalAt(long[] in, int i, Worker worker) throws Throwable {
  //   return Foo.steps(in[i]);
  // }
  static MethodSpec method(Plan.Range range, String file) {
    return Methods.named(range.method(), range.signature())
        .addJavadoc("One call of the loop at $L line $L.\n", file, range.line())
        .addModifiers(STATIC)
        .addParameter(range.index().type(), range.index().name())
        .addParameter(RuntimeNames.WORKER, range.worker())
        .addException(Throwable.class)
        .addCode(CodeWriter.statements(range.body()))
        .build();
  }

  // static final class TotalRange extends CallRange {
  //   private final long[] in;
  //   ...
  //   protected void compute(Worker worker, long index, ResultSlot result) throws Throwable {
  //     result.set(totalAt(in, (int) index, worker));
  //   }
  // }
  static TypeSpec type(Plan.Range range, String file) {
    Signature signature = range.signature();
    String index = TaskWriter.fresh("index", signature);
    String result = TaskWriter.fresh("result", signature);
    List<String> arguments = new ArrayList<>();
    signature.parameters().forEach(parameter -> arguments.add(parameter.name()));
    arguments.add(range.index().type().equals(TypeName.INT) ? "(int) " + index : index);
    arguments.add(range.worker());
    CodeBlock call = CodeBlock.of("$L($L)", range.method(), String.join(", ", arguments));
    return TaskWriter.holder(range.name(), signature, /* isFinal= */ true)
        .addJavadoc("The calls of the loop at $L line $L.\n", file, range.line())
        .superclass(RuntimeNames.CALL_RANGE)
        .addMethod(
            TaskWriter.compute(signature, call, result)
                .addParameter(RuntimeNames.WORKER, range.worker())
                .addParameter(long.class, index)
                .addParameter(RuntimeNames.RESULT_SLOT, result)
                .addException(Throwable.class)
                .build())
        .build();
  }
}
