package dev.tine.processor.source;

import com.palantir.javapoet.ClassName;

/** The classes that generated source uses. They are not on the processor's own path. */
final class RuntimeNames {
  private static final String SCHEDULER = "dev.tine.runtime.scheduler";

  static final ClassName GENERATED = ClassName.get("dev.tine", "Generated");
  static final ClassName WORKER = ClassName.get(SCHEDULER, "Worker");
  static final ClassName CALL = ClassName.get(SCHEDULER, "Call");
  static final ClassName CALL_RANGE = ClassName.get(SCHEDULER, "CallRange");
  static final ClassName CALLS = ClassName.get(SCHEDULER, "Calls");
  static final ClassName RESULT_SLOT = ClassName.get(SCHEDULER, "ResultSlot");

  private RuntimeNames() {}
}
