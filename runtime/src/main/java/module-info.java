/** Tine's work-stealing scheduler, with parallel loops, reductions and tasks. */
module dev.tine.runtime {
  requires transitive dev.tine;
  requires static java.management;
  requires static jdk.jfr;
  requires static org.jspecify;

  exports dev.tine.runtime;

  // These two are for generated code only.
  exports dev.tine.runtime.scheduler;
  exports dev.tine.runtime.scratch;
}
